"""The command line: runs a verb, and turns what goes wrong into a message and an exit status."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from wish._cli.arguments import PROGRAM, make_parser
from wish._cli.streams import prepare_streams
from wish._errors import WishError

_BAD_INPUT, _INTERRUPTED = 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        try:
            options = make_parser().parse_args(argv)
            # Only the chosen verb is imported, so `solve` does not wait for rich.
            import_module(f"wish._cli.{options.verb}").run(options)
        finally:
            sys.stdout.flush()
    except WishError as error:
        print(f"{PROGRAM}: error: {error}", file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python flushes once more on its way out, and would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            print(f"{PROGRAM}: error: {error.strerror}", file=sys.stderr)
            return 1
    return 0
