"""All that the solver finds of a position, as plain data."""

import json
import sys
from typing import cast

from wish._shared import core
from wish._shared.hints import Deck, Level, LossKind, Spaces
from wish._shared.public import public
from wish._solver.explain import explain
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


class OptionRecord(MoveRecord, OutcomeRecord):
    moves_to_win: int | None


class ReasonRecord(TypedDict):
    kind: LossKind
    cards: list[str]
    text: str


@public
class Report(OutcomeRecord):
    """What `report` gives. FastAPI and Pydantic take it as a model."""

    board: str
    deck: Deck
    spaces: Spaces
    reason: ReasonRecord | None
    moves: list[MoveRecord]
    best_line: list[str]
    options: list[OptionRecord]


@public
def report(position: Position) -> Report:
    """The record of `solve --json`, as a dictionary that is ready for `json.dumps`."""
    return cast(Report, json.loads(report_text(position)))


def report_text(position: Position) -> str:
    """The core writes it all but the reason, whose words are in the catalogue."""
    reason = None
    if why := explain(position):
        reason = ReasonRecord(kind=why.kind, cards=list(map(str, why.cards)), text=str(why))
    return core.report(unwrap(position), json.dumps(reason))
