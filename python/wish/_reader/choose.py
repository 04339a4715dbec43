"""Accepts a text if all its readings are one position. Otherwise says what to add."""

from itertools import islice, pairwise

from wish._reader import one_line
from wish._reader.candidates import find_tables
from wish._reader.clean import CARDS_OF_SEVERAL
from wish._reader.columns import read_columns
from wish._reader.deck import deck_faults, refuse_ranks_from_zero
from wish._reader.findings import Columns, Reading, Scan, Table
from wish._reader.lines import Label, Line
from wish._reader.messages import prefix
from wish._reader.rows import is_marked, read_rows
from wish._reader.strays import is_whole_row, stands_as_a_row
from wish._shared.cards import NAMES
from wish._shared.errors import BoardError, warn
from wish._shared.options import COLUMNS, DECKS

_MOST_TABLES = 12
_SAY_DIRECTION = 'add a line that says "Lines: columns" or "Lines: rows"'


def choose(scanned: Scan, asked_deck: str | None) -> tuple[Table, Reading]:
    decks: list[str] = [asked_deck] if asked_deck else [*DECKS]
    tables = list(islice(find_tables(scanned, decks), _MOST_TABLES + 1))
    if len(tables) > _MOST_TABLES:
        raise BoardError(CARDS_OF_SEVERAL)
    if not tables:
        raise BoardError(_why_no_deck(scanned, asked_deck))
    found = [(table, reading) for table in tables for reading in _readings(table)]
    found, assumed = _with_aces_in_last_row(_without_weak_rivals(found))
    if not found:
        doubt = tables[0].stray is None and tables[0].doubt
        raise BoardError(doubt or _why_no_shape(tables[0]))
    table, reading = found[0]
    positions = {(table.foundations, table.doubt, reading.columns) for table, reading in found}
    if len(positions) > 1 or table.doubt or reading.columns is None:
        raise BoardError(_why_not_one(found))
    _check_brackets(table, reading.columns)
    refuse_ranks_from_zero([card for line in table.card_lines for card in line.cards], table.deck)
    for doubt in filter(None, [assumed, reading.assumed]):
        warn(doubt)
    return table, reading


def _check_brackets(table: Table, columns: Columns) -> None:
    """As many cards in brackets as there are columns are the exposed ones."""
    exposed = {column[-1] for column in columns if column}
    if len(table.bracketed) == len(exposed) > 1 and (covered := table.bracketed - exposed):
        raise BoardError(
            f"{prefix(table.span)}{NAMES[min(covered)]} is in brackets, as an exposed card is, but "
            "would be covered: line the rows up again, or put each column's buried card first"
        )


def _without_weak_rivals(found: list[tuple[Table, Reading]]) -> list[tuple[Table, Reading]]:
    sure = [(table, reading) for table, reading in found if not table.doubt]
    # In the exact shape of a deal, no line is foundations or free cells without a sign of it.
    if any(table.is_dealt(reading) for table, reading in sure):
        found = sure
    # A line that is set apart, and as a row would lie below a gap, is the foundations.
    if any(table.stray and reading.columns for table, reading in sure):
        return [(table, reading) for table, reading in found if not reading.is_impossible]
    return found


def _with_aces_in_last_row(
    found: list[tuple[Table, Reading]],
) -> tuple[list[tuple[Table, Reading]], str]:
    """Aces that fit as the last row are that. They can go home at once, so no verdict changes."""
    if any(not (table.stray or it.is_impossible) and it.form == "rows" for table, it in found):
        for table, _ in found:
            aces = table.stray
            if aces and table.doubt and not table.has_free_cells and stands_as_a_row(table, aces):
                fix = 'if they are home, start the line with "Foundations:"'
                assumed = f"{prefix(aces.place)}its aces were taken for the last row: {fix}"
                rest = [pair for pair in found if pair[0].stray is not aces]
                return rest, "" if is_whole_row(aces) else assumed
    return found, ""


def _readings(table: Table) -> list[Reading]:
    if not table.card_lines:
        return [Reading("columns", ((),) * COLUMNS)]
    if one_line.has_slashes(table):
        return [*one_line.read_slashes(table)]
    if one_line.has_cells(table):
        return [*one_line.read_cells(table)]
    readings = [*read_columns(table), *read_rows(table), *one_line.read_deck_in_order(table)]
    readings += one_line.read_wrapped(table)
    # Where nothing speaks against it, the shape of a deal is a deal: seven rows and a blank line
    # are not eight columns, and eight dealt columns are not rows that leave a column out.
    readings = [reading for reading in readings if table.is_dealt(reading)] or readings
    readings = _by_freecell_solvers_colons(table, readings)
    # Many a first column is short, so free cells stand in the way only of a sure reading.
    return [*filter(_is_sure, readings)] if table.has_free_cells else readings


