"""What the solver finds of a position, in words and as a record for JSON."""

from wish import Move, Position, analyze, explain, solve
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


def report(position: Position) -> dict[str, object]:
    outcome, rules = analyze(position), position.rules
    reason = None if outcome else explain(position)
    return {
        "board": position.to_text("line"),
        "deck": rules.deck,
        "spaces": rules.spaces,
        "winnable": outcome.winnable,
        "level": outcome.level,
        "chance": outcome.chance,
        "best_score": outcome.best_score,
        "reason": reason
        and {"kind": reason.kind, "cards": list(map(str, reason.cards)), "text": str(reason)},
        "moves": list(map(_move, solve(position).moves)) if outcome else [],
    }


def _move(move: Move) -> dict[str, object]:
    return {
        "notation": str(move),
        "card": str(move.card),
        "source": move.source,
        "target": move.target,
        "count": move.count,
    }
