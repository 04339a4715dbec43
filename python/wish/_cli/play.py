"""The verb `play`: opens a game, and feeds it the player's lines until they leave."""

import contextlib
import io
import signal
import sys
from argparse import Namespace
from pathlib import Path

from wish import Game, WishError, parse
from wish._cli.arguments import chosen_rules, read_number
from wish._cli.board import board_text, read_board, refuse_with_board
from wish._cli.screen import Screen
from wish._cli.sitting import Sitting
from wish._errors import printable
from wish._save import is_save, parse_save

_PROMPT = "> "
_LONGEST_LINE = 8192


def run(options: Namespace) -> None:
    sitting, screen = _open(options), Screen()
    _prepare_input(options)
    try:
        while not sitting.has_quit:
            screen.show(sitting.view())
            line = _read_line()
            if line is None:
                break
            sitting.obey(line)
    finally:
        # Whatever ends the game, the save comes before any output that could fail.
        note = sitting.keep()
        print("\n".join(["", *note]))


def _open(options: Namespace) -> Sitting:
    sitting = Sitting(options.level or "easy")
    if options.board is None:
        sitting.begin_fresh(chosen_rules(options), options.seed)
        return sitting
    refuse_with_board(options, "level", "seed")
    if (number := read_number(options.board)) is not None:
        sitting.begin_numbered(read_board(options), number)
        return sitting
    with board_text(options.board) as text:
        if not is_save(text):
            sitting.begin(Game(parse(text, deck=options.deck, spaces=options.spaces)), "your board")
            return sitting
        game = Game._restore(parse_save(text))
        for name in ("deck", "spaces"):
            asked, saved = getattr(options, name), getattr(game.start.rules, name)
            if asked not in (None, saved):
                raise WishError(f"the game was saved with --{name} {saved}, not {asked}")
    sitting.begin(game, "saved game", Path(options.board))
    return sitting


def _prepare_input(options: Namespace) -> None:
    if options.board == "-" and sys.stdout.isatty():
        # The board used up standard input, so the moves come from the terminal itself.
        with contextlib.suppress(OSError):
            sys.stdin = Path("/dev/tty").open(errors="replace")  # noqa: SIM115
    elif options.board != "-" and isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    if sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401  (gives `input` line editing)
    # A closed window or a shutdown should keep the game too.
    for name in ("SIGHUP", "SIGTERM"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))


def _read_line() -> str | None:
    if sys.stdin.isatty():
        try:
            return input(_PROMPT)
        except EOFError:
            return None
    line = sys.stdin.readline(_LONGEST_LINE)
    if not line:
        return None
    if len(line) == _LONGEST_LINE:
        raise WishError(
            f"a line of input is over {_LONGEST_LINE} characters: give one command a line"
        )
    # Echoed, so that the output of a piped game reads like one that was typed.
    print(_PROMPT + printable(line.strip()))
    return line
