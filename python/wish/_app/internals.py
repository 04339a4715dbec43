"""All that the app takes from outside the public API. import-linter allows it no other way in.

It is the core's game and words, which the page has too, and plumbing that the library also needs.
"""

from wish._core import Phrase, printable, quoted
from wish._shared import core
from wish._shared.busy import when_free
from wish._shared.errors import cause_of
from wish._shared.options import cores
from wish._shared.progress import ProgressBar
from wish._shared.reading import encoding_of, encoding_of_row, in_file, open_file, read_text
from wish._shared.writing import is_write_protected, write_atomically
from wish._values.position import unwrap, wrap


def wilson_interval(won: int, deals: int) -> tuple[float, float]:
    from wish._bulk.survey import wilson_interval  # Here, because it is slow to load.

    return wilson_interval(won, deals)
