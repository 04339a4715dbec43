"""Freecell Solver, set up to play Wish. The tests and the benchmarks share this."""

import ctypes
import ctypes.util
import os
import shutil
import subprocess

import pytest

import wish
from wish._app.bench.timing import Job
from wish._app.bench.workloads import each

_LIBRARY = ctypes.util.find_library("freecell-solver")

needs_peer = pytest.mark.skipif(
    not (_LIBRARY and shutil.which("fc-solve")) and not os.environ.get("CI"),
    reason="needs Freecell Solver: apt-get install freecell-solver-bin libfreecell-solver-dev",
)


def flags(spaces="king"):
    takes = "none" if spaces == "none" else "kings"
    common = f"--freecells-num 0 --sequences-are-built-by suit --empty-stacks-filled-by {takes}"
    # Unlimited moves are looser than king-run: they can confirm a win, and no more.
    if spaces == "king-run":
        return [*common.split(), "--sequence-move", "unlimited"]
    # The quickest search found that loses no winner.
    return [*common.split(), "-to", "AB", "-sp", "r:tf"]


def board(position):
    """The peer has no short deck, so it gets the same game from four to king."""
    if position.rules.deck == "short":
        columns = [[int(card) + 12 for card in column] for column in position.columns]
        position = wish.Position(columns, [count + 3 for count in position.foundations])
    return f"{position}\n"


class Solver:
    """The library, in process."""

    def __init__(self, spaces="king"):
        self.library = ctypes.CDLL(_LIBRARY)
        self.library.freecell_solver_user_alloc.restype = ctypes.c_void_p
        self.handle = ctypes.c_void_p(self.library.freecell_solver_user_alloc())
        words = [word.encode() for word in flags(spaces)]
        known, error, last = (ctypes.c_char_p * 1)(), ctypes.c_char_p(), ctypes.c_int()
        status = self.library.freecell_solver_user_cmd_line_parse_args(
            self.handle,
            len(words),
            (ctypes.c_char_p * len(words))(*words),
            0,
            known,
            None,
            None,
            ctypes.byref(error),
            ctypes.byref(last),
        )
        assert (status, last.value) == (0, len(words)), error.value

    def wins(self, text: bytes):
        self.library.freecell_solver_user_recycle(self.handle)
        status = self.library.freecell_solver_user_solve_board(self.handle, text)
        assert status in (0, 1), f"neither solved nor unsolvable: status {status}"
        return status == 0


def solving(positions):
    """The library in process, on boards written out beforehand."""
    return each(Solver().wins, [board(position).encode() for position in positions])


def surveying(numbers):
    bounds = map(str, (numbers[0], numbers[-1], 10**9))
    command = ["freecell-solver-range-parallel-solve", *bounds, *flags()]
    return Job(len(numbers), lambda: subprocess.check_call(command, stdout=subprocess.DEVNULL))
