"""From a word to the cards that it spells. A card is its index, 4 * (rank - 1) + suit."""

import re

from wish._shared import core

RANK_SPELLINGS = {sign: rank for rank, signs in enumerate(core.RANK_SPELLINGS, 1) for sign in signs}
SUIT_SPELLINGS = {sign: suit for suit, signs in enumerate(core.SUIT_SPELLINGS) for sign in signs}

# Each is a pattern. The Russian ones have the endings of a card's name and of plain speech.
_RANK_WORDS = (
    *("ace|туз", "two|deuce|двойка", "three|тройка", "four|четв[её]рка", "five|пят[её]рка"),
    *("six|шест[её]рка", "seven|сем[её]рка", "eight|восьм[её]рка", "nine|девятка", "ten|десятка"),
    *("jack|knave|валет", "queen|дама", "king|король"),
)
_SUIT_WORDS = (
    "clubs?|треф[аы]?|крест(?:ей|и)?",
    "diamonds?|буб(?:[её]н|ей|н[аы]|и|новых)",
    "hearts?|черв(?:ей|[аиы])?",
    "spades?|пик(?:[аи]|ей)?",
)
_SUIT_ADJECTIVES = ("трефов|крестов", "бубнов", "червов|червонн", "пиков")
_RANK_SIGN = "|".join(sorted(RANK_SPELLINGS, key=len, reverse=True))
_SUIT_SIGN = f"[{''.join(SUIT_SPELLINGS)}]"
_RANK, _SUIT = "|".join(_RANK_WORDS), "|".join(_SUIT_WORDS)
_ADJECTIVE = f"(?:{'|'.join(_SUIT_ADJECTIVES)})(?:ый|ая)"

IN_WORDS = rf"""(?: (?:{_RANK}|{_RANK_SIGN}) [ _-]?+ (?:of[ _-]?+)?+ (?:{_SUIT})
                  | (?:{_RANK}) [ _-]?+ (?:of[ _-]?+)?+ [♠-♧]
                  | (?:{_SUIT}|{_ADJECTIVE}) [ _-] (?:{_RANK})
                ) (?![^\W_])"""
GLYPH = "[\U0001f0a1-\U0001f0de]"
# What surely belongs to a board, quick to find in a long text. "as" is not sure.
CARD_SIGN = re.compile(
    rf"{GLYPH}|[♠-♧]|\d[CDHScdhsтбчп]\b|\b[CDHS]-?\d|\b[AJQKT][CDHS]\b|[Ss]pades|пик\b|oundation"
)

_GLYPHS = {
    # Unicode has a knight between the jack and the queen.
    chr(first + rank + (rank > 10)): 4 * rank + suit
    for suit, first in enumerate((0x1F0D1, 0x1F0C1, 0x1F0B1, 0x1F0A1))
    for rank in range(13)
}
_CARDS = _GLYPHS | {
    text: 4 * (rank - 1) + suit
    for rank_sign, rank in RANK_SPELLINGS.items()
    for suit_sign, suit in SUIT_SPELLINGS.items()
    for text in (rank_sign + suit_sign, suit_sign + rank_sign)
}
_RANK_NAMED = re.compile("|".join(f"({word})" for word in _RANK_WORDS), re.IGNORECASE)
_SUIT_NAMED = re.compile(
    "|".join(f"({a}|{b})" for a, b in zip(_SUIT_ADJECTIVES, _SUIT_WORDS, strict=True)), re.I
)
_RUN_PIECES = [
    re.compile(rf"{card}|--|__|\.\.", re.IGNORECASE)
    for card in (f"(?:{_RANK_SIGN}){_SUIT_SIGN}", f"{_SUIT_SIGN}(?:{_RANK_SIGN})")
]
# How many cards a foundation has, by its top rank. Here 0 is none, and not a ten.
COUNTS = RANK_SPELLINGS | {"": 0, "0": 0}


def card_in_signs(word: str) -> int | None:
    """Reads "TD", "d10", "Дп" or a glyph."""
    return _CARDS.get(word.upper())


def card_in_words(words: str) -> int | None:
    """Reads what `IN_WORDS` matched."""
    named, sign = _RANK_NAMED.search(words), re.match(_RANK_SIGN, words.upper())
    rank = named.lastindex if named else sign and RANK_SPELLINGS[sign[0]]
    suit = SUIT_SPELLINGS.get(words[-1]) if not words[-1].isalpha() else None
    if found := _SUIT_NAMED.search(words):
        suit = (found.lastindex or 0) - 1
    # Some letters, as the Turkish İ, match in either case but have no upper case in our tables.
    return 4 * (rank - 1) + suit if rank and suit is not None else None


def suit_named(word: str) -> int | None:
    """Reads "♦", "D" or "diamonds"."""
    found = _SUIT_NAMED.fullmatch(word)
    return (found.lastindex or 0) - 1 if found else SUIT_SPELLINGS.get(word.upper())


def run_of_cards(word: str) -> list[str]:
    """The cards and gaps of "Q♣9♠--J♣". Lower-case letters alone are a word, such as "asks"."""
    if len(word) > 3 and (word.isupper() or not word.isalpha()):
        for piece in _RUN_PIECES:
            if piece.match(word) and "".join(pieces := piece.findall(word)) == word:
                return pieces
    return []
