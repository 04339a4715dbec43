"""Every type that a public signature names, for annotating your own functions.

`Deals` needs NumPy, so `import *` leaves it out: import it by name.
"""

from typing import TYPE_CHECKING

from wish._bulk.long_call import Progress
from wish._shared.hints import Cost, Deck, Form, IllegalKind, Language, Level, LossKind, Spaces
from wish._shared.reading import FilePath
from wish._solver.report import (
    MoveRecord,
    NeedRecord,
    OptionRecord,
    OutcomeRecord,
    ReasonRecord,
    WaitRecord,
)

__all__ = [
    "Cost",
    "Deck",
    "FilePath",
    "Form",
    "IllegalKind",
    "Language",
    "Level",
    "LossKind",
    "MoveRecord",
    "NeedRecord",
    "OptionRecord",
    "OutcomeRecord",
    "Progress",
    "ReasonRecord",
    "Spaces",
    "WaitRecord",
]

if TYPE_CHECKING:
    from wish.arrays import Deals as Deals
else:

    def __getattr__(name: str) -> object:
        # `Deals` is left out of `__all__`, whose users should not need NumPy.
        if name != "Deals":
            raise AttributeError(f"module 'wish.typing' has no attribute {name!r}")
        from wish.arrays import Deals

        return Deals
