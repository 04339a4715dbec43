"""The Rust core. Cards and rules are indices; bad values raise ValueError.

Moves are packed as 16-bit numbers: card + 52 * (source + 8 * (target + 9 * (count - 1))), with
target 8 for home.
"""

from collections.abc import Callable, Sequence
from typing import Self, TypeAlias, final

__all__ = [
    "LAST_DEAL",
    "VERSION",
    "Position",
    "analyze",
    "backends",
    "deal",
    "explain",
    "generate",
    "solve",
    "survey",
]

VERSION: str
LAST_DEAL: int

# Moves to win, chance, best score, level.
_Outcome: TypeAlias = tuple[int | None, float, int, str | None]

@final
class Position:
    def __new__(cls, columns: object, foundations: object, rules: int) -> Self: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def columns(self) -> Sequence[bytes]: ...
    def foundations(self) -> tuple[int, int, int, int]: ...
    def rules(self) -> int: ...
    def is_won(self) -> bool: ...
    def legal_moves(self) -> bytes: ...
    def play(self, source: int, target: int | None, count: int) -> tuple[Position, int]:
        """The position after the move, and the card that moved."""

def deal(number: int, rules: int) -> Position: ...
def solve(position: Position) -> bytes | None: ...
def analyze(position: Position) -> tuple[_Outcome, bytes, list[_Outcome]]:
    """The outcome, the legal moves, and the outcome after each."""

def explain(position: Position) -> tuple[int, bytes, str] | None:
    """The kind of reason, its cards and its text."""

def generate(rules: int, level: str | None, seed: int, index: int) -> Position: ...
def backends() -> list[str]:
    """What this CPU has, fastest first."""

def survey(
    numbers: tuple[int, int, int],
    rules: int,
    backend: str,
    threads: int,
    report: Callable[[int], object],
) -> tuple[int, list[int], BaseException | None]:
    """Takes (first, step, count). Gives the deals done, their winners, and what cut it short."""
