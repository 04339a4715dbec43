"""Writes a position in the four text forms. `wish._reader` reads them back."""

import json
from itertools import zip_longest

from wish._shared import core
from wish._shared.cards import NAMES
from wish._shared.errors import check_choice, warn
from wish._shared.options import COLUMNS, FORMS, SPACES


def to_text(position: core.Position, form: str) -> str:
    writers = _columns, _rows, core.Position.to_line, _json
    return writers[check_choice("form", form, FORMS)](position)


def _names(position: core.Position) -> list[list[str]]:
    return [[NAMES[card] for card in column] for column in position.columns()]


def _foundations(position: core.Position) -> list[str]:
    line = position.foundations_line()
    return [line] if line else []


def _spaces(position: core.Position) -> list[str]:
    spaces = position.rules() % len(SPACES)
    return [f"Spaces: {SPACES[spaces]}"] if spaces else []


def _columns(position: core.Position) -> str:
    lines = list(map(" ".join, _names(position)))
    if position.has_starting_shape():
        return "\n".join([*lines, *_spaces(position)])
    lines = [*_foundations(position), *(f": {line}".rstrip() for line in lines)]
    # Lines that never grow longer could be rows. Freecell Solver stops reading after the last.
    heights = [len(column) for column in position.columns() if column]
    if heights and heights == sorted(heights, reverse=True):
        lines.append("Lines: columns")
    return "\n".join([*lines, *_spaces(position)])


def _rows(position: core.Position) -> str:
    lines = [" ".join(row).rstrip() for row in zip_longest(*_names(position), fillvalue="  ")]
    if not position.has_starting_shape():
        lines = ["Lines: rows", "  ".join(map(str, range(1, COLUMNS + 1))), *lines]
    return "\n".join([*_spaces(position), *_foundations(position), *lines])


def _json(position: core.Position) -> str:
    if spaces := position.rules() % len(SPACES):
        flags = f"spaces={SPACES[spaces]!r}, or --spaces {SPACES[spaces]}"
        warn(f"this JSON has no place for the rule, so read it with {flags}")
    deal: dict[str, object] = {"tableau piles": _names(position)}
    if any(counts := position.foundations()):
        deal["foundations"] = [name for at, name in enumerate(NAMES) if at // 4 < counts[at % 4]]
    # Solvitaire writes a ten as 10, and the keys have no capital T.
    return json.dumps(deal).replace("T", "10")
