"""What can come of a position, and of each move from it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import starmap
from typing import NoReturn

from wish._shared import core
from wish._shared.errors import WishError
from wish._shared.hints import Level
from wish._shared.public import public
from wish._values.move import MOVES, Move
from wish._values.position import Position, unwrap
from wish._values.value import Value

_set = object.__setattr__


@public
@dataclass(frozen=True, eq=False, repr=False)
class Outcome(Value):
    """What can come of a position. True in an `if` exactly when it can be won.

    Attributes:
        moves_to_win: The length of a shortest win, or None if lost.
        chance: How often a player wins who sends home what can go, and otherwise moves at random.
        best_score: The most cards that any line of play gets home.
        level: By chance: easy from 0.1, medium from 0.01, hard from 0.001, or expert. None if lost.
    """

    __slots__ = ("best_score", "chance", "level", "moves_to_win")

    moves_to_win: int | None
    chance: float
    best_score: int
    level: Level | None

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
    """An `Outcome`, with the best line and the outcome after each legal move."""

    __slots__ = ("_best_line", "_options")
    _options: tuple[tuple[Move, Outcome], ...]
    # This holds the position until `best_line` is first read, and then the line.
    _best_line: tuple[Move, ...] | core.Position

    def __init__(
        self,
        moves_to_win: int | None,
        chance: float,
        best_score: int,
        level: Level | None,
        options: Iterable[tuple[Move, Outcome]],
    ) -> None:
        Outcome.__init__(self, moves_to_win, chance, best_score, level)
        _set(self, "_options", tuple(options))

    @property
    def options(self) -> Mapping[Move, Outcome]:
        """The outcome after each legal move. It is read-only, and pickles as a plain `dict`."""
        return _ReadOnly(self._options)

    @property
    def best_line(self) -> tuple[Move, ...]:
        """The fewest moves that get `best_score` cards home. If winnable, a shortest win."""
        if isinstance(line := getattr(self, "_best_line", None), core.Position):
            _set(self, "_best_line", line := MOVES.unpack(core.best_line(line)))
        if line is None:
            raise WishError("an earlier release stored this analysis without its best line")
        return line

    def _arguments(self) -> tuple[object, ...]:
        return (*super()._arguments(), self._options)

    def _recipe(self) -> tuple[object, ...]:
        return *super()._recipe(), (self.best_line,) if hasattr(self, "_best_line") else None

    def __setstate__(self, state: tuple[tuple[Move, ...]]) -> None:
        _set(self, "_best_line", *state)


class _ReadOnly(dict[Move, Outcome]):
    """Unlike a `MappingProxyType`, it can be pickled."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("options are read-only")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[object, ...]:
        return dict, (dict(self),)


# Most outcomes are one of a few losses, and finding one is quicker than making it.
_outcome = lru_cache(1024)(Outcome)


@public
def analyze(position: Position) -> Analysis:
    """The exact outcome of a position and of each legal move, from one search.

    Examples:
        >>> wish.analyze(wish.deal("835-short"))
        <Analysis: winnable in 54 moves, medium, chance 0.011>
    """
    outcome, packed, outcomes = core.analyze(unwrap(position))
    found = Analysis(*outcome, zip(MOVES.unpack(packed), starmap(_outcome, outcomes), strict=True))
    _set(found, "_best_line", position._core)
    return found


@public
def careful_chance(position: Position) -> float:
    """How often a player wins who buries nothing, moves the higher card first, and else guesses.

    It is 0 for a lost position, and may be 0 for a winnable one.

    Examples:
        >>> wish.careful_chance(wish.deal("easy-7"))
        0.3125
    """
    return core.careful_chance(unwrap(position))


@public
def decisions(position: Position) -> int | None:
    """The fewest [decisions](rules.md#decisions) on any winning line, or None if it is lost.

    A decision is a moment at which the careful player's two tips are not enough.

    Examples:
        >>> wish.decisions(wish.deal("hard-7")), wish.decisions(wish.deal("puzzle5-7"))
        (0, 5)
    """
    return core.decisions(unwrap(position))
