"""Draws a position as a card table. Ranks and suits are paths, so no font is needed."""

from wish._shared import core
from wish._shared.cards import NAMES, pips
from wish._shared.options import COLUMNS
from wish._writers.text import to_text

_CARD_WIDTH, _CARD_HEIGHT = 72, 100
_PITCH, _MARGIN = 84, 24
# How much of a covered card shows. Long columns make the table longer, never the cards closer.
_STRIP = 30
_COLUMNS_TOP = _MARGIN + _CARD_HEIGHT + 44
_FELT, _CHALK, _RED, _BLACK = "#1d6b45", "#a9d3bc", "#c4161c", "#1a1a1a"

# Strokes in a box 10 wide and 16 high.
_GLYPHS = {
    "A": "M0 16 5 0l5 16M1.8 11h6.4",
    "0": "M5 0C2 0 1 3 1 8s1 8 4 8 4-3 4-8-1-8-4-8z",
    "1": "M2.5 2.5 5.5 0v16",
    "2": "M1 4C1-1.3 9-1.3 9 4c0 4-8 7-8 12h8.5",
    "3": "M1 0h8L4.5 6C11 6 11 16 4.5 16 3 16 1.5 15.3.7 14",
    "4": "M7.5 16V0L0 11.5h10",
    "5": "M9 0H2L1.3 7C11 3 12 16 4.5 16 3 16 1.5 15.3.7 14",
    "6": "M7.5 0C3 1 .7 6 .7 11a4.4 5 0 1 0 8.8 0 4.4 4.8 0 0 0-8.8 0",
    "7": "M.5 0h9L3.5 16",
    "8": "M5 7a3.6 3.5 0 1 0 0-7 3.6 3.5 0 1 0 0 7 4.4 4.5 0 1 0 0 9 4.4 4.5 0 1 0 0-9",
    "9": "M2.5 16C7 15 9.3 10 9.3 5A4.4 5 0 1 0 .5 5a4.4 4.8 0 0 0 8.8 0",
    "J": "M8 0v12C8 17.3 1 17.3 1 12",
    "Q": "M5 0C1.5 0 0 3 0 8s1.5 8 5 8 5-3 5-8-1.5-8-5-8zM6 11.5l5 5.5",
    "K": "M1 0v16M9.5 0 1 10M4 6.5 10 16",
}
_PIPS = list(pips().values())


def to_svg(position: core.Position) -> str:
    longest = max(1, *map(len, position.columns()))
    width = _left(COLUMNS - 1) + _CARD_WIDTH + _MARGIN
    height = _COLUMNS_TOP + _STRIP * (longest - 1) + _CARD_HEIGHT + _MARGIN
    # No ids and no style sheet: several pictures can share a notebook's page.
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img">',
        f"<title>Wish: {to_text(position, 'line')}</title>",
        f'<rect width="{width}" height="{height}" rx="14" fill="{_FELT}"/>',
    ]
    for suit, count in enumerate(position.foundations()):
        left = _left(2 + suit)
        mark = _pip(suit, left + _CARD_WIDTH / 2, _MARGIN + _CARD_HEIGHT / 2, 1.6, _CHALK)
        top = 4 * (count - 1) + suit
        parts += [_card(top, left, _MARGIN)] if count else [_place(left, _MARGIN), mark]
    for index, column in enumerate(position.columns()):
        left = _left(index)
        parts.append(
            _letters(str(index + 1), left + _CARD_WIDTH / 2 - 4, _COLUMNS_TOP - 22, 0.8, _CHALK)
        )
        parts += [_card(card, left, _COLUMNS_TOP + _STRIP * row) for row, card in enumerate(column)]
        if not column:
            parts.append(_place(left, _COLUMNS_TOP))
    return "\n".join([*parts, "</svg>"])


def _left(column: int) -> int:
    return _MARGIN + _PITCH * column


def _outline(left: int, top: int, paint: str) -> str:
    size = f'width="{_CARD_WIDTH}" height="{_CARD_HEIGHT}"'
    return f'<rect x="{left}" y="{top}" {size} rx="6" {paint}/>'


def _place(left: int, top: int) -> str:
    return _outline(left, top, f'fill="#17573a" stroke="{_CHALK}" stroke-opacity=".6"')


def _card(card: int, left: int, top: int) -> str:
    ink = _RED if card % 4 in (1, 2) else _BLACK
    parts = [
        f"<g><title>{NAMES[card]}</title>",
        _outline(left, top, 'fill="#fffdf7" stroke="#6b6b66"'),
        _letters(NAMES[card][0].replace("T", "10"), left + 9, top + 7, 1, ink),
        _pip(card % 4, left + _CARD_WIDTH - 16, top + 15, 0.95, ink),
        _pip(card % 4, left + _CARD_WIDTH / 2, top + 63, 2.2, ink),
    ]
    return "".join([*parts, "</g>"])


def _pip(suit: int, x: float, y: float, scale: float, ink: str) -> str:
    return (
        f'<path transform="translate({x:g} {y:g}) scale({scale})" d="{_PIPS[suit]}" fill="{ink}"/>'
    )


def _letters(text: str, x: float, y: float, scale: float, ink: str) -> str:
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    pen = f'fill="none" stroke="{ink}" stroke-width="2.4" {ends}'
    return "".join(
        f'<path transform="translate({x + 11 * scale * index:g} {y:g}) scale({scale})" '
        f'd="{_GLYPHS[letter]}" {pen}/>'
        for index, letter in enumerate(text)
    )
