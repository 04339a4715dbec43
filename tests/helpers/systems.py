"""What differs among the systems that the tests run on."""

import shlex
import sys
from contextlib import suppress
from pathlib import Path

import pytest

IS_WINDOWS = sys.platform == "win32"


def windows_lacks(thing):
    return pytest.mark.skipif(IS_WINDOWS, reason=f"Windows lacks {thing}")


needs_sh = windows_lacks("a POSIX shell")
needs_terminal = windows_lacks("POSIX's pseudo-terminals and signals")


def split_command(command):
    """The words of a command that the program has printed for this system's shell."""
    return shlex.split(command.replace("\\", "\\\\") if IS_WINDOWS else command)


def make_link(name, target):
    with suppress(OSError):
        Path(name).symlink_to(target)
    if IS_WINDOWS and not Path(name).is_symlink():
        pytest.skip("Wine lacks symbolic links, as Windows does outside developer mode")
