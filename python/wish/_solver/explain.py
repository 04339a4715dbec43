"""Why a position is lost."""

from collections.abc import Iterable

from wish._shared import core
from wish._shared.public import public
from wish._shared.words import catalogue
from wish._values.card import CARDS, Card
from wish._values.position import Position, unwrap
from wish._values.value import Value


@public
class Explanation(Value):
    """The simplest true reason for a loss. `str` gives it in words."""

    __slots__ = ("_cards", "_kind", "_text")
    __match_args__ = ("kind", "cards")

    def __init__(self, kind: str, cards: Iterable[Card], text: str) -> None:
        self._kind = kind
        self._cards = tuple(cards)
        self._text = text

    @property
    def kind(self) -> str:
        """One of "stuck", "deadlock", "blocked" and "exhausted"."""
        return self._kind

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards that can never move, from left to right. Empty for "exhausted"."""
        return self._cards

    def _arguments(self) -> tuple[object, ...]:
        return self._kind, self._cards, self._text

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Explanation: {' '.join([self._kind, *map(str, self._cards)])}>"


@public
def explain(position: Position) -> Explanation | None:
    """Why the position is lost, or None if it can be won."""
    found = core.explain(unwrap(position))
    if found is None:
        return None
    kind, cards, facts = found
    text = "\n".join(map(catalogue().tell, facts))
    return Explanation(kind, [CARDS[card] for card in cards], text)
