"""The BOARD argument: a deal number, a board in line form, a file, or standard input."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from wish._cli.arguments import chosen_rules, read_number
from wish._errors import WishError, printable
from wish._input import read_file, read_stream
from wish._position import Position, deal
from wish._reader import parse
from wish._reader.words import split_words


def read_board(options: Namespace) -> Position:
    number = read_number(options.board)
    if number is not None:
        return deal(number, chosen_rules(options))
    with board_text(options.board) as text:
        return parse(text, deck=options.deck, spaces=options.spaces)


@contextmanager
def board_text(board: str) -> Iterator[str]:
    """The text that the argument stands for. An error in reading it names where it came from."""
    if _is_written_out(board):
        yield board
        return
    try:
        yield read_stream(sys.stdin.buffer) if board == "-" else read_file(board)
    except WishError as error:
        source = "standard input" if board == "-" else printable(board)
        raise WishError(f"{source}: {error}") from None


def _is_written_out(board: str) -> bool:
    """A few cards are enough, so that a mistyped board is not reported as a missing file."""
    cards = sum(word.card is not None for word in split_words(board, "")[0])
    return (cards > 3 or "Foundations:" in board or not board) and not os.path.lexists(board)


def refuse_with_board(options: Namespace, *names: str) -> None:
    for name in names:
        if getattr(options, name) is not None:
            raise WishError(
                f"--{name} is for fresh deals: it cannot go with a deal number or board"
            )
