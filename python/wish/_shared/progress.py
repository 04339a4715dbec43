"""The progress bar of a long call."""

import os
import sys
import time
from contextlib import suppress
from typing import Any

# A call that ends sooner than this shows no bar.
_DELAY_SECONDS = 0.3
_SECONDS_A_DRAWING = 0.1
_BAR_WIDTH = 20


class ProgressBar:
    """Shows the rate and the time left, in a notebook or a terminal, and clears itself afterwards.

    In a terminal it redraws with a carriage return alone. That works on every console of Windows,
    wherever standard output goes.
    """

    def __init__(self) -> None:
        self._started = time.monotonic()
        self._next_drawing = _DELAY_SECONDS
        self._shown = ""
        self._notebook_output: Any = None

    def update(self, done: int, total: int | None) -> None:
        elapsed = time.monotonic() - self._started
        if elapsed >= self._next_drawing and (self._shown or done != total):
            self._next_drawing = elapsed + _SECONDS_A_DRAWING
            self._draw(_line(done, total, done / max(elapsed, 1e-9)))

    def close(self) -> None:
        if self._shown:
            self._draw("")

    def _draw(self, line: str) -> None:
        ipython = sys.modules.get("IPython")
        if ipython and hasattr(ipython.get_ipython(), "kernel"):
            if self._notebook_output is None:
                self._notebook_output = ipython.display.DisplayHandle()
                self._notebook_output.display({"text/plain": ""}, raw=True)
            self._notebook_output.update({"text/plain": line}, raw=True)
        elif sys.stderr and sys.stderr.isatty():
            # A line that wrapped could not be drawn over.
            line = line[: _terminal_width() - 1]
            # A terminal that has just closed must not cost the job its results.
            with suppress(OSError):
                print(f"\r{line:{len(self._shown)}}", end="\r", file=sys.stderr, flush=True)
        self._shown = line


def _line(done: int, total: int | None, speed: float) -> str:
    rate = f"{speed / 1e6:,.1f} million deals/s" if speed >= 1e6 else f"{speed:,.0f} deals/s"
    if not (total and done):
        return f"{done:,} done, {rate}"
    share = min(done / total, 1)
    minutes, seconds = divmod(round(max(total - done, 0) / speed), 60)
    bar = ("#" * int(share * _BAR_WIDTH)).ljust(_BAR_WIDTH, "-")
    return f"[{bar}] {int(100 * share)}% {rate} {minutes // 60}:{minutes % 60:02}:{seconds:02} left"


def _terminal_width() -> int:
    try:
        return os.get_terminal_size(sys.stderr.fileno()).columns or 80
    except OSError:
        return 80  # As in IDLE, whose window is no real terminal.
