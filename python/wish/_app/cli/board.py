"""The BOARD argument: a file, standard input, or the text itself. The core says what a text is."""

import os
import sys
from argparse import Namespace
from pathlib import PurePath

from wish import Position, WishError
from wish._app.internals import Phrase, cause_of, core, in_file, read_text, wrap


def open_board(options: Namespace) -> tuple[core.Game, str | None]:
    """The game that BOARD stands for, and its text if it is a saved one."""
    board = options.board
    # A file called "hard-7" is read, but one called "24" is not.
    if (number := core.read_number(board)) is not None:
        return _open(str(number), options)
    if board != "-" and not os.path.lexists(board):
        try:
            return _open(board, options)
        except WishError as error:
            if not isinstance(cause := cause_of(error), Phrase) or cause.key != "open.neither":
                raise
        # With a folder or an extension it was meant as a file, and reading it gives the cause.
        if PurePath(board).stem == board or board.rpartition(".")[2].isdigit():
            raise WishError(Phrase("open.unknown", text=core.quotation(board)))
    try:
        text = read_text(sys.stdin.buffer if board == "-" else board, options.encoding)
        return _open(text, options)
    except WishError as error:
        raise WishError(from_source(board, cause_of(error))) from None


def _open(text: str, options: Namespace) -> tuple[core.Game, str | None]:
    game, is_save = core.open(text, options.deck, options.spaces)
    return game, text if is_save else None


def read_board(options: Namespace) -> Position:
    return wrap(open_board(options)[0].position)


def from_source(argument: str, cause: Phrase | str) -> Phrase:
    return (
        Phrase("file.standard_input", cause=cause) if argument == "-" else in_file(argument, cause)
    )
