"""The types of the options."""

from typing import Literal, TypeAlias
from typing import SupportsIndex as SupportsIndex

Deck: TypeAlias = Literal["full", "short"]
Spaces: TypeAlias = Literal["king", "king-run", "none"]
Level: TypeAlias = Literal["easy", "medium", "hard", "expert"]
Language: TypeAlias = Literal["en", "ru"]
Form: TypeAlias = Literal["columns", "rows", "line", "json"]
LossKind: TypeAlias = Literal["stuck", "deadlock", "blocked", "exhausted"]
Cost: TypeAlias = Literal["none", "moves", "goal", "already_lost"]
IllegalKind: TypeAlias = Literal[
    "notation",
    "no_column",
    "empty_column",
    "same_column",
    "too_few",
    "not_exposed",
    "not_next",
    "not_parent",
    "king_on_card",
    "space_refuses",
    "whole_column",
    "group",
    "no_move",
    "covered",
    "at_home",
    "absent",
    "other",
]
