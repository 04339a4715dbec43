"""Makes the standard streams safe to use, with suit symbols too, in any locale."""

import codecs
import io
import locale
import os
import sys
from functools import partial
from typing import TextIO

from wish._app.choices import SUIT_LETTERS, SUIT_SYMBOLS


def prepare_streams() -> None:
    # A stream that the shell has closed is None.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    spell_suits(SUIT_LETTERS)
    # Python writes UTF-8 in the C locale, though the terminal has said that it knows only ASCII.
    is_ascii = codecs.lookup(locale.getencoding()).name == "ascii" and not _asks_for_utf8()
    encoding = "ascii" if is_ascii and "PYTHONIOENCODING" not in os.environ else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="wish-letters")


def redirect_as_utf8(*, with_mark: bool) -> None:
    """Turns standard output to UTF-8, unless it is a terminal, so that any name comes out whole.

    Excel reads a CSV file as UTF-8 only if it begins with a byte-order mark.
    """
    out = sys.stdout
    if isinstance(out, io.TextIOWrapper) and not out.isatty():
        out.reconfigure(encoding="utf-8", errors=out.errors)
        out.write("\ufeff" if with_mark else "")


def write_utf8(text: bytes) -> None:
    """Decoding a batch's results, only to encode them again, would take a third of its time."""
    out = sys.stdout
    if isinstance(out, io.TextIOWrapper) and out.encoding.startswith("utf-8"):
        out.flush()
        out.buffer.write(text if os.linesep == "\n" else text.replace(b"\n", b"\r\n"))
    else:
        out.write(text.decode())
    out.flush()


def discard(stream: TextIO) -> None:
    """Silences a stream that has failed, because Python flushes it once more on its way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def spell_suits(letters: str) -> None:
    """Sets what stands for the suit symbols on a stream that lacks them."""
    # The older Cyrillic encodings lack Russian punctuation too.
    stand_ins = dict(zip(SUIT_SYMBOLS + "«»—", letters + '""-', strict=True))
    codecs.register_error("wish-letters", partial(_write_letters, stand_ins))


def _asks_for_utf8() -> bool:
    """A locale that is not installed, as often over ssh, acts as C but still tells the encoding."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "")
    return "utf8" in name.lower().replace("-", "")


def _write_letters(stand_ins: dict[str, str], error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end]
    signs = (stand_ins.get(it) or it.encode("ascii", "backslashreplace").decode() for it in text)
    return "".join(signs), error.end
