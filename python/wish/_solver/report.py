"""All that the solver finds of a position, as plain data."""

import sys
from functools import cache

from wish._shared.hints import Deck, Level, LossKind, Spaces
from wish._shared.public import public
from wish._solver.analyze import Outcome, analyze
from wish._solver.explain import explain
from wish._values.move import Move
from wish._values.position import Position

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
    found, rules = analyze(position), position.rules
    line = [_move(move).copy() for move in found.best_line]
    return {
        "board": position.to_text("line"),
        "deck": rules.deck,
        "spaces": rules.spaces,
        **_outcome(found),
        "reason": None if found else _reason(position),
        "moves": line if found else [],
        "best_line": [move["notation"] for move in line],
        "options": [
            {**_move(move), **_outcome(after), "moves_to_win": after.moves_to_win}
            for move, after in found.options.items()
        ],
    }


def _reason(position: Position) -> ReasonRecord | None:
    if (why := explain(position)) is None:
        return None
    return {"kind": why.kind, "cards": list(map(str, why.cards)), "text": str(why)}


@cache
def _move(move: Move) -> MoveRecord:
    return MoveRecord(
        notation=str(move),
        card=str(move.card),
        source=move.source,
        target=move.target,
        count=move.count,
    )


def _outcome(it: Outcome) -> OutcomeRecord:
    return OutcomeRecord(
        winnable=it.winnable, level=it.level, chance=it.chance, best_score=it.best_score
    )
