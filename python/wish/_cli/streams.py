"""Makes the standard streams safe to use, with suit symbols too, in any locale."""

import codecs
import io
import locale
import os
import sys

from wish._card import SUIT_LETTERS, SUIT_SYMBOLS

_AS_LETTERS = str.maketrans(SUIT_SYMBOLS, SUIT_LETTERS)


def prepare_streams() -> None:
    # A stream that the shell has closed is None.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    codecs.register_error("wish-letters", _write_letters)
    # Python writes UTF-8 in the C locale, though the terminal has said that it knows only ASCII.
    is_ascii = codecs.lookup(locale.getencoding()).name == "ascii"
    encoding = "ascii" if is_ascii and "PYTHONIOENCODING" not in os.environ else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="wish-letters")


def _write_letters(error: UnicodeError) -> tuple[bytes, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(_AS_LETTERS)
    return text.encode("ascii", "backslashreplace"), error.end
