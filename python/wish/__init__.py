"""An exact, very fast solver for the open patience Wish («Желание»).

>>> import wish
>>> wish.solve(wish.deal(137129478))
<Solution: winnable in 73 moves>
"""

from wish._analyze import Analysis, Outcome, analyze
from wish._card import Card, Suit
from wish._core import VERSION as __version__
from wish._errors import BoardError, IllegalMoveError, SaveError, WishError
from wish._explain import Explanation, explain
from wish._generate import generate, winnable_deals
from wish._move import Move
from wish._position import Position, deal
from wish._rules import Rules
from wish._solve import Solution, solve
from wish._survey import Survey, survey

__all__ = [
    "Analysis",
    "BoardError",
    "Card",
    "Explanation",
    "Game",
    "IllegalMoveError",
    "Move",
    "Outcome",
    "Position",
    "Rules",
    "SaveError",
    "Solution",
    "Suit",
    "Survey",
    "WishError",
    "__version__",
    "analyze",
    "deal",
    "explain",
    "generate",
    "parse",
    "read",
    "reference",
    "solve",
    "survey",
    "winnable_deals",
]

# Importing `typing` for this name would cost more than the rest of the package.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from wish import reference
    from wish._game import Game
    from wish._reader import parse, read
else:
    # Loaded on first use: with json and pathlib behind them, they would double the import time.
    _LAZY = {"Game": "_game", "parse": "_reader", "read": "_reader", "reference": "reference"}

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module 'wish' has no attribute {name!r}")
        from importlib import import_module

        module = import_module(f"wish.{_LAZY[name]}")
        globals()[name] = module if name == "reference" else getattr(module, name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *_LAZY})
