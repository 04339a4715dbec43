"""The verb `solve`."""

import json
from argparse import Namespace
from collections.abc import Iterator

from wish import Move, Position, analyze, explain, solve
from wish._card import Card, face
from wish._cli.arguments import describe_rules
from wish._cli.board import read_board
from wish._cli.words import counted
from wish._rules import COLUMNS


def run(options: Namespace) -> None:
    position = read_board(options)
    print(json.dumps(_as_json(position)) if options.json else "\n".join(_as_lines(position)))


def _as_lines(position: Position) -> Iterator[str]:
    yield f"The board as read ({describe_rules(position.rules)}), exposed cards in brackets:"
    yield ""
    yield from _board(position)
    yield ""
    outcome = analyze(position)
    if not outcome:
        yield f"Lost. {explain(position)}"
    elif position.is_won:
        yield "Won: every card is home."
    else:
        moves = solve(position).moves
        length = counted(len(moves), "move")
        yield f"Winnable in {length}. Level: {outcome.level} (chance {outcome.chance:.3g})."
        yield ""
        for number, move in enumerate(moves, 1):
            yield f"{number:>3}. {move!s:<5} {move.describe()}"


def _board(position: Position) -> Iterator[str]:
    if home := [Card(count, suit) for suit, count in enumerate(position.foundations) if count]:
        yield f"Foundations: {' '.join(map(face, home))}"
    yield "".join(f"{number:>4}  " for number in range(1, COLUMNS + 1)).rstrip()
    cells = [
        [f"[{face(card)}]" if card is column[-1] else f"{face(card)} " for card in column]
        for column in position.columns
    ]
    for row in range(max(map(len, cells))):
        yield " ".join(f"{''.join(column[row : row + 1]):>5}" for column in cells).rstrip()


def _as_json(position: Position) -> dict[str, object]:
    outcome, reason = analyze(position), explain(position)
    return {
        "board": position.to_text("line"),
        "deck": position.rules.deck,
        "spaces": position.rules.spaces,
        "winnable": outcome.winnable,
        "level": outcome.level,
        "chance": outcome.chance,
        "best_score": outcome.best_score,
        "reason": reason
        and {"kind": reason.kind, "cards": list(map(str, reason.cards)), "text": str(reason)},
        "moves": [_move_as_json(move) for move in solve(position).moves],
    }


def _move_as_json(move: Move) -> dict[str, object]:
    return {
        "notation": str(move),
        "card": str(move.card),
        "source": move.source,
        "target": move.target,
        "count": move.count,
    }
