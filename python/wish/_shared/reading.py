"""From a file or a pipe to text, within bounds. Boards and saved games share this."""

import codecs
import errno
import io
import os
import re
from pathlib import Path
from typing import BinaryIO

from wish._shared.errors import WishError
from wish._shared.words import Phrase, phrase, printable

SIZE_LIMIT = 1 << 20

FilePath = str | os.PathLike[str]

# UTF-32 first, because its little-endian mark starts like that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class InputError(WishError):
    """Callers raise it again as their own kind of error, with the file's name."""


def in_file(path: FilePath, cause: Phrase | str) -> Phrase:
    return phrase("file.named", path=printable(os.fspath(path)), cause=cause)


def system_fault(error: OSError) -> Phrase:
    code = errno.errorcode.get(error.errno or 0, "?")
    return phrase("file.system", code=code, english=error.strerror or str(error))


def open_file(path: FilePath) -> io.BufferedReader:
    file = Path(path)
    try:
        if not file.is_dir():
            return file.open("rb")
    except OSError as error:
        raise InputError(phrase("file.cannot_read", cause=system_fault(error))) from error
    except ValueError:
        raise InputError(bad_name(os.fspath(path))) from None
    raise InputError(phrase("file.folder"))


def bad_name(name: str) -> Phrase:
    return phrase("file.nul" if "\0" in name else "file.unspellable")


def read_file(path: FilePath) -> str:
    with open_file(path) as stream:
        try:
            return read_stream(stream)
        except OSError as error:
            raise InputError(phrase("file.cannot_read", cause=system_fault(error))) from error


def read_stream(stream: BinaryIO) -> str:
    data = stream.read(SIZE_LIMIT + 1)
    check_size(data)
    return _decode(data)


def check_size(data: bytes | str) -> None:
    if len(data) > SIZE_LIMIT:
        raise InputError(phrase("file.too_large"))


def sniff_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, or None for an encoding in which ASCII is itself."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and data.count(0) > len(data) // 8:
        # UTF-16 with no mark: spaces, digits and Latin letters have a zero high byte.
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    return encoding


def check_text(text: str) -> None:
    if re.search(r"[\x00-\x08\x0e-\x19]", text):
        raise InputError(phrase("file.binary"))


def _decode(data: bytes) -> str:
    try:
        text = data.decode(sniff_encoding(data) or "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1251", errors="replace")
    check_text(text)
    return text
