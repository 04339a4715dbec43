"""The grammar of columns: eight lines, each a column with its buried card first."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from wish._reader.findings import Reading, Table
from wish._reader.geometry import has_holes
from wish._reader.lines import Line
from wish._reader.tokens import SEPARATOR
from wish._shared.options import COLUMNS


def read_columns(table: Table) -> Iterator[Reading]:
    if "rows" in table.directions:
        return
    if not table.directions and (_is_under_a_header(table) or _skips_places(table)):
        return
    for lines in _eight_lines(table.lines):
        offsets = {n - at for at, line in enumerate(lines) if (n := line.label.number) is not None}
        # Numbers run on by one, from 1 or from a written 0, unless every line has a label.
        starts_well = (
            offsets <= {1} or lines[0].label.number == 0 or all(line.is_labelled for line in lines)
        )
        if len(offsets) <= 1 and starts_well:
            columns = (line.cards if line.kind == "cards" else [] for line in lines)
            yield Reading("columns", tuple(tuple(card.card for card in cards) for cards in columns))


def _is_under_a_header(table: Table) -> bool:
    """Numbers across the page count columns, unless they count a spreadsheet's cells."""
    header = table.scanned.header
    if not header or table.has_empty_line:
        return False
    cells = max(len(SEPARATOR.findall(line.text)) for line in table.card_lines)
    return not (table.counts == table.dealt_heights and 0 < cells < header[-1].cell)


def _skips_places(table: Table) -> bool:
    lines = table.card_lines
    if table.counts == table.dealt_heights:
        # Pasted text loses its first indent, and a deal may be set flush right.
        starts = {line.cards[0].start for line in lines[1:]}
        ends = {line.cards[-1].end for line in lines}
        pitches = {b.end - a.end for line in lines for a, b in pairwise(line.cards)}
        if len(pitches) == 1 and 1 in (len(starts), len(ends)):
            return False
    return has_holes(lines)


def _eight_lines(lines: list[Line]) -> Iterator[list[Line]]:
    """Each way to get eight lines, with blank ones as empty columns only where they are needed."""
    sure = [index for index, line in enumerate(lines) if line.kind in ("cards", "empty")]
    if len(sure) == COLUMNS:
        yield [lines[index] for index in sure]
    if len(sure) >= COLUMNS:
        return
    between = lines[sure[0] : sure[-1] + 1]
    if any(map(_hides_empty_columns, between)):
        return
    inside = [line for line in between if line.kind != "other"]
    above, below = (
        list(takewhile(lambda line: line.kind == "blank", outside))
        for outside in (reversed(lines[: sure[0]]), lines[sure[-1] + 1 :])
    )
    needed = COLUMNS - len(inside)
    for count in range(max(needed - len(below), 0), min(needed, len(above)) + 1):
        yield above[:count][::-1] + inside + below[: needed - count]


def _hides_empty_columns(line: Line) -> bool:
    """Beside lines that open with a word, or among the columns, any word might be an empty one."""
    if line.kind == "other":
        return bool(line.before or line.after or line.cards)
    return line.kind != "blank" and bool(line.before)
