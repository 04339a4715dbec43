"""Parts one line into its label, its cards and its remarks."""

import re
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from wish._reader.messages import prefix
from wish._reader.spelling import card_in_signs
from wish._reader.tokens import Token
from wish._shared.errors import BoardError
from wish._shared.options import COLUMNS

_LABEL = re.compile(
    r"""[\s,;|│"*]*+
        (?: \[(?P<initial>C)?(?P<bracketed>\d)\] :?
          | (?P<name>[^\W\d_]{0,12}+) [ _-]?\#? (?P<number>\d{1,2})? \ ?
            (?: \(\d{1,2} (?:\ [^\W\d_]{1,8})? \) \ ? )?  # "(4 cards)"
            (?P<colon>:)
          | (?P<word>[^\W\d_]{3,12}+)? [ _-]?\#? (?P<bare>\d{1,2}) [.)]? (?![^\s,;|│"=])
        )""",
    re.IGNORECASE | re.VERBOSE,
)
_DIRECTIONS = {
    **dict.fromkeys(["c", "col", "column", "cascade", "pile", "stack"], "columns"),
    **dict.fromkeys(["столбец", "колонка", "стопка"], "columns"),
    **dict.fromkeys(["r", "row", "ряд", "строка"], "rows"),
}
_ONE_DIGIT = re.compile(r"\D*+(\d)\D*+")
_MOVE = re.compile(r"[1-8](?:[1-8](?:v\w)?|h)")
_ARROW = re.compile("->|=>|→")
_RULE_LINE = re.compile(r"[-=_*~`─━═+]{3}|[-─+|]{5}")


class Label(NamedTuple):
    """What heads a line, such as "Column 3:", or a colon alone."""

    name: str = ""
    number: int | None = None
    colon: bool = False

    @property
    def style(self) -> tuple[str, bool]:
        """What the labels of one table share. Letters in turn are one style."""
        return "a" if len(self.name) == 1 else self.name, self.number is not None

    @property
    def direction(self) -> str | None:
        # In "A:" to "H:", the third is not short for "column".
        is_initial = len(self.name) == 1 and self.number is None
        return None if is_initial else _DIRECTIONS.get(self.name)


@dataclass
class Line:
    # "empty" is surely an empty column, and "blank" may be one. "other" is a title or a rule.
    kind: Literal["cards", "empty", "blank", "other"]
    place: str
    text: str = ""
    label: Label = field(default_factory=Label)
    # The cards and gaps that stand together, and the words before and after them.
    slots: list[Token] = field(default_factory=list)
    before: list[Token] = field(default_factory=list)
    after: list[Token] = field(default_factory=list)
    # It may be a remark or a list of moves, so the deck decides whether it is on the table.
    is_doubtful: bool = False
    is_moves: bool = False

    @property
    def cards(self) -> list[Token]:
        return [token for token in self.slots if token.kind == "card"]

    @property
    def gaps(self) -> list[Token]:
        return [token for token in self.slots if token.kind == "gap"]

    @property
    def every_slot(self) -> list[Token]:
        """For messages: also the cards beyond a word or two, and those words as unknown cards."""
        tokens = [*self.before, *self.slots, *self.after]
        at = [index for index, token in enumerate(tokens) if token.kind == "card"]
        words = [token for token in tokens[at[0] : at[-1]] if token.kind == "word"] if at else []
        is_remark = len(words) > 1 and all(word.text.isalpha() for word in words)
        if is_remark or not 0 < len(words) <= min(2, len(at) - 3):
            return self.slots
        return [token._replace(kind="typo") if token in words else token for token in tokens]

    @property
    def is_labelled(self) -> bool:
        return self.label != Label()

    @property
    def kind_as_remark(self) -> Literal["blank", "other"]:
        """An empty column may have a remark, after its label, its stand-in or its empty cells."""
        first = [*self.before, *self.slots, *self.after][0]
        is_stand_in = first.kind == "gap" and (first.text.isalpha() or len(first.text) < 3)
        return "blank" if self.is_labelled or is_stand_in or first.cell > 1 else "other"

    def is_one_phrase(self, left: Token, right: Token) -> bool:
        return self.text[left.end : right.start] == " "


def read_header(text: str, tokens: list[Token]) -> list[Token]:
    """The tokens that number the columns, if this line does that."""
    numbered = [token for token in tokens if any(map(str.isdigit, token.text))]
    if len(numbered) != COLUMNS:
        return []
    if text.upper().count("[C") < COLUMNS and any(token.kind == "card" for token in numbered):
        return []
    digits = "".join(found[1] for token in numbered if (found := _ONE_DIGIT.fullmatch(token.text)))
    if "".join(sorted(digits)) not in ("12345678", "01234567"):
        return []
    if list(digits) != sorted(digits):
        order = " ".join(digits)
        raise BoardError(
            f"{prefix(tokens[0].place)}the columns are numbered {order}: put them in order"
        )
    return numbered


