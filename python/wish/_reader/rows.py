"""The grammar of rows: the cards as they lie on the table, none of them below a gap."""

import re
from collections.abc import Iterator
from itertools import pairwise

from wish._reader.findings import Reading, Table
from wish._reader.gaps import assumed_gaps
from wish._reader.geometry import has_holes
from wish._reader.lines import Line
from wish._reader.messages import prefix
from wish._reader.places import Places, find_places
from wish._shared.cards import NAMES
from wish._shared.errors import BoardError
from wish._shared.options import COLUMNS

_COLON_COLUMN = re.compile(r" *+:(?: (?:10|[2-9AJQKT])[CDHS])*+ *+")
_INDENT = re.compile(r": {4,}+(?!\t)")


def read_rows(table: Table) -> Iterator[Reading]:
    if "columns" in table.directions or not _may_be_rows(table):
        return
    try:
        reading = _stack(table.card_lines, places := find_places(table))
        reading = reading._replace(assumed=assumed_gaps(table, reading, places))
    except BoardError as fault:
        reading = Reading("rows", None, str(fault))
    # Rows that cannot be placed still stand in the way of columns, unless the text says otherwise.
    looks_like_rows = table.counts[0] == COLUMNS or is_marked(table)
    if reading.columns or looks_like_rows or not _shows_empty_columns(table):
        yield reading


def is_marked(table: Table) -> bool:
    return bool(table.directions or table.scanned.header) or has_holes(table.card_lines)


def _may_be_rows(table: Table) -> bool:
    counts = table.counts
    numbers = [line.label.number for line in table.card_lines if line.label.number is not None]
    if counts[0] > COLUMNS or any(above < below for above, below in pairwise(counts)):
        return False
    if any(above + 1 != below for above, below in pairwise(numbers)):
        return False
    if any(line.kind == "empty" for line in table.inside):
        return False
    if is_marked(table):
        return True
    if counts == table.dealt_rows:
        return not (_is_freecell_solvers(table) and table.has_empty_line)
    # A whole deck spread evenly over the lines is a deal for some other number of columns.
    return not table.has_empty_line and (any(table.foundations) or counts[0] - counts[-1] > 1)


def _is_freecell_solvers(table: Table) -> bool:
    """Its own form, to the letter: "Foundations: H-3 ...", "Freecells:", and eight colons."""
    lines = [line for line in table.lines if line.kind in ("cards", "empty")]
    has_colons = len(lines) == COLUMNS and all(_COLON_COLUMN.fullmatch(line.text) for line in lines)
    suits = [token.text[0] for token in table.home if token.kind == "foundation"]
    return has_colons and suits == list("HCDS") and table.scanned.sections == {"home", "cells"}


def _shows_empty_columns(table: Table) -> bool:
    """Whether lines of under eight cards cannot be rows that leave their empty columns out."""
    at = [index for index, line in enumerate(table.inside) if line.kind == "cards"]
    is_unevenly_spaced = len({below - above for above, below in pairwise(at)}) > 1
    has_blanks = is_unevenly_spaced and all(line.kind != "other" for line in table.inside)
    labels = [(line.label.number, line.label.colon) for line in table.card_lines]
    is_numbered = labels == [(number, True) for number in range(1, COLUMNS + 1)]
    # Room for a card after each label may be an empty first column.
    is_numbered = is_numbered and not all(_INDENT.search(line.text) for line in table.card_lines)
    return (
        table.scanned.shows_every_column or has_blanks or is_numbered or _is_freecell_solvers(table)
    )


def _stack(lines: list[Line], places: Places) -> Reading:
    columns: list[list[int]] = [[] for _ in range(COLUMNS)]
    for depth, (line, row) in enumerate(zip(lines, places, strict=True)):
        for token, place in zip(line.cards, row, strict=True):
            if len(columns[place]) != depth:
                fault = f"{NAMES[token.card]} has a gap above it in column {place + 1}"
                return Reading("rows", None, f"{prefix(line.place)}{fault}", is_impossible=True)
            columns[place].append(token.card)
    return Reading("rows", tuple(map(tuple, columns)))
