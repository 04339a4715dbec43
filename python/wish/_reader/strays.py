"""How a stray line stands to the table: one with no heading, that may be foundations or cells."""

from itertools import pairwise

from wish._reader.findings import Table
from wish._reader.geometry import CELL, END, START, has_every_cell, lines_up
from wish._reader.lines import Line
from wish._reader.tokens import SEPARATOR, Token
from wish._shared.options import COLUMNS


def _index(table: Table, line: Line) -> int:
    return next(at for at, other in enumerate(table.scanned.lines) if other is line)


def is_above(table: Table, stray: Line) -> bool:
    return _index(table, stray) < _index(table, table.card_lines[0])


def is_under_header(table: Table, stray: Line) -> bool:
    return table.scanned.header_at is not None and table.scanned.header_at < _index(table, stray)


def is_spaced_off(table: Table, stray: Line) -> bool:
    at = [_index(table, line) for line in table.card_lines]
    spacing = max((below - above for above, below in pairwise(at)), default=1)
    return min(abs(_index(table, stray) - edge) for edge in (at[0], at[-1])) > spacing


def is_set_apart(table: Table, stray: Line) -> bool:
    """By a line between, by stand-ins for empty piles, by the table's labels, or by an indent."""
    lines, above = table.card_lines, is_above(table, stray)
    table_gaps = {gap.text for row in lines[1:] for gap in row.gaps}
    has_own_gaps = any(gap.text not in table_gaps for gap in stray.gaps)
    is_full = len(stray.slots) == COLUMNS
    # A last row may be filled up with stand-ins too. Foundations would follow four free cells,
    # drawn as boxes or in a style of their own.
    is_drawn = has_own_gaps or ("[" in stray.text and not SEPARATOR.search(stray.text))
    follows_cells = is_drawn and not table.bracketed and stray.cards[0] not in stray.slots[:4]
    is_last_row = is_full and not (above or follows_cells)
    has_four_piles = bool(stray.gaps) and len(stray.slots) == 4
    shows_piles = has_four_piles or ((has_own_gaps or is_full) and not is_last_row)
    lacks_label = all(line.is_labelled for line in lines)
    is_indented = above and stray.slots[0].start > lines[0].slots[0].end
    return is_spaced_off(table, stray) or shows_piles or lacks_label or is_indented


def is_surely_a_row(table: Table, stray: Line) -> bool:
    """Whether aces right under a marked table show that they are part of it."""
    scanned, first = table.scanned, stray.cards[0]
    if not are_aces(stray) or not (scanned.direction or scanned.header):
        return False
    is_bracketed = f"[{first.text}]" in stray.text
    if scanned.direction or is_bracketed or is_whole_row(stray):
        return True
    return _is_past(table, stray, scanned.header[0])


def is_whole_row(line: Line) -> bool:
    return len(line.slots) == COLUMNS or has_every_cell(line)


def stands_as_a_row(table: Table, stray: Line) -> bool:
    """Whether aces right under the table are set out as its rows are, and not just put there."""
    top = table.card_lines[0]
    if not are_aces(stray) or is_above(table, stray) or is_spaced_off(table, stray):
        return False
    is_padded = len(stray.text) >= top.cards[-1].end
    return is_whole_row(stray) or is_padded or _is_past(table, stray, top.cards[0])


def _is_past(table: Table, stray: Line, column_one: Token) -> bool:
    """Whether the line's cards stand under later columns than the first."""
    top, first = table.card_lines[0], stray.cards[0]
    if SEPARATOR.search(stray.text) and lines_up([top], CELL):
        return first.cell > column_one.cell
    return first.start > column_one.end and any(
        set(map(edge, stray.cards)) <= set(map(edge, top.cards)) for edge in (START, END)
    )


def are_aces(line: Line) -> bool:
    return all(token.card < 4 for token in line.cards)
