"""Writes a position in the four text forms. `wish._reader` reads them back."""

import json
from itertools import zip_longest

from wish._card import CARDS, RANK_LETTERS, SUIT_LETTERS, Card, Suit, rank_name
from wish._errors import check_choice
from wish._position import Position
from wish._rules import COLUMNS, DEFAULT_RULES, starting_heights

FORMS = ("columns", "rows", "line", "json")


def to_text(position: Position, form: str) -> str:
    return (_columns, _rows, _line, _json)[check_choice("form", form, FORMS)](position)


def _names(cards: tuple[Card, ...]) -> str:
    return " ".join(map(str, cards))


def _heights(position: Position) -> list[int]:
    return [len(column) for column in position.columns]


def _has_starting_shape(position: Position) -> bool:
    return _heights(position) == starting_heights(position.rules.deck)


def _foundations(position: Position) -> list[str]:
    if not any(position.foundations):
        return []
    suits = (Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES)  # Freecell Solver's order.
    tops = [f"{SUIT_LETTERS[s]}-{('0' + RANK_LETTERS)[position.foundations[s]]}" for s in suits]
    return [f"Foundations: {' '.join(tops)}"]


def _spaces(position: Position) -> list[str]:
    spaces = position.rules.spaces
    return [] if spaces == DEFAULT_RULES.spaces else [f"Spaces: {spaces}"]


def _columns(position: Position) -> str:
    lines = [_names(column) for column in position.columns]
    if _has_starting_shape(position):
        return "\n".join(lines)
    lines = [*_foundations(position), *(f": {line}".rstrip() for line in lines)]
    # Lines that never grow longer could be rows. Freecell Solver stops reading before the marker.
    heights = [height for height in _heights(position) if height]
    if heights and heights == sorted(heights, reverse=True):
        lines.append("Lines: columns")
    return "\n".join(lines)


def _rows(position: Position) -> str:
    rows = zip_longest(*position.columns, fillvalue="  ")
    lines = [" ".join(map(str, row)).rstrip() for row in rows]
    if not _has_starting_shape(position):
        lines = ["Lines: rows", "  ".join(map(str, range(1, COLUMNS + 1))), *lines]
    return "\n".join([*_spaces(position), *_foundations(position), *lines])


def _line(position: Position) -> str:
    columns = "/".join(_names(column) for column in position.columns)
    return " ".join([columns, *_foundations(position), *_spaces(position)])


def _json(position: Position) -> str:
    def name(card: Card) -> str:
        return rank_name(card.rank) + SUIT_LETTERS[card.suit]

    deal: dict[str, object] = {
        "tableau piles": [[name(card) for card in column] for column in position.columns]
    }
    if any(position.foundations):
        home = [card for card in CARDS if card.rank <= position.foundations[card.suit]]
        deal["foundations"] = [name(card) for card in home]
    return json.dumps(deal)
