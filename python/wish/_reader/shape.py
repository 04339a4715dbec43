"""Tells whether the lines are columns or rows, and refuses where both would fit."""

from contextlib import suppress
from itertools import pairwise, takewhile

from wish._card import Card
from wish._errors import BoardError
from wish._reader.rows import has_holes, packed_rows, read_rows
from wish._reader.sheet import Line, Sheet
from wish._rules import COLUMNS, starting_heights

_COLUMN_NAMES = {"c", "col", "column", "cascade", "pile", "stack", "столбец", "колонка", "стопка"}
_ROW_NAMES = {"r", "row", "ряд", "строка"}
_HOW_TO_MARK = 'add a line that says "Lines: columns" or "Lines: rows"'


def find_columns(sheet: Sheet, deck: str) -> list[list[Card]]:
    lines = sheet.card_lines
    if not lines and sheet.lines_are != "columns":
        return [[] for _ in range(COLUMNS)]
    _check_numbering(sheet)
    if sheet.lines_are:
        return _read_columns(sheet) if sheet.lines_are == "columns" else read_rows(sheet)

    counts, heights = [len(line.words) for line in lines], starting_heights(deck)
    if counts in (heights, [sum(height > row for height in heights) for row in range(heights[0])]):
        # The starting shape wins, unless gaps in well lined-up rows show that it is not that.
        if has_holes(lines):
            with suppress(BoardError):
                return read_rows(sheet)
        return [line.cards for line in lines] if counts == heights else packed_rows(lines)
    return read_rows(sheet) if _are_rows(sheet, counts) else _read_columns(sheet)


def count_fault(sheet: Sheet) -> str | None:
    """Says so if eight columns cannot be made of the lines in either direction."""
    widest = max((len(line.words) for line in sheet.card_lines), default=COLUMNS)
    if _column_readings(sheet) or (widest == COLUMNS and sheet.lines_are != "columns"):
        return None
    return _wrong_count(sheet)


def _are_rows(sheet: Sheet, counts: list[int]) -> bool:
    """Decides for a position that does not have the starting shape."""
    names = {line.label.name for line in sheet.card_lines}
    says_rows = bool(sheet.header or names & _ROW_NAMES or has_holes(sheet.card_lines))
    says_columns = bool(names & _COLUMN_NAMES) or any(line.kind == "empty" for line in sheet.lines)
    if says_rows != says_columns:
        return says_rows

    # Every card of a row lies on one of the row above, so rows never grow longer.
    rows_fit = counts[0] <= COLUMNS and all(above >= below for above, below in pairwise(counts))
    if not rows_fit:
        return False
    if _column_readings(sheet):
        # Rows this narrow would need a header.
        if counts[0] < COLUMNS and _is_freecell_solvers(sheet):
            return False
        raise BoardError(f"{_span(sheet)} could be columns or rows: {_HOW_TO_MARK}")
    # A whole deck spread evenly over the lines is a deal for some other number of columns.
    return bool(sheet.home) or counts[0] - counts[-1] > 1


def _is_freecell_solvers(sheet: Sheet) -> bool:
    """A foundations line, and then colons, or blank lines that are not just double spacing."""
    at = [index for index, line in enumerate(sheet.lines) if line.kind == "cards"]
    blanks = {any(line.kind == "blank" for line in sheet.lines[a:b]) for a, b in pairwise(at)}
    colons = all(line.label.colon for line in sheet.card_lines)
    return sheet.has_foundations_line and (colons or len(blanks) == 2)


def _column_readings(sheet: Sheet) -> list[list[Line]]:
    """Each way to get eight lines, with blank ones as empty columns only where they are needed."""
    sure = [index for index, line in enumerate(sheet.lines) if line.is_on_table]
    if len(sure) == COLUMNS:
        return [[sheet.lines[index] for index in sure]]
    if not sure:
        return []
    inside = [line for line in sheet.lines[sure[0] : sure[-1] + 1] if line.kind != "other"]
    before, after = (
        list(takewhile(lambda line: line.kind == "blank", lines))
        for lines in (reversed(sheet.lines[: sure[0]]), sheet.lines[sure[-1] + 1 :])
    )
    needed = COLUMNS - len(inside)
    leading = [n for n in range(needed + 1) if n <= len(before) and needed - n <= len(after)]
    return [before[:n] + inside + after[: needed - n] for n in leading]


def _read_columns(sheet: Sheet) -> list[list[Card]]:
    readings = _column_readings(sheet)
    if not readings:
        raise BoardError(_wrong_count(sheet))
    if len(readings) > 1:
        fix = 'write ":" for each empty column'
        raise BoardError(f"the blank lines around {_span(sheet)} could be empty columns: {fix}")
    return [line.cards for line in readings[0]]


def _check_numbering(sheet: Sheet) -> None:
    numbered = [line for line in sheet.lines if line.is_on_table]
    for before, after in pairwise(numbered):
        first, second = before.label.number, after.label.number
        if first is not None and second is not None and second != first + 1:
            raise BoardError(f"{after.place} is numbered {second}, but follows number {first}")


def _wrong_count(sheet: Sheet) -> str:
    count = sum(line.is_on_table for line in sheet.lines)
    if sheet.lines_are == "columns":
        return f"a board has {COLUMNS} columns, not {count}"
    widest = max(len(line.words) for line in sheet.card_lines)
    return (
        f"a board has {COLUMNS} columns, but {_span(sheet)} would make {count} read as columns and "
        f'{widest} read as rows (an empty column is ":", or a gap under the numbers 1 to 8)'
    )


def _span(sheet: Sheet) -> str:
    first, last = sheet.card_lines[0].place, sheet.card_lines[-1].place
    return first if first == last else f"{first} to {last}"