def _by_freecell_solvers_colons(table: Table, readings: list[Reading]) -> list[Reading]:
    """It takes colons after the foundations for columns. Rows so narrow would need a header."""
    has_colons = all(line.label == Label(colon=True) and not line.gaps for line in table.card_lines)
    # Only a row is filled up to its full width.
    is_filled_up = any(line.text.endswith(tuple(" \t,;|")) for line in table.card_lines)
    is_narrow = table.counts[0] < COLUMNS and not (is_marked(table) or is_filled_up)
    columns = [reading for reading in readings if reading.form == "columns"]
    if not (table.scanned.home and has_colons and is_narrow and 0 < len(columns) < len(readings)):
        return readings
    assumed = f"{table.span} were taken for columns, by their colons, but could be rows"
    return [reading._replace(assumed=f"{assumed}: {_SAY_DIRECTION}") for reading in columns]


def _is_sure(reading: Reading) -> bool:
    return reading.columns is not None and (reading.form == "rows" or all(reading.columns))


def _why_not_one(found: list[tuple[Table, Reading]]) -> str:
    table, reading = found[0]
    if len({id(other.card_lines[0]) for other, _ in found if not other.stray}) > 1:
        return CARDS_OF_SEVERAL
    if table.doubt and not table.stray:
        return table.doubt
    if len({id(other) for other, _ in found}) > 1 or table.doubt:
        for other, _ in sorted(found, key=lambda pair: not pair[0].home):
            if other.stray:
                return other.doubt or (
                    f"{other.stray.place} could be the foundations or part of the table: start it "
                    'with "Foundations:", or else add the line "Foundations: none"'
                )
    if len({other.form for _, other in found}) > 1:
        fix = _SAY_DIRECTION
        if any(other.form == "rows" and other.columns is None for _, other in found):
            fix += "; rows also need -- for each gap, or to stand under the numbers 1 to 8"
        shape = f" (a board has {COLUMNS} columns)" if len(table.card_lines) == 1 else ""
        if 1 < len(table.card_lines) < COLUMNS and not table.has_empty_line:
            shape = ", since a blank line may be an empty column"
        return f"{table.span} could be columns or rows{shape}: {fix}"
    if reading.columns is None:
        return reading.fault
    fix = 'write ":" for each empty column'
    return f"the blank lines around {table.span} could be empty columns: {fix}"


def _why_no_shape(table: Table) -> str:
    lines = [line for line in table.lines if line.kind in ("cards", "empty")]
    for above, below in pairwise(lines):
        first, second = above.label.number, below.label.number
        if first is not None and second is not None and second != first + 1:
            return f"{below.place} is numbered {second}, but follows number {first}"
    if len(table.directions) > 1:
        return f"{table.span} are labelled both as columns and as rows"
    if one_line.has_slashes(table):
        return f'{table.span} has columns between slashes, but the text says "Lines: rows"'
    if "columns" in table.directions:
        return f"a board has {COLUMNS} columns, not {len(lines)}"
    is_rows = table.directions or table.scanned.header or len(lines) == COLUMNS
    for line in table.card_lines:
        if is_rows and len(line.cards) > COLUMNS:
            return (
                f"{line.place} has {len(line.cards)} cards, too many for a row: put foundations on "
                'their own line after "Foundations:", or add a line that says "Lines: columns"'
            )
    for above, below in pairwise(table.card_lines):
        if is_rows and len(above.cards) < len(below.cards):
            fix = 'if the lines are columns, add a line that says "Lines: columns"'
            return (
                f"{below.place} has more cards than the row above, so one has a gap above it; {fix}"
            )
    return _wrong_count(table.span, len(lines), max(table.counts))


def _wrong_count(span: str, lines: int, widest: int) -> str:
    return (
        f"a board has {COLUMNS} columns, but {span} would make {lines} read as columns and "
        f'{widest} read as rows (an empty column is ":", or a gap under the numbers 1 to 8)'
    )


def _why_no_deck(scanned: Scan, asked_deck: str | None) -> str:
    lines = [line for line in scanned.lines if line.kind == "cards"]
    sure = [token for line in lines if not line.is_doubtful for token in line.slots]
    known = {card for token in sure + scanned.home for card in token.cards}

    def is_on_table(line: Line) -> bool:
        repeats = sum(token.card in known for token in line.cards)
        return not line.is_doubtful or len(line.cards) > 4 or 2 * repeats <= len(line.cards)

    lines = [line for line in lines if is_on_table(line) and not line.is_moves]
    tokens = [token for line in lines for token in line.every_slot]
    faults = deck_faults(tokens, scanned.home, asked_deck)
    if not faults:
        mixed = next(line for line in lines if line.is_doubtful)
        return f"{mixed.place} has words among its cards: put remarks after the cards, or after #"
    widest = max((len(line.cards) for line in lines), default=0)
    # A line that was lost shows as missing cards.
    if [*faults] == ["missing"] and len(lines) == COLUMNS - 1 and widest != COLUMNS:
        span = f"{lines[0].place} to {lines[-1].place}"
        faults["shape"] = _wrong_count(span, len(lines), widest)
    return "; ".join(faults.values())
