"""Reads the player's lines, from a terminal or a pipe."""

import contextlib
import io
import sys
from pathlib import Path

from wish import WishError
from wish._app.internals import phrase, printable

_PROMPT = "> "
_LONGEST_LINE = 8192
# A file's name must reach the system as it was typed, whatever the locale makes of it.
_KEEP_BYTES = "surrogateescape"


def prepare_input(board_came_from_it: bool) -> None:
    if board_came_from_it and sys.stdout.isatty():
        # The board used up standard input, so the moves come from the terminal itself.
        with contextlib.suppress(OSError):
            sys.stdin = Path("/dev/tty").open(errors=_KEEP_BYTES)  # noqa: SIM115
    elif not board_came_from_it and isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors=_KEEP_BYTES)
    if sys.stdin.isatty():
        with contextlib.suppress(ImportError):
            _edit_lines()


def _edit_lines() -> None:
    import readline

    # In the C locale, or one that is not installed, it would take a Russian letter for Alt+P.
    if sys.platform != "win32" and "GNU" in (readline.__doc__ or ""):
        for setting in ("convert-meta off", "input-meta on", "output-meta on"):
            readline.parse_and_bind(f"set {setting}")


def read_line() -> str | None:
    if sys.stdin.isatty():
        try:
            return input(_PROMPT)
        except EOFError:
            return None
    line = sys.stdin.readline(_LONGEST_LINE)
    if not line:
        return None
    if len(line) == _LONGEST_LINE:
        raise WishError(phrase("play.long_line", limit=_LONGEST_LINE))
    # Echoed, so that the output of a piped game reads like one that was typed.
    print(_PROMPT + printable(line.strip()))
    return line
