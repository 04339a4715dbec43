"""Says what placing the cards of short rows took for granted."""

import re

from wish._reader.findings import Reading, Table
from wish._reader.lines import Line
from wish._reader.messages import prefix
from wish._reader.places import Places
from wish._reader.strays import is_whole_row
from wish._shared.options import COLUMNS

_ZERO = re.compile(r"(?<![^\s,;|])0(?![^\s,;|])")
_FIX = "write -- for each gap, at the end of a row too"


def assumed_gaps(table: Table, reading: Reading, places: Places) -> str:
    lines = table.card_lines
    # A row as long as the one above has no choice of places.
    short = [
        line
        for line, above in zip(lines, [COLUMNS, *table.counts], strict=False)
        if len(line.cards) < above and not is_whole_row(line)
    ]
    if not all(line.is_labelled for line in lines):
        for line in short:
            if _ZERO.search(line.text, 0, line.cards[-1].start):
                return f"{prefix(line.place)}its 0 was passed over, but may be a gap: {_FIX}"
    if not short or table.is_dealt(reading) or table.brackets_confirm(reading):
        return ""
    if _may_have_lost_first_indent(table):
        fault = "the rows were placed by it, but it may have lost an indent that they have"
        return f"{prefix(table.scanned.lines[0].place)}{fault}: {_FIX}"
    if any(map(_keeps_its_gaps, lines, places, range(len(lines)))):
        return ""
    fault = "no gap is marked, so this short row was taken as flush left"
    return f"{prefix(short[0].place)}{fault}: {_FIX}"


def _keeps_its_gaps(line: Line, places: list[int], row: int) -> bool:
    """A chat trims lines and squeezes spaces. A gap that is still there shows that none did."""
    if line.gaps:
        # The first row's may mark only the empty columns.
        return row > 0
    has_gap = places[-1] >= len(places)
    has_marks = line.is_labelled or bool(re.search("[,;|│]", line.text[: line.cards[-1].start]))
    is_filled_up = places[-1] < COLUMNS - 1 and is_whole_row(line)
    return places[0] > 0 or (has_gap and has_marks) or is_filled_up


def _may_have_lost_first_indent(table: Table) -> bool:
    """Pasting often trims the start of the whole text."""
    scanned, lines = table.scanned, table.card_lines
    if scanned.header_at == 0:
        first, rest = scanned.header[0], lines
    elif scanned.lines[0] is lines[0]:
        first, rest = lines[0].slots[0], lines[1:]
    else:
        return False
    return first.start == 0 and bool(rest) and all(line.text.startswith("  ") for line in rest)
