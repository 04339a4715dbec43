"""The verb `solve`."""

import json
from argparse import Namespace
from collections.abc import Iterator

from wish import Card, Position, WishError, solve
from wish._app.cli.board import read_board
from wish._app.cli.report import report, verdict
from wish._app.internals import catalogue, phrase


def run(options: Namespace) -> None:
    if (options.board is None) == (options.batch is None):
        raise WishError("give either a BOARD, or --batch and a FILE with one on each line")
    if options.csv and (options.json or options.batch is None):
        raise WishError("--csv goes with --batch, and not with --json")
    if options.batch is not None:
        from wish._app.cli import batch

        batch.run(options)
        return
    position = read_board(options)
    print(json.dumps(report(position)) if options.json else "\n".join(_as_lines(position)))


def _as_lines(position: Position) -> Iterator[str]:
    say, rules = catalogue().say, position.rules
    yield say("solve.board", rules=phrase("rules", deck=rules.deck, spaces=rules.spaces))
    yield from ["", *_board(position), ""]
    yield verdict(position)
    for number, move in enumerate(solve(position).moves, 1):
        if number == 1:
            yield ""
        yield f"{number:>3}. {move!s:<5} {move.describe(rules)}"


def _board(position: Position) -> Iterator[str]:
    face = catalogue().faces.__getitem__
    if home := [Card(count, suit) for suit, count in enumerate(position.foundations) if count]:
        yield f"Foundations: {' '.join(map(face, home))}"
    yield "".join(f"{number:>4}  " for number in range(1, len(position.columns) + 1)).rstrip()
    cells = [
        [f"[{face(card)}]" if card is column[-1] else f"{face(card)} " for card in column]
        for column in position.columns
    ]
    for row in range(max(map(len, cells))):
        yield " ".join(f"{''.join(column[row : row + 1]):>5}" for column in cells).rstrip()
