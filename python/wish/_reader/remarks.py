"""Warns of words that were passed over, but could bear on the rule or the order of the cards.

No sentence is interpreted: one word from these lists is enough.
"""

import re
from collections import Counter
from collections.abc import Iterator

from wish._reader.findings import Reading, Table
from wish._reader.lines import Line
from wish._reader.messages import line_place, prefix
from wish._reader.spelling import IN_WORDS
from wish._reader.tokens import Token
from wish._shared.options import COLUMNS, SPACES

RULE_WORD = re.compile(
    r"""(?<![^\W\d_]) (?: king | space | gap | empt | vacan | (?:un|re)?fill | rule | variant | none
        | nothing | (?:k.)?runs?\b | sequence | group | carr[yi] | no-build | hole | reus
        | корол | пуст | пробел | правил(?!ь) | вариант | заполн | нич[её] | цепоч | последоват
        | групп | занима | дыр )""",
    re.IGNORECASE | re.VERBOSE,
)
_ORDER_WORD = re.compile(
    r"""(?<![^\W\d_]) (?: top(?:s|most)?\b | bottom | left | rightmost | revers | backward | upside
        | order | expos | buried | deepest | playable | movable | (?:first|last|free|open)\ card
        | inver | flip | mirror | переверн | перевёрн | зеркал
        | [св]?верх | [св]?ниж | [св]?низ | с?лев | справа | обратн | поряд | открыт
        | (?:перв|последн|свободн)\w+\ карт )""",
    re.IGNORECASE | re.VERBOSE,
)
# Cards in words, and the reason in our own JSON.
_NO_REMARK = re.compile(rf'{IN_WORDS} | "text":\ "[^"]*+"', re.IGNORECASE | re.VERBOSE)
_LONGEST_QUOTATION = 100
_SET_THE_RULE = f'to settle it, give "Spaces:" and one of {", ".join(SPACES)} with no other words'
_ORDER_APPLIED = (
    "each column taken to start with its buried card: if that is right, take the words out; "
    "if not, turn the columns round"
)


def doubtful_remarks(
    text: str, table: Table, reading: Reading, unsettled: str | None
) -> Iterator[str]:
    """`unsettled` is the rule that is applied for want of a plain statement."""
    stand_ins = Counter(
        gap.place for gap in _stand_ins(table, reading.form) if RULE_WORD.match(gap.text)
    )
    for number, line in enumerate(text.split("\n"), 1):
        if not (RULE_WORD.search(line) or _ORDER_WORD.search(line)):
            continue
        place = line_place(text, number)
        words = _NO_REMARK.sub(lambda found: " " * len(found[0]), line)
        if unsettled and (found := [*RULE_WORD.finditer(words)][stand_ins[place] :]):
            doubt = "was passed over" if unsettled == SPACES[0] else "leaves the rule in doubt"
            applied = f"spaces {unsettled!r} applied: {_SET_THE_RULE}"
            yield f"{prefix(place)}{quotation(line, found[0])} {doubt}, and {applied}"
        if not table.brackets_confirm(reading) and (word := _ORDER_WORD.search(words)):
            yield f"{prefix(place)}{quotation(line, word)} was passed over, and {_ORDER_APPLIED}"


def quotation(line: str, word: re.Match[str]) -> str:
    """The line, or of a long one the part around the word."""
    start = max(min(word.start() - _LONGEST_QUOTATION // 2, len(line) - _LONGEST_QUOTATION), 0)
    end = start + _LONGEST_QUOTATION
    return repr(("..." if start else "") + line[start:end].strip() + ("..." if line[end:] else ""))


def _stand_ins(table: Table, form: str) -> list[Token]:
    """Words such as "empty" that were read as no card, and so not passed over."""
    gaps = [gap for line in table.lines for gap in line.gaps if _stands_in(gap, line, form)]
    return gaps + table.scanned.empty_piles


def _stands_in(gap: Token, line: Line, form: str) -> bool:
    if line.after and line.is_one_phrase(gap, line.after[0]):
        return False
    if form == "rows":
        return line.kind == "cards" and len(line.slots) <= COLUMNS
    is_between_slashes = "/" in line.text and gap.text.lower() not in SPACES
    return line.kind != "other" and (is_between_slashes or not line.cards)