def read_line(text: str, place: str, tokens: list[Token]) -> Line:
    label, tokens = _take_label(text, tokens)
    in_notation = all(_MOVE.fullmatch(token.text) for token in tokens)
    # "3D -> 4D" is a move, but "1 -> QC JH KH" is a column.
    has_arrows = 0 < sum(token.kind == "card" for token in tokens) <= 2 * len(_ARROW.findall(text))
    line = Line("cards", place, text, label, is_moves=in_notation and len(tokens) > 2)
    start, end = _find_slots(line, tokens := _mark_typos(text, tokens))
    line.before, line.slots, line.after = tokens[:start], tokens[start:end], tokens[end:]
    has_typos = any(token.kind == "typo" for token in line.slots)
    if not line.cards and (line.before or line.after or not has_typos):
        line.kind = _kind_without_cards(line)
    elif _is_sentence(line):
        line.kind = line.kind_as_remark
    has_odd_label = bool(label.name) and not label.direction
    has_words = bool(line.before or line.after) or bool(re.search(r"\w\.+\s*$", text))
    line.is_doubtful = in_notation or has_arrows or has_odd_label or has_words or not line.cards
    return line


def _take_label(text: str, tokens: list[Token]) -> tuple[Label, list[Token]]:
    found = _LABEL.match(text)
    if not found or card_in_signs(found["name"] or "") is not None:
        return Label(), tokens
    # The 2 of "2 of clubs" is no label.
    if any(token.start < found.end() < token.end for token in tokens[:3]):
        return Label(), tokens
    digits = found["bracketed"] or found["number"] or found["bare"]
    name = (found["name"] or found["word"] or ("column" if found["initial"] else "")).lower()
    label = Label(name, int(digits) if digits else None, colon=bool(found["colon"]))
    return label, [token for token in tokens if token.start >= found.end()]


def _mark_typos(text: str, tokens: list[Token]) -> list[Token]:
    """A word that stands between cards just as they do is meant as one."""
    marked = tokens.copy()
    for at, (left, word, right) in enumerate(zip(tokens, tokens[1:], tokens[2:], strict=False), 1):
        is_between = word.kind == "word" and left.kind == right.kind == "card"
        beyond = tokens[at - 2 : at - 1] + tokens[at + 2 : at + 3]
        is_in_list = any(token.kind == "card" for token in beyond)
        is_spaced_alike = text[left.end : word.start] == text[word.end : right.start]
        if is_between and is_in_list and is_spaced_alike:
            marked[at] = word._replace(kind="typo")
    return marked


def _find_slots(line: Line, tokens: list[Token]) -> tuple[int, int]:
    """The cards that open the line, if the rest is set off from them, or else the longest run."""
    runs, at = [], 0
    for is_slot, group in groupby(tokens, lambda token: token.kind not in ("word", "foundation")):
        run = list(group)
        if is_slot:
            runs.append((sum(token.kind == "card" for token in run), at, at + len(run)))
        at += len(run)
    if not runs:
        return 0, 0
    count, start, end = runs[0]
    opens_line = count > 0 and start == 0
    is_set_off = end < len(tokens) and not line.is_one_phrase(tokens[end - 1], tokens[end])
    if not (opens_line and is_set_off):
        _, start, end = max(runs, key=lambda run: run[0])
    return start, end


def _kind_without_cards(line: Line) -> Literal["empty", "blank", "other"]:
    if line.before or line.after:
        return line.kind_as_remark
    if len(line.slots) > 1 and not line.is_labelled:
        return "other"
    if line.is_labelled or any(token.text.isalpha() for token in line.slots):
        return "empty"
    return "other" if _RULE_LINE.search(line.text.replace("|", "")) else "blank"


def _is_sentence(line: Line) -> bool:
    """True of "Wish as dealt on Friday": a card or two amid words that are not set off."""
    neighbours = [(word, line.slots[0]) for word in line.before[-1:]]
    neighbours += [(line.slots[-1], word) for word in line.after[:1]]
    is_amid_words = any(line.is_one_phrase(*pair) for pair in neighbours)
    is_set_off = not all(line.is_one_phrase(*pair) for pair in pairwise(line.slots))
    is_few = len(line.cards) <= min(3, len(line.before + line.after))
    follows_label = line.is_labelled and not line.before
    return is_amid_words and is_few and not (is_set_off or follows_label)
