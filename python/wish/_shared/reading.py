"""From a file or a pipe to text or JSON, within bounds. Boards and saved games share this."""

import codecs
import io
import json
import os
import re
from pathlib import Path
from typing import BinaryIO

from wish._shared.errors import WishError, quoted

SIZE_LIMIT = 1 << 20
# A deal and a saved game both nest three deep.
_DEPTH_LIMIT = 8
# Strings and brackets. The longest game has about 600.
_TOKEN_LIMIT = 20_000
_NESTING = {"[": 1, "{": 1, "]": -1, "}": -1}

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


def _refusal(fault: str, english: str) -> InputError:
    """With a phrase, so that the game can tell it in the player's language."""
    error = InputError(english)
    error._cause = "open.unreadable", (("fault", fault), ("english", english))
    return error


def open_file(path: FilePath) -> io.BufferedReader:
    file = Path(path)
    try:
        if not file.is_dir():
            return file.open("rb")
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}") from error
    except ValueError as error:
        raise InputError(str(error)) from None
    raise _refusal("folder", "this is a directory, not a file")


def read_file(path: FilePath) -> str:
    with open_file(path) as stream:
        try:
            return read_stream(stream)
        except OSError as error:
            raise InputError(f"cannot read the file: {error.strerror}") from error


def read_stream(stream: BinaryIO) -> str:
    data = stream.read(SIZE_LIMIT + 1)
    check_size(data)
    return _decode(data)


def check_size(data: bytes | str) -> None:
    if len(data) > SIZE_LIMIT:
        raise _refusal("size", "the input is over 1 MiB, far more than any board or game")


def sniff_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, or None for an encoding in which ASCII is itself."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and data.count(0) > len(data) // 8:
        # UTF-16 with no mark: spaces, digits and Latin letters have a zero high byte.
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    return encoding


def check_text(text: str) -> None:
    if re.search(r"[\x00-\x08\x0e-\x19]", text):
        raise _refusal("binary", "this is binary data, not text")


def _decode(data: bytes) -> str:
    try:
        text = data.decode(sniff_encoding(data) or "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1251", errors="replace")
    check_text(text)
    return text


def line_number(text: str, at: int) -> int:
    return text.count("\n", 0, at) + 1


def json_end(text: str, start: int = 0) -> int:
    """Where the brackets that open at `start` are closed, or else the end of the text."""
    depth = 0
    for count, token in enumerate(_STRING_OR_BRACKET.finditer(text, start)):
        depth += _NESTING.get(token[0], 0)
        if depth > _DEPTH_LIMIT or count > _TOKEN_LIMIT:
            line = line_number(text, token.start())
            fault = "nested deeper" if depth > _DEPTH_LIMIT else "far longer"
            raise InputError(f"line {line}: the JSON is {fault} than any deal or game")
        if depth <= 0:
            return token.end()
    return len(text)


def load_json(text: str) -> object:
    json_end(text)  # Checks the limits.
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
