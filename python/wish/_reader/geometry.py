"""How the cards of several lines line up: by their cells, or by their left or right edges."""

from collections.abc import Callable
from itertools import pairwise
from operator import attrgetter

from wish._reader.lines import Line
from wish._reader.tokens import SEPARATOR, Token
from wish._shared.options import COLUMNS

Measure = Callable[[Token], int]
CELL, START, END = attrgetter("cell"), attrgetter("start"), attrgetter("end")


def stops(lines: list[Line], measure: Measure) -> list[int]:
    return sorted({measure(card) for line in lines for card in line.cards})


def measures(lines: list[Line]) -> list[Measure]:
    """Each by which the cards line up, the likeliest first."""
    chosen = [START, END]
    if lines_up(lines, CELL):
        # Where spaces pad the cells, what the eye sees counts first, unless every cell is shown.
        is_by_eye = any(map(_is_padded, lines)) and not _shows_every_cell(lines)
        chosen = [START, END, CELL] if is_by_eye else [CELL]
    fitting = [measure for measure in chosen if lines_up(lines, measure)]
    return sorted(fitting, key=lambda measure: len(stops(lines, measure)) > COLUMNS)


def lines_up(lines: list[Line], measure: Measure) -> bool:
    """Whether each card has a place of its own, and none lies across two."""
    if measure is CELL:
        has_cells = any(SEPARATOR.search(line.text, 0, line.cards[-1].end) for line in lines)
        has_cells = has_cells or all(map(has_every_cell, lines))
        neighbours = (pair for line in lines for pair in pairwise(line.cards))
        return has_cells and all(left.cell < right.cell for left, right in neighbours)
    found = stops(lines, measure)
    cards = (card for line in lines for card in line.cards)
    return not any(card.start < stop < card.end for card in cards for stop in found)


def has_every_cell(line: Line) -> bool:
    return len(SEPARATOR.findall(line.text)) >= COLUMNS - 1


def _shows_every_cell(lines: list[Line]) -> bool:
    counts = {len(SEPARATOR.findall(line.text.replace("\t", ""))) for line in lines}
    return len(counts) == 1 and min(counts) >= COLUMNS - 1


def _is_padded(line: Line) -> bool:
    """The spaces before a tab only stand for its width."""
    cells = line.text[: line.cards[-1].end].split("\t")
    return not line.is_labelled and any("   " in cell.rstrip(" ") for cell in cells)


def has_holes(lines: list[Line]) -> bool:
    """Whether some line skips a place before one of its cards."""
    if any(map(_has_card_beside_row, lines)):
        return True
    for measure in measures(lines)[:1]:
        found = stops(lines, measure)
        if any(list(map(measure, line.cards)) != found[: len(line.cards)] for line in lines):
            return True
        if len(found) <= COLUMNS:
            return False
    return _has_stand_ins_as_holes(lines)


def _has_card_beside_row(line: Line) -> bool:
    """Whether a ninth card stands apart from the first eight, as foundations may."""
    if len(line.cards) <= COLUMNS:
        return False
    *row, (last, ninth) = pairwise(line.cards[: COLUMNS + 1])
    skips_a_cell = all(ninth.cell - last.cell > b.cell - a.cell for a, b in row)
    # Cards of several widths vary either the room between them or their pitch, but not both.
    has_more_room = all(ninth.start - last.end > b.start - a.end + 1 for a, b in row)
    is_off_pitch = all(ninth.start - last.start > b.start - a.start + 1 for a, b in row)
    return skips_a_cell or (has_more_room and is_off_pitch)


def _has_stand_ins_as_holes(lines: list[Line]) -> bool:
    # A bullet before every line, or a dash between all the cards, is no hole.
    patterns = ["".join(token.kind[0] for token in line.slots).rstrip("g") for line in lines]
    has_bullets = len({pattern.index("c") for pattern in patterns}) == 1
    inner = [pattern.lstrip("g") for pattern in patterns]
    has_dashes = not any("cc" in pattern or "gg" in pattern for pattern in inner)
    return not has_bullets or (any("g" in pattern for pattern in inner) and not has_dashes)
