"""Splits a line into tokens, each with its place on the line."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from wish._reader import spelling

Kind = Literal[
    "card",
    "gap",  # A stand-in for no card: "--", "[]", "empty".
    "typo",  # Not a card, but meant as one: "1X", "H14", "Z♠".
    "foundation",  # "H-3".
    "slash",
    "word",
]
SEPARATOR = re.compile(r"[,;\t|│┃║/]")

_TOKEN = re.compile(
    rf"""(?P<gap> \[\ *+\] | \(\ *+\) )
       | (?P<slash> / )
       | (?P<words> {spelling.IN_WORDS} )
       | {spelling.GLYPH}
       | [^\s,;|│┃║/:="'`“”«»()\[\]{{}}\U0001f0a1-\U0001f0de]++""",
    re.VERBOSE | re.IGNORECASE,
)
_GAP = re.compile(r"[-–—_.·*]+|empty|none|null|nan|пусто|пуст|нет", re.IGNORECASE)
_TYPO = re.compile(r"\d\d?[^\W\d]|[^\W\d]\d\d?|.[♠-♧]|[♠-♧].|(?!OK|ОК)[A-ZА-Я]{2}|[CDHS]-\w\w?")
_FOUNDATION = re.compile(r"(.)[-–](\w{0,2})")
_PUNCTUATION = ".!?*_<>~"


class Token(NamedTuple):
    kind: Kind
    text: str
    # For messages: "line 3".
    place: str
    # Where it stands: in characters, and in cells between separators.
    start: int = 0
    end: int = 0
    cell: int = 0
    # The cards that it names: one, or all of a foundation's.
    cards: range = range(0)

    @property
    def card(self) -> int:
        return self.cards[0]


def widen_tabs(text: str) -> str:
    """Pads each tab to the width that it is shown with. It stays, as a separator."""
    *parts, last = text.split("\t")
    return "".join(f"{part}{' ' * (7 - len(part) % 8)}\t" for part in parts) + last


def split(text: str, place: str) -> list[Token]:
    tokens: list[Token] = []
    cell = counted_to = 0
    for found in _TOKEN.finditer(text):
        cell += len(SEPARATOR.findall(text, counted_to, found.start()))
        counted_to = found.start()
        for kind, start, word, cards in _read(found):
            tokens.append(Token(kind, word, place, start, start + len(word), cell, cards))
    return tokens


def _read(found: re.Match[str]) -> Iterator[tuple[Kind, int, str, range]]:
    word, start, none = found[0], found.start(), range(0)
    bare = word.strip(_PUNCTUATION)
    card = spelling.card_in_words(word) if found["words"] else spelling.card_in_signs(bare)
    if found["slash"]:
        yield "slash", start, word, none
    elif found["gap"] or _GAP.fullmatch(word):
        yield "gap", start, word, none
    elif pieces := spelling.run_of_cards(word):
        for piece in pieces:
            card = spelling.card_in_signs(piece)
            if card is None:
                yield "gap", start, piece, none
            else:
                yield "card", start, piece, _one(card)
            start += len(piece)
    elif card is not None:
        yield "card", start + word.index(bare), bare, _one(card)
    elif (dashed := _FOUNDATION.fullmatch(word)) and (home := pile(*dashed.groups())) is not None:
        yield "foundation", start, word, home
    else:
        yield "typo" if _TYPO.fullmatch(word) else "word", start, word, none


def pile(suit_word: str, rank_word: str) -> range | None:
    """The cards of a foundation that is given by its suit and its top rank."""
    suit, count = spelling.suit_named(suit_word), spelling.COUNTS.get(rank_word.upper())
    return None if suit is None or count is None else range(suit, 4 * count, 4)


def _one(card: int) -> range:
    return range(card, card + 1)
