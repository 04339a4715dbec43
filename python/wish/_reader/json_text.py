"""From text to a JSON value, within bounds."""

import json
import re

from wish._reader.messages import place_in, prefix
from wish._shared.errors import BoardError
from wish._shared.words import quoted

# A deal and a saved game both nest three deep.
_DEPTH_LIMIT = 8
# Strings and brackets. The longest game has about 600.
_TOKEN_LIMIT = 20_000
_NESTING = {"[": 1, "{": 1, "]": -1, "}": -1}
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]', re.DOTALL)


def json_end(text: str, start: int = 0) -> int:
    """Where the brackets that open at `start` are closed, or else the end of the text."""
    depth = 0
    for count, token in enumerate(_STRING_OR_BRACKET.finditer(text, start)):
        depth += _NESTING.get(token[0], 0)
        if depth > _DEPTH_LIMIT or count > _TOKEN_LIMIT:
            place = place_in(text, token.start())
            fault = "nested deeper" if depth > _DEPTH_LIMIT else "far longer"
            raise BoardError(f"{prefix(place)}the JSON is {fault} than any deal or game")
        if depth <= 0:
            return token.end()
    return len(text)


def load_json(text: str) -> object:
    json_end(text)  # Checks the limits.
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_int=_short_integer)
    except json.JSONDecodeError as error:
        raise BoardError(f"{prefix(place_in(text, error.pos))}broken JSON: {error.msg}") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise BoardError(f"the JSON has the key {quoted(key)} twice")
        found[key] = value
    return found


def _short_integer(digits: str) -> int:
    if len(digits) > 100:
        raise BoardError(f"the JSON has a number of {len(digits)} digits")
    return int(digits)
