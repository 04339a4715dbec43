"""Reads boards as people write them, in four stages.

1. `wish._input` decodes bytes into text.
2. `scan` finds the cards in text, and `solvitaire` in JSON.
3. `check` makes sure that they are one whole deck.
4. `shape` tells columns from rows.

Scanning may be generous, because a word taken wrongly for a card, or for a title, leaves the deck
with a card doubled or missing. Only the shape could be misread in silence, so it needs evidence.
"""

import os
import re

from wish._card import VARIATION_SELECTORS
from wish._errors import BoardError, check_choice, printable, wrong_type
from wish._input import FilePath, InputError, check_size, read_file
from wish._position import Position
from wish._reader.check import check_cards
from wish._reader.scan import scan
from wish._reader.shape import find_columns
from wish._reader.solvitaire import scan_json
from wish._rules import DECKS, DEFAULT_RULES, SPACES, Rules

# Byte-order marks, zero-width marks, and the end-of-file mark of DOS.
_INVISIBLE = dict.fromkeys([0xFEFF, 0x200B, 0x200E, 0x200F, 0x2060, 0x1A]) | VARIATION_SELECTORS
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*+m")


def parse(text: str, *, deck: str | None = None, spaces: str | None = None) -> Position:
    """The position in a text of any accepted form.

    The cards tell the deck. A `deck` or `spaces` that contradicts the text is an error.
    """
    if not isinstance(text, str):
        raise wrong_type("text", "a string", text)
    if deck is not None:
        check_choice("deck", deck, DECKS)
    if spaces is not None:
        check_choice("spaces", spaces, SPACES)
    try:
        check_size(text)
        text = _COLOUR_CODE.sub("", text).translate(_INVISIBLE)
        if not text.strip():
            raise BoardError("the input is empty")
        sheet = scan_json(text) or scan(text)
    except InputError as error:
        raise BoardError(str(error)) from None
    if spaces and sheet.spaces and spaces != sheet.spaces:
        raise BoardError(f"the board says spaces {sheet.spaces!r}, but {spaces!r} was asked for")
    deck, foundations = check_cards(sheet, deck)
    rules = Rules(deck, sheet.spaces or spaces or DEFAULT_RULES.spaces)
    return Position(find_columns(sheet, deck), foundations, rules)


def read(path: FilePath, *, deck: str | None = None, spaces: str | None = None) -> Position:
    """The position in a file, as `parse` reads it."""
    try:
        return parse(read_file(path), deck=deck, spaces=spaces)
    except (BoardError, InputError) as error:
        raise BoardError(f"{printable(os.fspath(path))}: {error}") from error.__cause__
