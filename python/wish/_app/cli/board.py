"""The BOARD argument: a deal's number or name, a board in line form, a file, or standard input."""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from wish import BoardError, Game, Position, WishError, deal, parse
from wish._app.cli.arguments import read_number
from wish._game.facts import named_deal, named_game
from wish._game.save import is_save
from wish._shared.errors import printable, quoted
from wish._shared.reading import read_file, read_stream
from wish._shared.words import cause_of, phrase, quotation, with_cause, worded
from wish._shared.writing import refusal_phrase

# What may begin a name. The core decides; this only spares it every board and file.
_LIKE_A_NAME = re.compile(r"\s*(#|ms)?\d+(-[a-z-]+)?\s*|\s*[a-z]+(-[^/\\]*)?\s*", re.I | re.ASCII)
_LIKE_A_NUMBER = re.compile(r"[-+#]?\d[-+\d*^.,_ eE]*")
_CARD = re.compile(r"(?<!\w)(?:(?:1\d|\w)[CDHSТБЧП♠-♧]|[CDHS♠-♧](?:1\d|\w))(?!\w)", re.I)
_LONGEST_LIST_SEEN = 4_000


def open_board(options: Namespace) -> tuple[Game, str | None]:
    """The game that BOARD stands for, and its text if it is a saved one."""
    if named := _read_name(options):
        return named_game(*named), None
    with _board_text(options.board) as text:
        if not text.strip():
            raise worded(WishError, phrase("open.empty"))
        if is_save(text):
            return _load_game(text, options), text
        try:
            return Game(parse(text, deck=options.deck, spaces=options.spaces)), None
        except BoardError:
            if named := _only_name(text, options):
                return named_game(*named), None
            raise


def read_board(options: Namespace) -> Position:
    return open_board(options)[0].position


def read_position(text: str, options: Namespace) -> Position:
    if is_save(text):
        return _load_game(text, options).position
    return parse(text, deck=options.deck, spaces=options.spaces)


def _load_game(text: str, options: Namespace) -> Game:
    refuse_other_rules(game := Game.loads(text), options)
    return game


def _only_name(text: str, options: Namespace) -> tuple[str, Position] | None:
    """The deal, if a text that is no board holds its name and nothing else."""
    lines = [line.strip() for line in text.strip()[:_LONGEST_LIST_SEEN].splitlines()]
    entries = [line for line in lines if line and not is_comment(line)]
    if not entries or not all(map(_LIKE_A_NAME.fullmatch, entries[:3])):
        return None
    named = deal_named(entries[0], options)
    # Even a comment makes it a list, because it may state the rules, as a survey's does.
    if named and len(lines) > 1:
        raise WishError("this is a list of deals: give one name alone, or use `solve --batch`")
    return named


def is_comment(line: str) -> bool:
    """A "#" before a number is part of a deal's name."""
    return line.startswith("#") and not line[1:2].isdigit()


def _read_name(options: Namespace) -> tuple[str, Position] | None:
    """The deal's shortest name and the deal, if BOARD is a name. Only a number outranks a file."""
    if read_number(options.board) is None and os.path.lexists(options.board):
        return None
    return deal_named(options.board, options)


def deal_named(text: str, options: Namespace) -> tuple[str, Position] | None:
    """None if the text is not meant as a deal's number or name."""
    if (number := read_number(text)) is not None:
        _check_number(number, text)
        text = str(number)
    elif _LIKE_A_NUMBER.fullmatch(text.strip()) and not _LIKE_A_NAME.fullmatch(text):
        error = WishError(f"{quoted(text)} is not a deal number: give a whole one, 1 to 2**33-1")
        raise with_cause(error, phrase("name.number", text=quotation(text)))
    elif not _LIKE_A_NAME.fullmatch(text):
        return None
    try:
        return named_deal(text, options.deck, options.spaces)
    except WishError as error:
        if cause_of(error)[0] == "name.unknown":
            return None
        raise


def _check_number(number: int, text: str) -> None:
    try:
        deal(number)
    except WishError as error:
        raise with_cause(error, phrase("name.number", text=quotation(text))) from None


def refuse_other_rules(game: Game, options: Namespace) -> None:
    for option in ("deck", "spaces"):
        asked, saved = getattr(options, option), getattr(game.start.rules, option)
        if asked not in (None, saved):
            raise worded(WishError, phrase("open.rules", option=option, saved=saved, asked=asked))


def source_name(argument: str) -> str:
    return "standard input" if argument == "-" else printable(argument)


@contextmanager
def _board_text(board: str) -> Iterator[str]:
    """The text that the argument stands for. An error in reading it names where it came from."""
    if _is_written_out(board):
        yield board
        return
    try:
        yield read_stream(sys.stdin.buffer) if board == "-" else read_file(board)
    except WishError as error:
        cause = error._cause
        if not cause and isinstance(error.__cause__, OSError):
            cause = phrase("save.cannot_read", cause=refusal_phrase(error.__cause__))
        cause = cause and phrase("save.file", path=printable(board), cause=cause)
        raise with_cause(WishError(f"{source_name(board)}: {error}"), cause) from None


def _is_written_out(board: str) -> bool:
    """A few cards are enough, so that a mistyped board is not reported as a missing file."""
    is_board = len(_CARD.findall(board)) > 3 or "Foundations:" in board or "\n" in board
    return (is_board or not board) and not os.path.lexists(board)
