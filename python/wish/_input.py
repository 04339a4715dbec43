"""From a file or a pipe to text or JSON, within bounds. Boards and saved games share this."""

import codecs
import json
import os
import re
from pathlib import Path
from typing import BinaryIO

from wish._errors import WishError, quoted

SIZE_LIMIT = 1 << 20
# A deal and a saved game both nest three deep.
_DEPTH_LIMIT = 8

FilePath = str | os.PathLike[str]

# UTF-32 first, because its little-endian mark starts like that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]', re.DOTALL)


class InputError(WishError):
    """Callers raise it again as their own kind of error, with the file's name."""


def read_file(path: FilePath) -> str:
    file = Path(path)
    try:
        if file.is_dir():
            raise InputError("this is a directory, not a file")
        with file.open("rb") as stream:
            return read_stream(stream)
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}") from error
    except ValueError as error:
        raise InputError(str(error)) from None


def read_stream(stream: BinaryIO) -> str:
    data = stream.read(SIZE_LIMIT + 1)
    check_size(data)
    return _decode(data)


def check_size(data: bytes | str) -> None:
    if len(data) > SIZE_LIMIT:
        raise InputError("the input is over 1 MiB, far more than any board or game")


def _decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and data.count(0) > len(data) // 8:
        # UTF-16 with no mark: spaces, digits and Latin letters have a zero high byte.
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        text = data.decode(encoding or "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1251", errors="replace")
    if re.search(r"[\x00-\x08\x0e-\x19]", text):
        raise InputError("this is binary data, not text")
    return text


def load_json(text: str) -> object:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += {"[": 1, "{": 1, "]": -1, "}": -1}.get(token[0], 0)
        if depth > _DEPTH_LIMIT:
            line = text.count("\n", 0, token.start()) + 1
            raise InputError(f"line {line}: the JSON is nested deeper than any deal or game")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_int=_short_integer)
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno}: broken JSON: {error.msg}") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise InputError(f"the JSON has the key {quoted(key)} twice")
        found[key] = value
    return found


def _short_integer(digits: str) -> int:
    if len(digits) > 100:
        raise InputError(f"the JSON has a number of {len(digits)} digits")
    return int(digits)
