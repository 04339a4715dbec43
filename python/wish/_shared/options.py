"""What users choose among, and the size of the table."""

import os

from wish._core import COLUMNS, DECKS, LEVELS, SPACES

__all__ = ["COLUMNS", "DECKS", "FORMS", "LAST_SEED", "LEVELS", "SPACES", "cores"]

FORMS = ("columns", "rows", "line", "json")
LAST_SEED = 2**64 - 1


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
