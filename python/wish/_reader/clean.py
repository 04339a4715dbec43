"""Takes out of a text what carries no meaning, and bounds the part that is split into tokens."""

import re
from itertools import islice

from wish._reader.messages import line_number, line_place, prefix
from wish._reader.spelling import CARD_SIGN
from wish._shared.errors import BoardError

SEVERAL_BOARDS = "give one board at a time, or one a line (`--format line`) to `solve --batch`"
CARDS_OF_SEVERAL = f"the cards are those of several boards: {SEVERAL_BOARDS}"
# A board with its solution takes 3,000 characters.
MOST_READ = 24_000
_MARGIN = 2_000

# A terminal's colours, and the tags that keep a board's spaces in a web page or a forum.
_MARKUP = re.compile(r"\x1b\[[0-9;]*+m|</?(?:pre|code)>|\[/?code\]")
_PLAINER = {
    # Byte-order and zero-width marks; a soft hyphen; DOS's end of file; the look of a suit.
    **dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\xad\x1a\ufe0e\ufe0f", ""),
    **dict.fromkeys(["\r\n", *"\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"], "\n"),
    # A word processor's hyphens, and its minus.
    **dict.fromkeys("\u2010\u2011\u2012\u2212", "-"),
}
_COMMENT = re.compile(r"#(?!\d).+")


def clean(text: str) -> str:
    text = _MARKUP.sub("", text)
    for written, plain in _PLAINER.items():
        text = text.replace(written, plain)
    if not text or text.isspace():
        raise BoardError("the input is empty")
    return text


def numbered_lines(text: str) -> enumerate[str]:
    """The lines of a short text, and of a long one those around its cards."""
    start, end = 0, len(text)
    if end > MOST_READ:
        text = _COMMENT.sub("#", text)
        signs = [sign.start() for sign in islice(CARD_SIGN.finditer(text), MOST_READ)] or [0]
        start, end = max(signs[0] - _MARGIN, 0), signs[-1] + _MARGIN
        if end - start > MOST_READ:
            first, last = (line_number(text, at) for at in (signs[0], signs[-1]))
            where = f"line {first} to line {last}" if last > first else line_place(text, first)
            raise BoardError(
                f"{prefix(where)}far more cards or text than one board; {SEVERAL_BOARDS}"
            )
    return enumerate(text[start:end].removesuffix("\n").split("\n"), line_number(text, start))
