"""From a file or a pipe to text, within bounds. Boards and saved games share this."""

import codecs
import errno
import io
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

from wish._shared.busy import when_free
from wish._shared.errors import WishError
from wish._shared.words import Phrase, phrase, printable

SIZE_LIMIT = 1 << 20

FilePath = str | os.PathLike[str]

# CP866 is left out: chardet would take over a quarter of Windows-1251 boards for it.
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251"]
# Colour codes and DOS's end of file are no signs of binary data.
_MARKUP_AS_SPACES = bytes.maketrans(b"\x1a\x1b", b"  ")


class InputError(WishError):
    """Callers raise it again as their own kind of error, with the file's name."""


def in_file(path: FilePath, cause: Phrase | str) -> Phrase:
    return phrase("file.named", path=printable(os.fspath(path)), cause=cause)


def system_fault(error: OSError) -> Phrase:
    code = errno.errorcode.get(error.errno or 0, "?")
    if code == "EACCES" and os.name == "nt":
        return phrase("file.denied_or_busy")
    # Windows words the error's own text in its display language.
    english = os.strerror(error.errno) if error.errno else str(error)
    return phrase("file.system", code=code, english=english)


def open_file(path: FilePath) -> io.BufferedReader:
    file = Path(path)
    try:
        if not file.is_dir():
            return when_free(lambda: file.open("rb"))
    except OSError as error:
        raise InputError(phrase("file.cannot_read", cause=system_fault(error))) from error
    except ValueError:
        raise InputError(bad_name(os.fspath(path))) from None
    raise InputError(phrase("file.folder"))


def bad_name(name: str) -> Phrase:
    return phrase("file.nul" if "\0" in name else "file.unspellable")


def read_file(path: FilePath, encoding: str | None = None) -> str:
    with open_file(path) as stream:
        try:
            return read_stream(stream, encoding)
        except OSError as error:
            raise InputError(phrase("file.cannot_read", cause=system_fault(error))) from error


def read_stream(stream: BinaryIO, encoding: str | None = None) -> str:
    data = stream.read(SIZE_LIMIT + 1)
    check_size(data)
    return "".join(decode([data], encoding))


def check_size(data: bytes | str) -> None:
    if len(data) > SIZE_LIMIT:
        raise InputError(phrase("file.too_large"))


def decode(chunks: Iterable[bytes], encoding: str | None = None) -> Iterator[str]:
    """The one place where bytes become text."""
    decoder = None
    for chunk in chunks:
        # A long input may have its first Russian letter far down.
        if encoding is None or (encoding == "ascii" and not chunk.isascii()):
            encoding, decoder = _detect(chunk), None
        decoder = decoder or codecs.getincrementaldecoder(encoding)("replace")
        yield decoder.decode(chunk)
    if decoder:
        yield decoder.decode(b"", final=True)


def _detect(data: bytes) -> str:
    import chardet  # Here, because it is slow to load.

    found = chardet.detect(
        data.translate(_MARKUP_AS_SPACES),
        max_bytes=SIZE_LIMIT,
        include_encodings=_ENCODINGS,
        no_match_encoding=None,
        compat_names=False,
    )
    if found["encoding"] is None:
        raise InputError(phrase("file.binary"))
    return found["encoding"]
