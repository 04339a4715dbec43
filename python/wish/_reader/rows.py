"""Reads rows: finds which column each card stands in, by its cell or its position on the line."""

from collections.abc import Callable, Iterator
from itertools import pairwise, zip_longest
from operator import attrgetter

from wish._card import Card
from wish._errors import BoardError
from wish._reader.sheet import Label, Line, Sheet, Word
from wish._reader.words import SEPARATOR
from wish._rules import COLUMNS

_Measure = Callable[[Word], int]
_CELL, _START, _END = attrgetter("cell"), attrgetter("start"), attrgetter("end")
# Two characters of card, and a space.
_CARD_WIDTH = 3


def read_rows(sheet: Sheet) -> list[list[Card]]:
    lines = sheet.card_lines
    for line in lines:
        if len(line.words) > COLUMNS:
            count = len(line.words)
            raise BoardError(f"{line.place}: a board has {COLUMNS} columns, not {count}")
    columns: list[list[Card]] = [[] for _ in range(COLUMNS)]
    for depth, (line, places) in enumerate(zip(lines, _places(sheet), strict=True)):
        for card, place in zip(line.cards, places, strict=True):
            if len(columns[place]) != depth:
                raise BoardError(f"{line.place}: {card} has a gap above it in column {place + 1}")
            columns[place].append(card)
    return columns


def packed_rows(lines: list[Line]) -> list[list[Card]]:
    columns = zip_longest(*(line.cards for line in lines))
    return [[card for card in column if card is not None] for column in columns]


def has_holes(lines: list[Line]) -> bool:
    """Whether the cards are lined up, and some line skips a place."""
    measure = next(_measures(lines), None)
    if measure is None:
        return any(gap.start < line.words[-1].start for line in lines for gap in line.gaps)
    stops = _stops(lines, measure)
    return any(list(map(measure, line.words)) != stops[: len(line.words)] for line in lines)


def _places(sheet: Sheet) -> list[list[int]]:
    """For each line, the column of each of its cards."""
    lines = sheet.card_lines
    for measure in _measures(lines):
        if column_at := _number_stops(sheet, measure):
            return [[column_at[measure(word)] for word in line.words] for line in lines]
    # Not lined up, as when "10" pushes the rest along. Counting works if nothing is left out.
    slots = [sorted(line.words + line.gaps, key=_START) for line in lines]
    if len(slots[0]) != COLUMNS:
        raise BoardError(
            f"{lines[0].place}: a board has {COLUMNS} columns, not {len(slots[0])}; if some are "
            "empty, write -- there, or line the cards up under the numbers 1 to 8"
        )
    for line, row in zip(lines, slots, strict=True):
        if len(row) > COLUMNS or (len(row) < COLUMNS and _skips_a_place(row, slots[0])):
            raise BoardError(f"{line.place}: the cards do not line up with the rows above")
    return [[place for place, word in enumerate(row) if word.card is not None] for row in slots]


def _stops(lines: list[Line], measure: _Measure) -> list[int]:
    return sorted({measure(word) for line in lines for word in line.words})


def _measures(lines: list[Line]) -> Iterator[_Measure]:
    """What lines the cards up in at most eight places: their cells, left edges or right edges."""
    measures = [_START, _END]
    if any(SEPARATOR.search(line.text) for line in lines):
        # Where spaces pad the cells, what the eye sees counts first.
        is_padded = any(" " * _CARD_WIDTH in line.text for line in lines if line.label == Label())
        one_to_a_cell = all(len(set(map(_CELL, line.words))) == len(line.words) for line in lines)
        if one_to_a_cell:
            measures = [*measures, _CELL] if is_padded else [_CELL]
    for measure in measures:
        stops, least = _stops(lines, measure), 1 if measure is _CELL else _CARD_WIDTH
        if len(stops) <= COLUMNS and all(right - left >= least for left, right in pairwise(stops)):
            yield measure


def _number_stops(sheet: Sheet, measure: _Measure) -> dict[int, int] | None:
    """The column at each stop, if the empty columns can be placed for certain."""
    top = sheet.card_lines[0]
    stops = _stops(sheet.card_lines, measure)
    pitch = 1 if measure is _CELL else min((b - a for a, b in pairwise(stops)), default=1)
    candidates = [
        stops,
        sorted({*stops, *map(measure, top.gaps)}),
        _header_stops(sheet, measure),
        # The outer columns hold cards, and the empty ones are between them.
        list(range(stops[0], stops[-1] + 1, pitch)[: COLUMNS + 1]),
    ]
    if measure is _CELL and not sheet.header:
        first = 1 if top.label.number is not None else 0
        candidates.append(list(range(first, len(SEPARATOR.findall(top.text)) + 1)))
    for eight in candidates:
        if len(eight) == COLUMNS and set(stops) <= set(eight):
            return {stop: column for column, stop in enumerate(eight)}
    return None


def _header_stops(sheet: Sheet, measure: _Measure) -> list[int]:
    """Where the cards under each of the header's numbers would stand."""
    stops = list(map(measure, sheet.header))
    if measure is _CELL or not stops:
        return stops
    if any(right - left < _CARD_WIDTH for left, right in pairwise(stops)):
        return []
    # A number may stand a character to either side of its cards' edge.
    first = measure(sheet.card_lines[0].words[0])
    shift = min((first - stop for stop in stops), key=abs)
    return [stop + shift for stop in stops] if abs(shift) <= 1 else []


def _skips_a_place(row: list[Word], full_row: list[Word]) -> bool:
    if full_row[-1].cell - full_row[0].cell >= COLUMNS - 1:
        return list(map(_CELL, row)) != list(map(_CELL, full_row[: len(row)]))
    usual = min(right.start - left.end for left, right in pairwise(full_row))
    room = [right.start - left.end - usual for left, right in pairwise(row)]
    return max([row[0].start - full_row[0].start, *room]) >= _CARD_WIDTH
