"""Offers each choice of lines that makes one whole deck with the foundations."""

from collections.abc import Iterator
from dataclasses import replace

from wish._reader import strays
from wish._reader.deck import DECK_CARDS
from wish._reader.findings import Scan, Table
from wish._reader.headings import cards_at_home
from wish._reader.lines import Line
from wish._reader.tokens import Token
from wish._shared.options import COLUMNS


def find_tables(scanned: Scan, decks: list[str]) -> Iterator[Table]:
    lines = [line for line in scanned.lines if line.kind == "cards"]
    sure = [line for line in lines if not line.is_doubtful]
    for deck in decks:
        edges = [*lines[:1], *sure[:1], *sure[-1:], *lines[-1:]]
        for chosen in _whole_decks(lines, scanned.home, deck):
            table = Table(scanned, chosen, scanned.home, deck)
            yield replace(table, doubt=_doubt_of_headings(chosen))
            yield from _with_free_cells(table)
            edges += chosen[:1] + chosen[-1:]
        if scanned.may_omit_foundations:
            for stray in {id(line): line for line in edges}.values():
                yield from _with_unnamed_foundations(scanned, stray, deck)


def _doubt_of_headings(lines: list[Line]) -> str:
    """A few cards under a heading that the other lines lack may be anything: "Out: AC"."""
    headed = [
        line for line in lines if line.before or (line.label.name and line.label.number is None)
    ]
    for line in headed:
        others = [other for other in headed if other is not line]
        styles = {other.label.style for other in others}
        # A second line with a heading may be the table's title. If more have one, and they
        # differ, headings are simply how this table is written.
        is_odd = line.before or line.label.style not in styles
        are_alike = len(others) < 2 or (len(styles) == 1 and not any(it.before for it in others))
        cards = {token.card for token in line.cards}
        may_be_home = len(cards) <= 4 or all(card < 4 or card - 4 in cards for card in cards)
        if is_odd and are_alike and may_be_home and lines[1:] and line in (lines[0], lines[-1]):
            return (
                f"{line.place} has a heading that the table's other lines lack: write "
                '"Foundations:" if its cards are home, or else take the heading away'
            )
    return ""


def _cards(tokens: list[Token]) -> list[int]:
    """A typo counts as a card that no deck has."""
    return [card for it in tokens for card in ([-1] if it.kind == "typo" else it.cards)]


def _whole_decks(lines: list[Line], home: list[Token], deck: str) -> Iterator[list[Line]]:
    """Each run of lines that has all the sure ones. A doubtful one may be left out."""
    at_home, sure = _cards(home), [line for line in lines if not line.is_doubtful]
    taken = [*at_home, *(card for line in sure for card in _cards(line.slots))]
    if len(taken) != len(known := set(taken)) or not known <= DECK_CARDS[deck]:
        return
    needed = DECK_CARDS[deck].difference(at_home)
    if not needed:
        yield []
        return
    kept: list[Line] = []
    repeats: list[Line] = []
    for line in lines:
        (repeats if line.is_doubtful and known & set(_cards(line.slots)) else kept).append(line)
    for run in _runs(kept, needed):
        if sum(not line.is_doubtful for line in run) == len(sure):
            yield run
    # What was passed over must not be a second board.
    if len(needed) > COLUMNS:
        yield from _runs(repeats, needed)


def _runs(lines: list[Line], needed: frozenset[int]) -> Iterator[list[Line]]:
    cards = [_cards(line.slots) for line in lines]
    for start in range(len(lines)):
        left = set(needed)
        for end in range(start, len(lines)):
            size = len(left)
            left.difference_update(cards[end])
            if size - len(left) != len(cards[end]):
                break
            if not left:
                yield lines[start : end + 1]
                break


def _with_unnamed_foundations(scanned: Scan, stray: Line, deck: str) -> Iterator[Table]:
    """A line above or below the table may be the foundations' top cards, though nothing says so."""
    suits = {token.card % 4 for token in stray.cards}
    if stray.is_labelled or not 0 < len(suits) == len(stray.cards):
        return
    home = list(cards_at_home(stray.cards))
    lines = [line for line in scanned.lines if line.kind == "cards" and line is not stray]
    for chosen in _whole_decks(lines, home, deck):
        table = Table(scanned, chosen, home, deck, stray)
        if chosen and strays.is_above(table, stray) and strays.is_under_header(table, stray):
            continue
        if not chosen or strays.is_set_apart(table, stray):
            yield table
        elif strays.is_above(table, stray) or not strays.is_surely_a_row(table, stray):
            fix = 'start it with "Foundations:", or else add the line "Foundations: none"'
            yield replace(table, doubt=f"{stray.place} may be the foundations: if so, {fix}")


def _with_free_cells(whole: Table) -> Iterator[Table]:
    """A few cards above a wider line, or apart below the table, may lie in free cells."""
    scanned, lines = whole.scanned, whole.card_lines
    is_settled = scanned.direction or scanned.shows_every_column or "cells" in scanned.sections
    if len(lines) < 2 or is_settled:
        return
    top = replace(whole, card_lines=lines[1:], stray=lines[0])
    bottom = replace(whole, card_lines=lines[:-1], stray=lines[-1])
    for table, stray, is_odd in (
        (top, lines[0], whole.counts[0] < whole.counts[1] and not scanned.header),
        (bottom, lines[-1], len(lines) > 2 and strays.is_spaced_off(bottom, lines[-1])),
    ):
        # An ace in a cell is as good as home.
        is_home = strays.are_aces(stray) and scanned.may_omit_foundations
        if is_odd and len(stray.cards) <= 4 and not (stray.is_labelled or is_home):
            fix = 'start it with "Foundations:" if it is those, or add "Freecells:" if neither'
            yield replace(table, doubt=f"{stray.place} may be free cells, which Wish lacks: {fix}")
