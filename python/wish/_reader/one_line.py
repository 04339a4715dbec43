"""The grammars of a single line: columns between slashes, or a whole deck in order."""

from collections.abc import Iterator
from itertools import accumulate, pairwise

from wish._reader.findings import Reading, Table
from wish._reader.tokens import SEPARATOR
from wish._shared.options import COLUMNS

_WRAP_WIDTHS = range(30, 133)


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


def has_cells(table: Table) -> bool:
    """Whether bars or semicolons part a lone line into eight, with several cards in some."""
    line = table.card_lines[0]
    if len(table.card_lines) > 1 or "rows" in table.directions:
        return False
    parts = max(map(line.text.count, "|;")) + 1
    is_shared = any(left.cell == right.cell for left, right in pairwise(line.cards))
    return is_shared and parts >= COLUMNS


def read_cells(table: Table) -> Iterator[Reading]:
    """They could as well part rows, so the text must say that they are columns."""
    line = table.card_lines[0]
    if "columns" in table.directions and len(SEPARATOR.findall(line.text)) == COLUMNS - 1:
        cells = ([card.card for card in line.cards if card.cell == at] for at in range(COLUMNS))
        yield Reading("columns", tuple(map(tuple, cells)))
    else:
        fix = 'put "/" between columns, or give each row a line of its own'
        yield Reading("columns", None, f"{line.place} could be parted into columns or rows: {fix}")


def read_wrapped(table: Table) -> Iterator[Reading]:
    """Columns between slashes, broken into lines by a mail program."""
    lines = table.card_lines
    is_unbroken = len(table.inside) == len(lines) > 1
    is_filled = all(len(line.text) in _WRAP_WIDTHS for line in lines[:-1])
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
