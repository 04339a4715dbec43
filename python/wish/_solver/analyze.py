"""What can come of a position, and of each move from it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import starmap
from types import MappingProxyType

from wish._shared import core
from wish._shared.public import public
from wish._values.move import MOVES, Move
from wish._values.position import Position, unwrap
from wish._values.value import Value


@public
@dataclass(frozen=True, eq=False, repr=False)
class Outcome(Value):
    """What can come of a position. True in an `if` exactly when it can be won."""

    __slots__ = ("best_score", "chance", "level", "moves_to_win")

    moves_to_win: int | None
    """The length of a shortest win, or None if lost."""
    chance: float
    """How often a player wins who sends home what can go, and otherwise moves at random."""
    best_score: int
    """The most cards that any line of play gets home."""
    level: str | None
    """By chance: easy from 0.1, medium from 0.01, hard from 0.001, or expert. None if lost."""

    @property
    def winnable(self) -> bool:
        return self.moves_to_win is not None

    def __bool__(self) -> bool:
        return self.moves_to_win is not None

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
    _options: tuple[tuple[Move, Outcome], ...]

    def __init__(
        self,
        moves_to_win: int | None,
        chance: float,
        best_score: int,
        level: str | None,
        options: Iterable[tuple[Move, Outcome]],
    ) -> None:
        Outcome.__init__(self, moves_to_win, chance, best_score, level)
        object.__setattr__(self, "_options", tuple(options))

    @property
    def options(self) -> Mapping[Move, Outcome]:
        return MappingProxyType(dict(self._options))

    def _arguments(self) -> tuple[object, ...]:
        return (*super()._arguments(), self._options)


# Most outcomes are one of a few losses, and finding one is quicker than making it.
_outcome = lru_cache(1024)(Outcome)


@public
def analyze(position: Position) -> Analysis:
    """The exact outcome of a position and of each legal move, from one search."""
    outcome, packed, outcomes = core.analyze(unwrap(position))
    return Analysis(*outcome, zip(MOVES.unpack(packed), starmap(_outcome, outcomes), strict=True))
