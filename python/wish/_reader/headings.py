"""Reads the foundations and the free cells, with a heading or by their own look."""

import re
from collections.abc import Iterator
from typing import Literal

from wish._reader.messages import prefix
from wish._reader.spelling import suit_named
from wish._reader.tokens import Token, pile
from wish._shared.cards import NAMES
from wish._shared.errors import BoardError

Section = Literal["home", "cells"]

_HEADINGS: dict[str, Section] = {
    **dict.fromkeys(["foundation", "foundations", "founds", "home", "homecells"], "home"),
    **dict.fromkeys(["дом", "дома", "фундамент", "фундаменты", "база", "базы"], "home"),
    **dict.fromkeys(["freecell", "freecells", "free", "cell", "cells", "fc", "ячейки"], "cells"),
}
# "Foundations:", and "Foundation 2:".
_COLON = re.compile(r"""(?: \S{1,8}+)?? ?["']?[:=]""")


def take_sections(
    text: str, tokens: list[Token]
) -> tuple[list[Token], list[tuple[Section, list[Token]]]]:
    """The tokens before the first heading of a line, and each heading with its own."""
    sections: list[tuple[Section, list[Token]]] = []
    end = len(tokens)
    first_card = next((at for at, token in enumerate(tokens) if token.kind == "card"), end)
    is_prose = False
    for at in reversed(range(end)):
        section = _HEADINGS.get(tokens[at].text.lower().strip("*_"))
        # With no colon, "A♠ home" and "home after 2♣" are no headings.
        trails_cards = at + 1 == end and first_card < at
        if section and (_COLON.match(text, tokens[at].end) or not (is_prose or trails_cards)):
            sections.insert(0, (section, tokens[at + 1 : end]))
            end, is_prose = at, False
        else:
            is_prose = is_prose or _is_prose(tokens[at])
    rest = tokens[:end]
    if not any(map(_is_prose, rest)):
        if any(token.kind == "foundation" for token in rest):
            # In Freecell Solver's display, the free cells stand left of "H-0 C-0 D-0 S-0".
            tops = [token for token in rest if token.kind == "foundation"]
            refuse_occupied_cells(rest)
            return [], [("home", tops), *sections]
        if any(map(_is_bare_suit, rest)):
            return [], [("home", rest), *sections]
    return rest, sections


def _is_prose(token: Token) -> bool:
    is_word = token.kind == "word" and len(token.text) > 1 and token.text[0].isalpha()
    return is_word and suit_named(token.text) is None


def _is_bare_suit(token: Token) -> bool:
    """A letter alone may be the label of a column."""
    is_letter = len(token.text) == 1 and token.text.isalpha()
    return token.kind == "word" and not is_letter and suit_named(token.text) is not None


def cards_at_home(tokens: list[Token]) -> Iterator[Token]:
    """A foundation is given by its top card, by all its cards, or by its suit and top rank."""
    named = {token.card for token in tokens if token.kind == "card"}
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        if token.kind == "card":
            up_to_it = range(token.card % 4, token.card + 1, 4)
            yield token if token.card - 4 in named else token._replace(cards=up_to_it)
        elif token.kind in ("foundation", "typo"):
            yield token
        elif following and (cards := pile(token.text, following.text)):
            yield token._replace(cards=cards)


def refuse_occupied_cells(tokens: list[Token]) -> None:
    if held := [token for token in tokens if token.kind == "card"]:
        names = " ".join(NAMES[token.card] for token in held[:8])
        raise BoardError(
            f"{prefix(held[0].place)}a free cell is occupied ({names}), but Wish has none"
        )
