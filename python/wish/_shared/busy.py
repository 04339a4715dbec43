"""Waits for a file that another program has open, as scanners and indexers do on Windows."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

_Result = TypeVar("_Result")
_LONGEST_WAIT = 3 if sys.platform == "win32" else 0


def when_free(action: Callable[[], _Result]) -> _Result:
    deadline = time.monotonic() + _LONGEST_WAIT
    while time.monotonic() < deadline:
        # Python tells a busy file from a forbidden one only in some calls.
        with suppress(PermissionError):
            return action()
        time.sleep(0.05)
    return action()
