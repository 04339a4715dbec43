"""From a file or a pipe to text, within bounds. Boards and saved games share this."""

import codecs
import errno
import io
import os
from pathlib import Path
from typing import BinaryIO

from wish._core import Phrase, printable, quoted
from wish._shared.busy import when_free
from wish._shared.errors import WishError

SIZE_LIMIT = 1 << 20
_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)

FilePath = str | os.PathLike[str]


class InputError(WishError):
    """Callers raise it again as their own kind of error, with the file's name."""


def in_file(path: FilePath, cause: Phrase | str | OSError) -> Phrase:
    """The cause, with the file's name. An `OSError` is one met in writing."""
    if isinstance(cause, OSError):
        cause = Phrase("file.cannot_write", cause=_system_fault(cause))
    return Phrase("file.named", path=printable(os.fspath(path)), cause=cause)


def _system_fault(error: OSError) -> Phrase:
    code = errno.errorcode.get(error.errno or 0, "?")
    if code == "EACCES" and os.name == "nt":
        return Phrase("file.denied_or_busy")
    # Windows words the error's own text in its display language.
    english = os.strerror(error.errno) if error.errno else str(error)
    return Phrase("file.system", code=code, english=english)


def open_file(path: FilePath) -> io.BufferedReader:
    file = Path(path)
    try:
        if not file.is_dir():
            return when_free(lambda: file.open("rb"))
    except OSError as error:
        raise InputError(Phrase("file.cannot_read", cause=_system_fault(error))) from error
    except ValueError:
        raise InputError(bad_name(os.fspath(path))) from None
    raise InputError(Phrase("file.folder"))


def bad_name(name: str) -> Phrase:
    return Phrase("file.nul" if "\0" in name else "file.unspellable")


def read_text(source: FilePath | BinaryIO, encoding: str | None = None) -> str:
    """The text of a file, or of a stream that is open already."""
    if isinstance(source, str | os.PathLike):
        with open_file(source) as stream:
            return read_text(stream, encoding)
    try:
        data = source.read(SIZE_LIMIT + 1)
    except OSError as error:
        raise InputError(Phrase("file.cannot_read", cause=_system_fault(error))) from error
    if len(data) > SIZE_LIMIT:
        raise InputError(Phrase("file.too_large"))
    try:
        return data.decode(encoding_of(data, encoding))
    except UnicodeError:
        raise InputError(Phrase("file.other_encoding", encoding=encoding)) from None


def encoding_of(data: bytes, given: str | None = None, code_page: str = "cp1251") -> str:
    """A whole text's encoding: as given, or by its mark, UTF-8 or the code page."""
    if given is not None:
        return _checked(given)
    from charset_normalizer import from_bytes  # Here, because it is slow to load.

    # Cards are no language, so its scoring of the text would mislead it, and is switched off.
    found = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "utf_32", code_page],
        steps=1,
        chunk_size=1,
        threshold=1e9,
        language_threshold=2,
        preemptive_behaviour=False,
    ).best()
    if found is None:
        raise InputError(Phrase("file.binary"))
    return "utf_8_sig" if found.encoding == "utf_8" else found.encoding


def encoding_of_row(row: bytes) -> str:
    """The encoding of a batch, which may hold Russian or Western names, from one of its lines."""
    from charset_normalizer import from_bytes

    # The library scores only long texts, and a board or a number beside a name would mislead it.
    # So it gets the byte-order mark, or else the words that are not ASCII, many times over. The
    # filler keeps a name such as "été" from seeming to have too many accents.
    words = b"".join(word + b" " for word in row.split() if not word.isascii())
    found = from_bytes(
        row[:4].ljust(4) if row.startswith(_MARKS) else (words + b"a " * (len(words) // 2)) * 16,
        cp_isolation=["utf_8", "utf_16", "utf_32", "cp1251", "cp1252"],
        steps=1,
        chunk_size=4096,
        threshold=1e9,
        language_threshold=2,
        preemptive_behaviour=False,
    )
    # Text that is sound UTF-8 is UTF-8, even if its cards or its emoji score badly.
    best = min(found, key=lambda it: (-it.multi_byte_usage, it.chaos))
    return "utf_8_sig" if best.encoding == "utf_8" else best.encoding


def _checked(name: str) -> str:
    try:
        b"\0\0\0\0".decode(name)
    except (LookupError, ValueError):
        choices = "give one such as utf-8, cp1251, cp866 or cp1252"
        raise WishError(f"unknown encoding {quoted(name)}: {choices}") from None
    return name
