"""Reads what is not the columns: foundations, free cells, and the markers of rule and shape."""

import re

from wish._card import CARDS, RANK_SPELLINGS, SUIT_SPELLINGS, Card
from wish._errors import BoardError, WishError, check_choice
from wish._reader.sheet import Sheet, Word
from wish._reader.words import split_words
from wish._rules import SPACES

_HEADING = re.compile(
    r"""\b(?: (?P<home> foundations? | founds | home | дом )
            | (?P<cells> free\ ?cells? | free | cells | fc )
            | (?P<spaces> spaces (?=\ ?[:=]) )
            | (?P<lines> lines (?=\ ?[:=][\s,;"]*+(?:rows|columns)\b) )
        )\b (?P<colon> \ ?[:=] )?""",
    re.IGNORECASE | re.VERBOSE,
)
_SUIT_DASH_RANK = re.compile(r"(.)[-–](\w{0,2})")


def take_headings(text: str, place: str, sheet: Sheet) -> str:
    """Notes each heading of a line in the sheet. Returns the text before the first."""
    found = list(_HEADING.finditer(text))
    rest = text[: found[0].start()] if found else text
    for heading, following in zip(found, [*found[1:], None], strict=False):
        words, _ = split_words(text[heading.end() : following and following.start()], place)
        if heading["spaces"]:
            sheet.spaces = _setting("spaces", words, SPACES, sheet.spaces, place)
        elif heading["lines"]:
            sheet.lines_are = _setting("lines", words, ("rows", "columns"), sheet.lines_are, place)
        elif not heading["colon"] and any(len(word.text) > 4 or _is_prose(word) for word in words):
            continue
        elif heading["home"]:
            _add_foundations(words, sheet)
        else:
            refuse_occupied_cells(words)

    # Freecell Solver's display has no headings: the free cells stand left of "H-0 C-0 D-0 S-0".
    words, _ = split_words(rest, place) if "-" in rest else ([], [])
    foundations = [word for word in words if _suit_and_count(word)]
    if foundations and all(word.card is not None or _suit_and_count(word) for word in words):
        refuse_occupied_cells(words)
        _add_foundations(foundations, sheet)
        return ""
    return rest


def refuse_occupied_cells(words: list[Word]) -> None:
    if held := [word for word in words if word.card is not None]:
        names = " ".join(str(word.card) for word in held[:52])
        raise BoardError(f"{held[0].place}: a free cell is occupied ({names}), but Wish has none")


def _is_prose(word: Word) -> bool:
    return word.card is None and len(word.text) > 1 and word.text.isalpha()


def _setting(
    name: str, words: list[Word], choices: tuple[str, ...], earlier: str | None, place: str
) -> str:
    value = " ".join(word.text for word in words).lower()
    try:
        check_choice(name, value, choices)
    except WishError as error:
        raise BoardError(f"{place}: {error}") from None
    if earlier not in (None, value):
        raise BoardError(f"{place}: {name} is given as both {earlier!r} and {value!r}")
    return value


def _suit_and_count(word: Word) -> tuple[int, int] | None:
    """Reads "H-3". Here 0, like no rank at all, is an empty foundation."""
    found = _SUIT_DASH_RANK.fullmatch(word.text.upper())
    if not found or found[1] not in SUIT_SPELLINGS:
        return None
    count = {**RANK_SPELLINGS, "": 0, "0": 0, "11": 11, "12": 12, "13": 13}.get(found[2])
    return None if count is None else (SUIT_SPELLINGS[found[1]], count)


def _add_foundations(words: list[Word], sheet: Sheet) -> None:
    """A foundation is given by its top card, or by all of its cards."""
    sheet.has_foundations_line = True
    named = {word.card for word in words}
    for word in words:
        if word.card is not None:
            suit, count = int(word.card.suit), word.card.rank
            is_listed = count > 1 and Card(count - 1, suit) in named
            first = count if is_listed else 1
        elif found := _suit_and_count(word):
            (suit, count), first = found, 1
        else:
            # A count of nothing is no card, and anything else is an unknown one.
            sheet.home += [] if word.text == "0" else [word]
            continue
        cards = CARDS[4 * (first - 1) + suit : 4 * count : 4]
        sheet.home += [Word(word.text, card, word.place) for card in cards]
