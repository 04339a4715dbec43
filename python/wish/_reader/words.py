"""Splits a line into words, and tells cards from the rest."""

import re

from wish._card import SPELLINGS
from wish._reader.sheet import Word

SEPARATOR = re.compile(r"[,;\t|│/]")
_WORD = re.compile(r"""[^\s,;|│/:"'`“”«»()\[\]]+""")
_GAP = re.compile(r"[-–—_.·*]+|empty|пусто", re.IGNORECASE)
# Not a card, but meant as one: "1X", "H12", "Z♠", "KX".
_NEAR_CARD = re.compile(r"\d\d?\D|\D\d\d?|.[♠-♧]|[♠-♧].|[A-ZА-Я]{2}")


def split_words(text: str, place: str) -> tuple[list[Word], list[Word]]:
    """The words of a line, and its stand-ins for no card."""
    words: list[Word] = []
    gaps: list[Word] = []
    cell = counted_to = 0
    for found, shown in zip(_WORD.finditer(text), _WORD.finditer(text.expandtabs()), strict=True):
        cell += len(SEPARATOR.findall(text, counted_to, found.start()))
        counted_to = found.end()
        word = Word(found[0], SPELLINGS.get(found[0].upper()), place, *shown.span(), cell)
        (gaps if _GAP.fullmatch(word.text) else words).append(word)
    return words, gaps


def looks_like_card(word: Word) -> bool:
    return word.card is not None or _NEAR_CARD.fullmatch(word.text) is not None


def mostly_cards(words: list[Word]) -> bool:
    """False for a title, even one with the word "as" in it."""
    has_card = any(word.card is not None for word in words)
    return has_card and 2 * sum(map(looks_like_card, words)) > len(words)
