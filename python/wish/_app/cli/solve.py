"""The verb `solve`."""

from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from itertools import zip_longest

from wish import Card, Position, Rules, WishError, analyze, careful_chance, decisions, solve
from wish._app.choices import SPACES
from wish._app.cli.board import read_board
from wish._app.internals import Phrase, core, unwrap


def run(options: Namespace) -> None:
    if (options.board is None) == (options.batch is None):
        raise WishError("give either a BOARD, or --batch and a FILE with one on each line")
    if options.csv and options.json:
        raise WishError("give --csv or --json, not both")
    if options.csv and options.batch is None:
        raise WishError("--csv needs --batch: put the boards or names in a file, one on each line")
    if options.column is not None and options.batch is None:
        raise WishError("--column needs --batch and a table")
    if options.batch is not None:
        from wish._app.cli import batch

        batch.run(options)
        return
    position = read_board(options)
    lines = [core.report_json(unwrap(position))] if options.json else _as_lines(position)
    print("\n".join(map(str, lines)))


def _as_lines(position: Position) -> Iterator[Phrase | str]:
    rules = position.rules
    yield Phrase("solve.board", rules=Phrase("rules", deck=rules.deck, spaces=rules.spaces))
    yield from ["", *_board(position), ""]
    yield core.verdict(unwrap(position))
    found = analyze(position)
    if not found:
        yield from _what_remains(position, found.best_score, len(found.best_line))
    elif not position.is_won:
        yield Phrase("solve.careful", chance=f"{careful_chance(position):.3g}")
        yield Phrase("solve.decisions", count=decisions(position))
    for number, move in enumerate(found.best_line, 1):
        if number == 1:
            yield ""
        yield f"{number:>3}. {move!s:<5} {move.describe(rules)}"


def _what_remains(lost: Position, best: int, moves: int) -> Iterator[Phrase]:
    deck = lost.rules.deck
    wins = [it for it in SPACES if solve(Position(lost.columns, lost.foundations, Rules(deck, it)))]
    if wins:
        yield Phrase("solve.other_rule", others=" or ".join(f"--spaces {it}" for it in wins))
    if moves:
        size = sum(map(len, lost.columns)) + sum(lost.foundations)
        yield Phrase("score.ahead", best=best, all=size, moves=Phrase("moves", count=moves))
    else:
        yield Phrase("solve.no_more" if best else "score.none")


def _board(position: Position) -> Iterator[str]:
    face = partial(core.face, language="en")
    if home := [Card(count, suit) for suit, count in enumerate(position.foundations) if count]:
        yield f"Foundations: {' '.join(map(face, home))}"
    yield "".join(f"{number:>4}  " for number in range(1, len(position.columns) + 1)).rstrip()
    cells = [
        [f"[{face(card)}]" if card is column[-1] else f"{face(card)} " for card in column]
        for column in position.columns
    ]
    # As in the `rows` form: a chat would lose a gap that is only spaces.
    heights = list(map(len, cells))
    is_deal = not home and heights == sorted(heights, reverse=True) and heights[0] - heights[-1] < 2
    for row in zip_longest(*cells, fillvalue="" if is_deal else "-- "):
        yield " ".join(f"{cell:>5}" for cell in row).rstrip()
