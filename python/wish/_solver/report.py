"""All that the solver finds of a position, as plain data."""

import sys
from typing import NotRequired

from wish._shared import core
from wish._shared.hints import Deck, Language, Level, LossKind, Spaces
from wish._shared.public import public
from wish._values.position import Position, unwrap

if sys.version_info >= (3, 12):
    from typing import TypedDict
else:
    from typing_extensions import TypedDict  # Pydantic takes no other before Python 3.12.


class MoveRecord(TypedDict):
    notation: str
    card: str
    source: int
    target: int | None
    count: int


class OutcomeRecord(TypedDict):
    winnable: bool
    level: Level | None
    chance: float
    best_score: int
    moves_to_win: int | None


class OptionRecord(MoveRecord, OutcomeRecord):
    pass


class NeedRecord(TypedDict):
    card: str
    under: str


class WaitRecord(TypedDict):
    card: str
    needs: list[NeedRecord]
    space_for: NotRequired[str]


class ReasonRecord(TypedDict):
    kind: LossKind
    cards: list[str]
    text: str
    waits: list[WaitRecord]


@public
class Report(OutcomeRecord):
    """A typed dictionary with the keys of `solve --json`. FastAPI and Pydantic take it as a model.

    Attributes:
        board: The position, in `line` form.
        deck: As in `Rules`.
        spaces: As in `Rules`.
        winnable: Whether it can be won.
        level: As in `Outcome`.
        chance: As in `Outcome`.
        best_score: As in `Outcome`.
        moves_to_win: As in `Outcome`.
        careful_chance: What `careful_chance` gives.
        decisions: What `decisions` gives.
        reason: None if winnable. Otherwise the `kind`, `cards` and `text` of its `Explanation`,
            and `waits`, which is the proof as data.
        moves: A shortest win, or empty if lost. Each move has `notation`, and the `card`, `source`,
            `target` and `count` of a `Move`: columns count from 0, and home is None.
        best_line: The best line in notation, whether the position is lost or not.
        options: Each legal move, with the keys of a move and of the `Outcome` after it.
    """

    board: str
    deck: Deck
    spaces: Spaces
    careful_chance: float
    decisions: int | None
    reason: ReasonRecord | None
    moves: list[MoveRecord]
    best_line: list[str]
    options: list[OptionRecord]


@public
def report(position: Position, *, language: Language = "en") -> Report:
    """All that the solver finds, ready for `json.dumps`. `language` is that of the reason's text.

    Examples:
        >>> wish.report(wish.deal(24))["reason"]["cards"]
        ['8C']
    """
    return core.report(unwrap(position), language)
