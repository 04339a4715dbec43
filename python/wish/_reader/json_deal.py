"""Finds the cards in JSON: Solvitaire's deal, our own `solve --json`, or a list of lists."""

import json
import re
from collections import Counter

from wish._reader.clean import SEVERAL_BOARDS
from wish._reader.findings import Scan
from wish._reader.headings import cards_at_home, refuse_occupied_cells
from wish._reader.lines import Line, read_line
from wish._reader.messages import place_in, prefix
from wish._reader.scan import scan
from wish._reader.tokens import Token, split
from wish._shared.errors import BoardError
from wish._shared.words import quoted

_COLUMNS_KEYS = ("tableau piles", "tableau", "columns", "cascades")
_COMMENT_OR_QUOTE = re.compile(r"^ *+(?:(?:#|//(?!.*/)|```).*|[> ]++)", re.MULTILINE)
_START = re.compile(r"""\A\s*+(?:\{|\[\s*+\{)|\{\s{0,80}+["']|\[\s{0,80}+\[""")
_INNER_LIST = re.compile(r"\[([^][]*+)\]")
_ESCAPES = re.compile(r"(?:\\u[0-9a-fA-F]{4})++")
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]', re.DOTALL)
# A deal nests three deep, and the longest game has about 600 strings and brackets.
_DEPTH_LIMIT, _TOKEN_LIMIT = 8, 20_000
_MOST_ITEMS = 200
_LONGEST_ITEM = 40


def scan_json(text: str) -> Scan | None:
    """None if the text holds no JSON with a board in it."""
    if "{" not in text and "[" not in text:
        return None
    text = _COMMENT_OR_QUOTE.sub("", text)
    if not (found := _START.search(text)):
        return None
    start, end = found.start(), _end(text, found.start())
    # The text around it may give the foundations, and keeps its line numbers.
    around = scan(text[:start] + "\n" * text.count("\n", start, end) + text[end:])
    if _START.search(text, end):
        raise BoardError(f"there is more than one JSON value: {SEVERAL_BOARDS}")
    # The brackets are only a remark, if a board stands around them.
    if sum(len(line.cards) for line in around.lines if line.kind == "cards") > 20:
        return None
    document = "\n" * text.count("\n", 0, start) + text[start:end]
    if "{" not in found[0]:
        around.lines, around.shows_every_column = _lists(text[start + 1 : end]), True
        return around
    # As Python prints a dictionary.
    deal = _load(document if '"' in document else document.replace("'", '"'))
    if isinstance(deal, dict) and "turns" in deal:
        raise BoardError("this is a saved game, not a board: open it with `Game.load`")
    if isinstance(deal, dict) and isinstance(deal.get("board"), str):
        return scan(deal["board"])
    return _add_deal(deal, around)


def _end(text: str, start: int) -> int:
    """Where the brackets that open at `start` are closed, or else the end of the text."""
    depth = 0
    for count, token in enumerate(_STRING_OR_BRACKET.finditer(text, start)):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > _DEPTH_LIMIT or count > _TOKEN_LIMIT:
            place = place_in(text, token.start())
            fault = "nested deeper" if depth > _DEPTH_LIMIT else "far longer"
            raise BoardError(f"{prefix(place)}the JSON is {fault} than any deal or game")
        if depth <= 0:
            return token.end()
    return len(text)


def _load(text: str) -> object:
    try:
        # No number is used, and Python would refuse a very long integer.
        return json.loads(text, object_pairs_hook=_without_repeats, parse_int=float)
    except json.JSONDecodeError as error:
        raise BoardError(f"{prefix(place_in(text, error.pos))}broken JSON: {error.msg}") from None
    except RecursionError:
        raise BoardError("the JSON is nested deeper than any deal or game") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    for key, count in Counter(key for key, _ in pairs).most_common(1):
        if count > 1:
            raise BoardError(f"the JSON has the key {quoted(key)} twice")
    return dict(pairs)


def _lists(text: str) -> list[Line]:
    lines = []
    if len(text) > _MOST_ITEMS * _LONGEST_ITEM:
        raise BoardError(f"the JSON is far longer than one board; {SEVERAL_BOARDS}")
    if re.search(r"\[\s*+\[", text):
        raise BoardError(f"the JSON has lists of lists of lists: {SEVERAL_BOARDS}")
    for number, items in enumerate(_INNER_LIST.findall(_ESCAPES.sub(_unescaped, text)), 1):
        items, place = " ".join(items.split()), f"list {number}"
        lines.append(line := read_line(items, place, split(items, place)))
        line.kind, line.is_doubtful = "cards" if line.cards else "empty", False
    return lines


def _unescaped(escapes: re.Match[str]) -> str:
    return str(json.loads(f'"{escapes[0]}"'))


def _add_deal(deal: object, scanned: Scan) -> Scan:
    key = next((key for key in _COLUMNS_KEYS if isinstance(deal, dict) and key in deal), None)
    if not isinstance(deal, dict) or not isinstance(piles := deal.get(key), list):
        raise BoardError(f'a JSON deal needs the key "{_COLUMNS_KEYS[0]}", with a list of columns')
    refuse_occupied_cells(_tokens(deal.get("cells", []), '"cells"'))
    for key in ("foundations", "foundation"):
        home = deal.get(key, [])
        if isinstance(home, list) and all(isinstance(suit, list) for suit in home):
            home = [card for suit in home for card in suit]
        tokens = _tokens(home, f'"{key}"')
        # Solvitaire lists every card at home. Others give each suit's top card.
        suits = [token.card % 4 for token in tokens if token.cards]
        scanned.home += cards_at_home(tokens) if len(set(suits)) == len(suits) else tokens
    scanned.lines, scanned.direction, scanned.shows_every_column = [], "columns", True
    for number, pile in enumerate(piles[:_MOST_ITEMS], 1):
        tokens = _tokens(pile, place := f"pile {number}")
        scanned.lines.append(Line("cards" if tokens else "empty", place, slots=tokens))
    return scanned


def _tokens(names: object, place: str) -> list[Token]:
    if not isinstance(names, list) or not all(isinstance(name, str | None) for name in names):
        raise BoardError(f'{place} must be a list of cards, such as ["AS", "10D"]')
    if len(names) > _MOST_ITEMS:
        raise BoardError(f"{place} has {len(names)} items, more than a deck has cards")
    tokens = []
    for name in filter(None, names):
        found = split(name[:_LONGEST_ITEM], place)
        is_card = len(found) == 1 and found[0].kind == "card"
        tokens.append(found[0] if is_card else Token("typo", name, place))
    return tokens
