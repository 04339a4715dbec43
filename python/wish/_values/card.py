"""Cards."""

from enum import IntEnum
from functools import total_ordering

from wish._shared import core, hints
from wish._shared.cards import NAMES
from wish._shared.errors import BoardError, check_integer, wrong_type
from wish._shared.public import public
from wish._values.value import Value


@public
class Suit(IntEnum):
    """An `IntEnum`, in the order of a position's `foundations`."""

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    def __reduce_ex__(self, _: object) -> tuple[object, ...]:
        # Some Pythons pickle a member by its name, and others by its value.
        return Suit, (self.value,)


_SUITS = tuple(Suit)


@public
@total_ordering
class Card(Value):
    """A playing card. Cards sort by their `int`, which is 4 * (rank - 1) + suit.

    `str` gives a name such as "TD". An f-string can pad it, as in `f"{card:>4}"`.
    """

    __slots__ = ("_index",)
    __match_args__ = ("rank", "suit")

    def __init__(self, rank: hints.SupportsIndex, suit: hints.SupportsIndex) -> None:
        rank = check_integer("rank", rank, 1, 13, BoardError)
        self._index = 4 * (rank - 1) + check_integer("suit", suit, 0, 3, BoardError)

    @staticmethod
    def parse(text: str) -> "Card":
        """Reads one card, such as "TD", "10d", "D10", "10♦", "Ten of Diamonds" or "дама пик"."""
        if not isinstance(text, str):
            raise wrong_type("a card's name", "a string", text)
        return CARDS[core.named_card(text)]

    @staticmethod
    def from_int(number: hints.SupportsIndex) -> "Card":
        """The inverse of `int(card)`."""
        return CARDS[check_integer("a card's number", number, 0, 51, BoardError)]

    @property
    def rank(self) -> int:
        """1 for an ace to 13 for a king."""
        return self._index // 4 + 1

    @property
    def suit(self) -> Suit:
        return _SUITS[self._index % 4]

    def _identity(self) -> object:
        return self._index

    def __index__(self) -> int:
        return self._index

    def __lt__(self, other: "Card") -> bool:
        return self._index < other._index if isinstance(other, Card) else NotImplemented

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __str__(self) -> str:
        return NAMES[self._index]

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


CARDS = tuple(Card(rank, suit) for rank in range(1, 14) for suit in range(4))
