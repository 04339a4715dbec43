"""All that the app takes from outside the public API. import-linter allows it no other way in.

It is the core's game, which the page plays too, and plumbing that the library also needs.
"""

from wish._shared import core
from wish._shared.cards import SUIT_LETTERS, SUIT_SYMBOLS
from wish._shared.errors import cause_of, kind_of
from wish._shared.options import COLUMNS, DECKS, FORMS, LAST_SEED, LEVELS, SPACES, cores
from wish._shared.progress import ProgressBar
from wish._shared.reading import (
    SIZE_LIMIT,
    InputError,
    check_text,
    in_file,
    open_file,
    read_file,
    read_stream,
    sniff_encoding,
    system_fault,
)
from wish._shared.words import (
    LANGUAGES,
    Catalogue,
    Phrase,
    catalogue,
    phrase,
    printable,
    quotation,
    quoted,
)
from wish._shared.writing import clear_drafts, is_write_protected, names_a_folder, write_atomically


def named_spaces(comment: str) -> str | None:
    """The rule that a batch's comment names. The reader is slow to load, so it waits till now."""
    from wish._reader import rule

    return rule.named_spaces(comment)
