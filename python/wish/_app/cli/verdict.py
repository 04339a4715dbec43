"""What the solver finds of a position, in words."""

from wish import Position, analyze, explain
from wish._app.internals import catalogue, phrase


def verdict(position: Position) -> str:
    say = catalogue().say
    if reason := explain(position):
        return say("solve.lost", reason=str(reason))
    if position.is_won:
        return say("solve.won")
    outcome = analyze(position)
    length, chance = phrase("moves", count=outcome.moves_to_win), f"{outcome.chance:.3g}"
    return say("solve.winnable", moves=length, level=outcome.level, chance=chance)
