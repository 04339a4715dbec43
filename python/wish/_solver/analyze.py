"""What can come of a position, and of each move from it."""

from collections.abc import Iterable, Mapping
from itertools import starmap
from types import MappingProxyType

from wish._shared import core
from wish._shared.public import public
from wish._values.move import MOVES, Move
from wish._values.position import Position, unwrap
from wish._values.value import Value


@public
class Outcome(Value):
    """What can come of a position. True in an `if` exactly when it can be won."""

    __slots__ = ("_best_score", "_chance", "_level", "_moves_to_win")
    __match_args__: tuple[str, ...] = ("moves_to_win", "chance", "best_score", "level")

    def __init__(
        self, moves_to_win: int | None, chance: float, best_score: int, level: str | None
    ) -> None:
        self._moves_to_win = moves_to_win
        self._chance = chance
        self._best_score = best_score
        self._level = level

    @property
    def winnable(self) -> bool:
        return self._moves_to_win is not None

    @property
    def moves_to_win(self) -> int | None:
        """The length of a shortest win, or None if lost."""
        return self._moves_to_win

    @property
    def chance(self) -> float:
        """How often a player wins who sends home what can go, and otherwise moves at random."""
        return self._chance

    @property
    def best_score(self) -> int:
        """The most cards that any line of play gets home."""
        return self._best_score

    @property
    def level(self) -> str | None:
        """By chance: easy from 0.1, medium from 0.01, hard from 0.001, or expert. None if lost."""
        return self._level

    def __bool__(self) -> bool:
        return self.winnable

    def __repr__(self) -> str:
        if self.winnable:
            facts = f"winnable in {self.moves_to_win} moves, {self.level}, chance {self.chance:.3g}"
        else:
            facts = f"lost, best score {self.best_score}"
        return f"<{type(self).__name__}: {facts}>"


@public
class Analysis(Outcome):
    """A position's outcome, with the outcome after each legal move."""

    __slots__ = ("_options",)

    def __init__(
        self,
        moves_to_win: int | None,
        chance: float,
        best_score: int,
        level: str | None,
        options: Iterable[tuple[Move, Outcome]],
    ) -> None:
        super().__init__(moves_to_win, chance, best_score, level)
        self._options = tuple(options)

    @property
    def options(self) -> Mapping[Move, Outcome]:
        return MappingProxyType(dict(self._options))

    def _arguments(self) -> tuple[object, ...]:
        return (*super()._arguments(), self._options)


@public
def analyze(position: Position) -> Analysis:
    """The exact outcome of a position and of each legal move, from one search."""
    outcome, packed, outcomes = core.analyze(unwrap(position))
    moves = MOVES.unpack(packed)
    return Analysis(*outcome, zip(moves, starmap(Outcome, outcomes), strict=True))
