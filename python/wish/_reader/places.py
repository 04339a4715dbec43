"""Finds the column of each card in rows: by where it stands, or else by counting from the left."""

from itertools import pairwise

from wish._reader.findings import Table
from wish._reader.geometry import CELL, START, Measure, lines_up, measures, stops
from wish._reader.lines import Line
from wish._reader.messages import prefix
from wish._reader.tokens import SEPARATOR, Token
from wish._shared.cards import NAMES
from wish._shared.errors import BoardError
from wish._shared.options import COLUMNS

# For each line, the column of each of its cards.
Places = list[list[int]]
_BARS = "|│┃║"


def find_places(table: Table) -> Places:
    lines = table.card_lines
    # Stand-ins narrower than a card shift it, maybe to just under another one.
    has_stand_ins = any(gap.start < line.cards[-1].start for line in lines[1:] for gap in line.gaps)
    is_filled_up = all(len(_slots(line)) == COLUMNS for line in lines)
    if is_filled_up or (has_stand_ins and not _miscounted(lines)):
        return _counted(lines)
    _check_tabs(table)
    for measure in measures(lines):
        _check_outer_aces(table, measure)
        if places := _measured(table, measure):
            return places
    # A chat may have trimmed a deal's rows. Its brackets are checked later.
    is_confirmed = table.counts == table.dealt_rows and len(table.bracketed) == COLUMNS
    if not is_confirmed and (fault := _miscounted(lines)):
        raise BoardError(fault)
    return _counted(lines)


def _check_tabs(table: Table) -> None:
    """A tab may end a cell, or only move on to a tab stop. The two must agree."""
    lines = table.card_lines
    tabbed = [line for line in lines if "\t" in line.text[: line.cards[-1].start]]
    if not (tabbed and lines_up(lines, CELL) and lines_up(lines, START)):
        return
    by_cell, by_position = _measured(table, CELL), _measured(table, START)
    header_shares_cells = any(a.cell == b.cell for a, b in pairwise(table.scanned.header))
    if by_position and by_position != by_cell and (by_cell or header_shares_cells):
        fix = "use one tab after each column, or only spaces"
        raise BoardError(
            f"{prefix(tabbed[0].place)}the tabs may part cells or line the cards up: {fix}"
        )


def _check_outer_aces(table: Table, measure: Measure) -> None:
    """Foundations beside a table with an empty column would pass for its eighth column."""
    found, header = stops(table.card_lines, measure), _header_stops(table, measure)
    if len(found) != COLUMNS or not table.scanned.may_omit_foundations:
        return
    steps = [right - left for left, right in pairwise(found)]
    is_on_grid = found == header if header else max(steps) < 2 * min(steps)
    if is_on_grid:
        return
    for stop in found[0], found[-1]:
        cards = [card for line in table.card_lines for card in line.cards if measure(card) == stop]
        if all(card.card < 4 for card in cards):
            raise BoardError(
                f"{prefix(cards[0].place)}{NAMES[cards[0].card]} stands beside the table: put it "
                'on its own line after "Foundations:", or else add the line "Foundations: none"'
            )


def _measured(table: Table, measure: Measure) -> Places | None:
    """None unless the empty columns can be placed for certain."""
    top, found = table.card_lines[0], stops(table.card_lines, measure)
    pitch = 1 if measure is CELL else min((b - a for a, b in pairwise(found)), default=1)
    candidates = [
        found,
        _header_stops(table, measure),
        _slot_stops(top, measure),
        # The outer columns hold cards, and the empty ones are between them.
        list(range(found[0], found[-1] + 1, pitch)[: COLUMNS + 1]),
    ]
    if measure is CELL and not (table.scanned.header or top.before):
        candidates.append(_cell_stops(top))
    for eight in candidates:
        if len(eight) == len(set(eight)) == COLUMNS and set(found) <= set(eight):
            return [[*map(eight.index, map(measure, line.cards))] for line in table.card_lines]
    return None


def _cell_stops(top: Line) -> list[int]:
    """The first row's cells, without its frame and its label."""
    text, cells = top.text.strip(), len(SEPARATOR.findall(top.text)) + 1
    is_framed = text[0] in _BARS and text[-1] in _BARS and cells > COLUMNS
    is_numbered = top.label.number is not None
    return list(range(is_framed + is_numbered, cells - is_framed))


def _slot_stops(top: Line, measure: Measure) -> list[int]:
    """Those of the first row's cards and stand-ins, unless a dash there only opens a remark."""
    opens_remark = top.after and top.slots[-1].kind == "gap"
    return [] if opens_remark and measure is not CELL else list(map(measure, top.slots))


def _header_stops(table: Table, measure: Measure) -> list[int]:
    """Where the cards under each of the header's numbers would stand."""
    found, first = list(map(measure, table.scanned.header)), table.card_lines[0].cards[0]
    if measure is CELL or not found:
        return found
    if any(right - left < max(len(first.text), 2) for left, right in pairwise(found)):
        return []
    # A number may stand a character to either side of its cards' edge.
    shift = min((measure(first) - stop for stop in found), key=abs)
    return [stop + shift for stop in found] if abs(shift) <= 1 else []


def _counted(lines: list[Line]) -> Places:
    """For rows that are not lined up, as when "10" pushes the rest along."""
    return [[at for at, slot in enumerate(_slots(line)) if slot.cards] for line in lines]


def _slots(line: Line) -> list[Token]:
    return [slot for slot in line.slots if slot.kind != "slash"]


def _miscounted(lines: list[Line]) -> str | None:
    """Why counting each row's cards and stand-ins from the left might misplace a card."""
    rows = [_slots(line) for line in lines]
    if len(rows[0]) != COLUMNS:
        return (
            f"{prefix(lines[0].place)}a board has {COLUMNS} columns, not {len(rows[0])}; if "
            "some are empty, write -- there, or line the cards up under the numbers 1 to 8"
        )
    full = [row for row in rows if len(row) == COLUMNS]
    # A row that follows words, as in "Here it is:", does not show the margin.
    firsts = [
        row[0]
        for row, line in zip(rows, lines, strict=True)
        if len(row) == COLUMNS and (lines[-1].is_labelled or not (line.before or line.is_labelled))
    ]
    for line, row in zip(lines, rows, strict=True):
        if len(row) != COLUMNS and not _is_flush_left(line, full, firsts):
            return f"{prefix(line.place)}the cards do not line up with the rows above"
    return None


def _is_flush_left(line: Line, full_rows: list[list[Token]], firsts: list[Token]) -> bool:
    """Whether a short row surely starts in column 1 and skips none."""
    row, last = _slots(line), full_rows[-1]
    if len(row) > COLUMNS or line.before:
        return False
    has_cells = last[-1].cell - last[0].cell >= COLUMNS - 1
    if has_cells:
        return list(map(CELL, row)) == list(map(CELL, last[: len(row)]))
    indent = row[0].start - max(map(START, firsts), default=0)
    # Cards may be set flush right, and labels differ in width. Any other indent was once a gap.
    if indent > 0 and not line.is_labelled and {first.end for first in firsts} != {row[0].end}:
        return False
    spaces = [
        [right.start - left.end for left, right in pairwise(slots)] for slots in (row, *full_rows)
    ]
    spare = [own - max(usual) for own, *usual in zip(*spaces, strict=False)]
    narrowest = min(len(slot.text) for slot in last if slot.cards)
    return max([indent, *spare]) < min(3, narrowest + min(spaces[-1]))
