"""Draws the table."""

from typing import NamedTuple

from rich.console import Console
from rich.text import Text

from wish import Card, Position, Suit
from wish._card import SUIT_SYMBOLS, face
from wish._rules import COLUMNS

# Four inks on the cards' own paper, so the terminal's background does not matter.
_INKS = {
    Suit.CLUBS: "#005f00",
    Suit.DIAMONDS: "#0000d7",
    Suit.HEARTS: "#d70000",
    Suit.SPADES: "#000000",
}
_PAPER, _MARKED_PAPER = "#eeeeee", "#ffff87"
_BETWEEN = Text("  ")


class View(NamedTuple):
    title: str
    # None while the help has the screen.
    position: Position | None
    # The card just moved, or hinted at.
    marked: Card | None
    message: list[str]


class Screen:
    """Redraws in place on a terminal. Elsewhere it prints the table only when that has changed."""

    def __init__(self) -> None:
        self._console = Console()
        self._shown: tuple[str, Position | None] | None = None

    def show(self, view: View) -> None:
        console = self._console
        in_place = console.is_terminal and not console.is_dumb_terminal
        lines: list[Text] = []
        if view.position and (in_place or (view.title, view.position) != self._shown):
            lines = [Text(view.title, "bold"), Text(), *_table(view.position, view.marked), Text()]
        self._shown = view.title, view.position
        # As `Text`, what the player typed is never read as markup.
        lines += map(Text, view.message)
        if in_place:
            console.clear()
            if len(lines) >= console.height:
                lines = [line for line in lines if line.plain]
        for line in lines:
            if not in_place:
                line.rstrip()
            # The terminal wraps a long command so that it can still be copied; rich would break it.
            console.print(line, soft_wrap=True)


def _table(position: Position, marked: Card | None) -> list[Text]:
    home = [
        _card(Card(count, suit), marked) if count else Text(f"[ {SUIT_SYMBOLS[suit]} ]", "dim")
        for suit, count in enumerate(position.foundations)
    ]
    columns = [
        [_card(card, marked) for card in column] or [Text("[   ]", "dim")]
        for column in position.columns
    ]
    blank = Text(" " * 5)
    rows = [
        [blank, Text("Home ", "dim"), *home],
        [],
        [Text(f"{number:^5}", "bold") for number in range(1, COLUMNS + 1)],
        *(
            [column[row] if row < len(column) else blank for column in columns]
            for row in range(max(map(len, columns)))
        ),
    ]
    return [_BETWEEN.join([Text(), *row]) if row else Text() for row in rows]


def _card(card: Card, marked: Card | None) -> Text:
    paper = _MARKED_PAPER if card == marked else _PAPER
    return Text(f"{face(card):>4} ", f"{_INKS[card.suit]} on {paper}")
