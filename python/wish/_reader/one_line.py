"""The grammars of a single line: columns between slashes, or a whole deck in order."""

from collections.abc import Iterator
from itertools import accumulate, pairwise

from wish._base.options import COLUMNS
from wish._reader.table import Reading, Table

_NARROWEST_WRAP = 30


def has_slashes(table: Table) -> bool:
    lines = table.card_lines
    return len(lines) == 1 and any(slot.kind == "slash" for slot in lines[0].slots)


def read_slashes(table: Table) -> Iterator[Reading]:
    if "rows" in table.directions:
        return
    columns: list[list[int]] = [[]]
    for slot in (slot for line in table.card_lines for slot in line.slots):
        if slot.kind == "slash":
            columns.append([])
        columns[-1] += slot.cards
    if len(columns) == COLUMNS:
        yield Reading("columns", tuple(map(tuple, columns)))
    else:
        yield Reading("columns", None, f"a board has {COLUMNS} columns, not {len(columns)}")


def read_wrapped(table: Table) -> Iterator[Reading]:
    """Columns between slashes, broken into lines by a mail program."""
    lines = table.card_lines
    is_unbroken = len(table.inside) == len(lines) > 1
    is_filled = all(len(line.text) >= _NARROWEST_WRAP for line in lines[:-1])
    if is_unbroken and is_filled:
        yield from (reading for reading in read_slashes(table) if reading.columns)


def read_deck_in_order(table: Table) -> Iterator[Reading]:
    """A starting layout, given row after row or column after column."""
    heights, line = table.dealt_heights, table.card_lines[0]
    if table.counts != [sum(heights)] or line.label.direction or len(line.slots) > sum(heights):
        return
    if sum(line.kind in ("empty", "blank") for line in table.lines) >= COLUMNS - 1:
        return
    cards = tuple(token.card for token in line.cards)
    if "columns" not in table.directions:
        yield Reading("rows", tuple(cards[column::COLUMNS] for column in range(COLUMNS)))
    if "rows" not in table.directions:
        ends = accumulate(heights, initial=0)
        yield Reading("columns", tuple(cards[start:end] for start, end in pairwise(ends)))
