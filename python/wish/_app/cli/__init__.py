"""The command line: runs a verb, and turns what goes wrong into a message and an exit status."""

import errno
import sys
from collections.abc import Sequence
from importlib import import_module

from wish import WishError
from wish._app.cli.arguments import make_parser
from wish._app.cli.errors import TranslatedError
from wish._app.cli.streams import discard, prepare_streams
from wish._app.shell import PROGRAM

_BAD_INPUT, _INTERRUPTED = 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        try:
            options = make_parser().parse_args(argv)
            # Only the chosen verb is imported, so `solve` does not wait for rich.
            import_module(f"wish._app.cli.{options.verb}").run(options)
        finally:
            sys.stdout.flush()
    except WishError as error:
        label = "" if isinstance(error, TranslatedError) else "error: "
        print(f"{PROGRAM}: {label}{error}", file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        discard(sys.stdout)
        if not _is_closed_pipe(error):
            print(f"{PROGRAM}: error: {error.strerror or error}", file=sys.stderr)
            return 1
    return 0


def _is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (
        sys.platform == "win32" and error.errno == errno.EINVAL
    )
