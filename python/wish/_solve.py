"""The verdict and a shortest win."""

from collections.abc import Iterable

from wish import _core
from wish._move import Move, unpack_moves
from wish._position import Position, unwrap
from wish._rules import ALL_RULES
from wish._value import Value


class Solution(Value):
    """Whether a position can be won, and how. True in an `if` exactly when it can."""

    __slots__ = ("_moves", "_rules_index", "_winnable")
    __match_args__ = ("winnable", "moves")
    # The core's packed moves, until someone asks for them.
    _moves: tuple[Move, ...] | bytes
    _rules_index: int

    def __init__(self, winnable: bool, moves: Iterable[Move] = ()) -> None:
        self._winnable = winnable
        self._moves = tuple(moves)

    @property
    def winnable(self) -> bool:
        return self._winnable

    @property
    def moves(self) -> tuple[Move, ...]:
        """A shortest win, moves home included. Empty if the position is lost."""
        moves = self._moves
        if isinstance(moves, bytes):
            moves = self._moves = unpack_moves(moves, ALL_RULES[self._rules_index].deck)
        return moves

    def __bool__(self) -> bool:
        return self._winnable

    def __repr__(self) -> str:
        verdict = f"winnable in {len(self.moves)} moves" if self._winnable else "lost"
        return f"<Solution: {verdict}>"


_LOST = Solution(winnable=False)


def solve(position: Position) -> Solution:
    """The exact verdict on any position, with a shortest win if there is one."""
    core = unwrap(position)
    packed = _core.solve(core)
    if packed is None:
        return _LOST
    solution = Solution.__new__(Solution)
    solution._winnable, solution._moves, solution._rules_index = True, packed, core.rules()
    return solution
