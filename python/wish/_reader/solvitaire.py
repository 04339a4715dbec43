"""Finds the cards in a JSON deal of Solvitaire."""

import re

from wish._card import SPELLINGS
from wish._errors import BoardError, quoted
from wish._input import load_json
from wish._reader.headings import refuse_occupied_cells
from wish._reader.sheet import Line, Sheet, Word

_PILES = "tableau piles"
_COMMENT_OR_FENCE = re.compile(r"^ *+(#|//|```).*", re.MULTILINE)


def scan_json(text: str) -> Sheet | None:
    """None if the text is not JSON."""
    text = _COMMENT_OR_FENCE.sub("", text)
    if not re.match(r'\s*+(\{|\[\s*+[\[{"])', text):
        return None
    deal = load_json(text)
    if isinstance(deal, dict) and "turns" in deal:
        raise BoardError("this is a saved game, not a board: open it with `play` or `Game.load`")
    if not isinstance(deal, dict) or not isinstance(deal.get(_PILES), list):
        raise BoardError(f'a JSON deal needs the key "{_PILES}", with a list of columns')
    for key in ("spaces", "rules"):
        # Passing over it in silence would give the verdict for other rules.
        if key in deal:
            raise BoardError(f"a JSON deal cannot carry {quoted(key)}: give the rule as an option")
    refuse_occupied_cells(_words(deal.get("cells", []), '"cells"'))
    sheet = Sheet(lines_are="columns", home=_words(deal.get("foundations", []), '"foundations"'))
    for number, pile in enumerate(deal[_PILES], 1):
        words = _words(pile, f"pile {number}")
        sheet.lines.append(Line("cards" if words else "empty", f"pile {number}", words=words))
    return sheet


def _words(names: object, place: str) -> list[Word]:
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise BoardError(f'{place} must be a list of cards, such as ["AS", "10D"]')
    return [Word(name, SPELLINGS.get(name.strip().upper()), place) for name in names if name]
