"""An exact, very fast solver for the open patience Wish («Желание»).

Start with `deal` or `parse`, and then `solve`, `explain` or `Game`. `survey` and `wish.arrays` take
many deals at once.
"""

from typing import TYPE_CHECKING

from wish._core import VERSION as __version__
from wish._shared.errors import BoardError, IllegalMoveError, SaveError, WishError
from wish._shared.hints import Deck, Language, Level, Spaces
from wish._solver.solve import Solution, solve
from wish._values.card import Card, Suit
from wish._values.move import Move
from wish._values.position import Position, deal, parse
from wish._values.rules import Rules

__all__ = [
    "Analysis",
    "BoardError",
    "Card",
    "Deck",
    "Explanation",
    "Game",
    "IllegalMoveError",
    "Language",
    "Level",
    "Move",
    "Outcome",
    "Position",
    "Report",
    "ReviewedMove",
    "Rules",
    "SaveError",
    "Solution",
    "Spaces",
    "Suit",
    "Survey",
    "WishError",
    "__version__",
    "analyze",
    "careful_chance",
    "deal",
    "decisions",
    "explain",
    "generate",
    "parse",
    "read",
    "reference",
    "report",
    "solve",
    "survey",
    "winnable_deals",
]

if TYPE_CHECKING:
    from wish import arrays as arrays
    from wish import reference
    from wish import typing as typing
    from wish._bulk.survey import Survey, survey
    from wish._game.game import Game
    from wish._game.review import ReviewedMove
    from wish._reader import read
    from wish._solver.analyze import Analysis, Outcome, analyze, careful_chance, decisions
    from wish._solver.explain import Explanation, explain
    from wish._solver.generate import generate, winnable_deals
    from wish._solver.report import Report, report
else:
    # Loaded on first use: with json and pathlib behind them, they would double the import time.
    _LAZY = {
        "_bulk.survey": ("Survey", "survey"),
        "_game.game": ("Game",),
        "_game.review": ("ReviewedMove",),
        "_reader": ("read",),
        "_solver.report": ("Report", "report"),
        "_solver.analyze": ("Analysis", "Outcome", "analyze", "careful_chance", "decisions"),
        "_solver.explain": ("Explanation", "explain"),
        "_solver.generate": ("generate", "winnable_deals"),
    }

    def __getattr__(name: str) -> object:
        from importlib import import_module

        # `arrays` is left out of `__all__` and `dir`, whose users should not need NumPy.
        if name in ("arrays", "reference", "typing"):
            try:
                return import_module(f"wish.{name}")
            except ModuleNotFoundError as error:
                # So that `hasattr` can ask. An import statement still gets the first error.
                raise AttributeError(str(error)) from None
        for module, names in _LAZY.items():
            if name in names:
                return globals().setdefault(name, getattr(import_module(f"wish.{module}"), name))
        raise AttributeError(f"module 'wish' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

    def _rebuild(name: str, *arguments: object) -> object:
        """Some stored pickles make their values by calling this."""
        return (globals().get(name) or __getattr__(name))(*arguments)
