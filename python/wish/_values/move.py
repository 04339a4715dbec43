"""Moves, and their standard notation."""

from functools import cache

from wish._shared import core, hints
from wish._shared.errors import IllegalMoveError, check_integer, wrong_type
from wish._shared.old_pickles import deck_of_move
from wish._shared.options import COLUMNS
from wish._shared.public import public
from wish._values.card import CARDS, Card
from wish._values.rules import ALL_RULES, Rules, rules_index
from wish._values.value import Value


@public
class Move(Value):
    """A move of `count` cards from column `source` to column `target`, or home if that is None.

    Columns count from 0. If a run moves, `card` is its king. `str` gives the standard notation, in
    which columns count from 1: "37", "3h", and "32v4" for four cards.
    """

    __slots__ = ("_card", "_code", "_count", "_deck", "_source", "_target")
    __match_args__ = ("card", "source", "target", "count")

    def __init__(
        self,
        card: Card,
        source: hints.SupportsIndex,
        target: hints.SupportsIndex | None,
        count: hints.SupportsIndex = 1,
    ) -> None:
        if not isinstance(card, Card):
            raise wrong_type("card", "a Card", card)
        if target is not None:
            target = check_integer("target", target, 0, COLUMNS - 1, IllegalMoveError)
        self._card = card
        self._source = check_integer("source", source, 0, COLUMNS - 1, IllegalMoveError)
        self._target = target
        self._count = check_integer("count", count, 1, 13, IllegalMoveError)
        self._code = core.move_code(int(card), self._source, target, self._count)
        # The deck of the position that gave this move. Only `describe` needs it.
        self._deck: str | None = None

    @property
    def card(self) -> Card:
        return self._card

    @property
    def source(self) -> int:
        return self._source

    @property
    def target(self) -> int | None:
        return self._target

    @property
    def count(self) -> int:
        return self._count

    def describe(self, rules: Rules | None = None, *, language: hints.Language = "en") -> str:
        """The move in words: "5♦ onto 6♦", "A♠ home", "K♥ to empty column 3".

        Pass `rules` only if you made the `Move` yourself and its card is a ten. The deck decides
        whether a ten goes onto a jack or to an empty column; without it, it goes "to column 3".
        """
        deck = self._deck if rules is None else ALL_RULES[rules_index(rules)].deck
        return core.describe(self._code, deck).tell(language)

    def _identity(self) -> object:
        return self._code

    def _recipe(self) -> tuple[object, ...]:
        return *super()._recipe(), self._deck

    def __setstate__(self, state: "str | bool | tuple[dict[str, object] | None, ...]") -> None:
        if isinstance(state, tuple):
            # A subclass has the usual state: its dictionary and its slots.
            for attributes in filter(None, state):
                for name, value in attributes.items():
                    object.__setattr__(self, name, value)
        else:
            self._deck = state if isinstance(state, str) else deck_of_move(self._card.rank, state)

    def __str__(self) -> str:
        target = "h" if self._target is None else self._target + 1
        return f"{self._source + 1}{target}" + (f"v{self._count:x}" if self._count > 1 else "")


@cache
def make_move(card: int, source: int, target: int | None, count: int, deck: str) -> Move:
    move = Move(CARDS[card], source, target, count)
    move._deck = deck
    return move


MOVES = core.MoveTable(make_move)
