"""Corrects what a line seemed to be on its own, now that the whole text is known."""

import re
from collections import Counter
from itertools import pairwise

from wish._reader.findings import Scan
from wish._reader.lines import Label, Line
from wish._reader.tokens import Token
from wish._shared.options import COLUMNS

_BULLET = re.compile(r" *+[-*](?: |$)")
_CLUBS_AS_LABELS = [f"C{number}" for number in range(1, COLUMNS + 1)]


def correct(scanned: Scan) -> None:
    _drop_club_labels(scanned)
    _drop_zero_foundations(scanned)
    _drop_cards_in_remarks(scanned)
    _drop_cards_in_parentheses(scanned.lines)
    _join_lone_labels(scanned.lines)
    _find_empty_bullets(scanned.lines)


def _count_cards(scanned: Scan) -> Counter[int]:
    tokens = [token for line in scanned.lines if line.kind == "cards" for token in line.cards]
    return Counter(card for token in tokens + scanned.home for card in token.cards)


def _drop_club_labels(scanned: Scan) -> None:
    """C1 to C8 with no brackets are labels, not clubs, if those clubs are all elsewhere too."""
    lines, counts = [line for line in scanned.lines if line.kind == "cards"], _count_cards(scanned)

    def are_labels(tokens: list[Token]) -> bool:
        names = [token.text.upper() for token in tokens]
        return names == _CLUBS_AS_LABELS and all(counts[token.card] > 1 for token in tokens)

    if lines and are_labels(lines[0].slots):
        scanned.header, lines[0].kind = lines[0].slots, "other"
        return
    lines = [line for line in lines if line.slots[0].text.upper() in _CLUBS_AS_LABELS]
    if are_labels([line.slots[0] for line in lines]):
        for number, line in enumerate(lines, 1):
            line.label, line.slots = Label("column", number), line.slots[1:]
            line.kind = "cards" if line.cards else "empty"


def _drop_zero_foundations(scanned: Scan) -> None:
    """At home, "0C" is an empty foundation and not a ten, if that ten is on the table."""
    lines = [line for line in scanned.lines if line.kind == "cards" and not line.is_moves]
    on_table = {token.card for line in lines for token in line.cards}

    def is_empty(token: Token) -> bool:
        is_zero = token.kind == "card" and re.sub(r"\D", "", token.text) == "0"
        return is_zero and token.cards[-1] in on_table

    scanned.home = [token for token in scanned.home if not is_empty(token)]


def _drop_cards_in_remarks(scanned: Scan) -> None:
    """In "KS; 5H is odd" the 5H is part of the remark, if it lies elsewhere too or stands apart."""
    counts = _count_cards(scanned)
    last_cell = scanned.header[-1].cell if scanned.header else 0
    for line in scanned.lines:
        if line.kind == "cards" and (last := line.slots[-1]).cards:
            opens_remark = bool(line.after) and line.is_one_phrase(last, line.after[0])
            is_repeat = counts[last.card] > 1
            is_apart = line.text[: last.start].endswith(("(", "   ")) and last is not line.slots[0]
            is_past_header = COLUMNS - 1 <= last_cell < last.cell
            is_remark = (is_repeat or is_apart) if opens_remark else (is_repeat and is_past_header)
            if is_remark:
                line.slots, line.after = line.slots[:-1], [last, *line.after]
                line.kind = "cards" if line.cards else line.kind_as_remark


def _drop_cards_in_parentheses(lines: list[Line]) -> None:
    """In "KS (AD AH are home)" the parenthesis makes all its cards part of the remark."""
    for line in lines:
        if line.kind == "cards" and line.after:
            start = line.text.rfind("(", 0, line.after[0].start)
            kept = [slot for slot in line.slots if slot.start < start]
            if (
                any(slot.cards for slot in kept)
                and ")" not in line.text[start : line.after[0].start]
            ):
                line.slots, line.after = kept, line.slots[len(kept) :] + line.after


def _join_lone_labels(lines: list[Line]) -> None:
    """A label such as "Column 3:" on a line of its own heads the cards under it."""
    if any(line.kind == "cards" and line.label.number is not None for line in lines):
        return
    filled = [(at, line) for at, line in enumerate(lines) if line.kind != "blank"]
    pairs = [
        (below_at - at, above, below)
        for (at, above), (below_at, below) in pairwise(filled)
        if above.kind == "empty" and above.label.number is not None and above.label.direction
        if below.kind == "cards" and not below.is_labelled
    ]
    for distance, above, below in pairs:
        # Cards that stand further off than the first may be the foundations.
        if distance <= pairs[0][0]:
            below.label, above.kind = above.label, "other"


def _find_empty_bullets(lines: list[Line]) -> None:
    """In a list with bullets, a bullet with no cards is an empty column."""
    bulleted = [line for line in lines if _BULLET.match(line.text) and not line.label.name]
    # The bullets must be the columns', and not those of another list.
    spare = len(bulleted) - COLUMNS
    if not 0 <= spare < sum(line.kind == "cards" for line in bulleted):
        return
    for line in bulleted:
        has_stand_in = len(line.slots) == 2
        is_bare = len(line.slots) < 2 and not line.after
        if not line.cards and (has_stand_in or is_bare):
            line.kind = "empty"
