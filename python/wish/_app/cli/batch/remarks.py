"""Refuses a comment or a passed-over column that bears on a deal's deck, rule or seed."""

import re
from argparse import Namespace
from functools import lru_cache
from typing import NamedTuple

from wish import Position, Rules, analyze, deal
from wish._app.choices import SPACES
from wish._app.cli.errors import InputError
from wish._app.internals import quoted

_SUMMARY = re.compile(r"# ([\d,]+) winnable of .* \((\w+) deck, spaces ([-\w]+)\)")
# For each topic: the words that raise it in a title or a comment, and those that do so in any cell.
_TOPICS = {
    "deck": (
        r"\bshort\b(?! list)|\bpack\b|(cards|карт):? 40$",
        r"\bdecks?\b|колод([аыуе]|ой)\b|\b40\W*(card|карт)|ace to ten|до десятки"
        r"|^(short|малая|короткая)$",
    ),
    "spaces": (
        r"space|empty|variant|\b(kings|gaps?|none)\b|(^|\ba )king\b|пуст|вариант|корол[ьия]",
        r"king.{0,15}run|\b(spaces|rules?|empty col)\b|правил[аоу]?м?\b|пуст\w+ (столб|колон)",
    ),
    "seed": (r"seed|\b(shuffles?|series|rng|random state|сид|зерно)\b", r"\bseed\W*\d"),
}
# What states a value beyond doubt: a whole cell, or the value beside its topic.
_VALUES = {
    ("deck", "short"): r"short deck|deck\W+(short|40)\b|(^|колода\W+)(short|малая|короткая|40)"
    r"( колода)?$",
    ("deck", "full"): r"full deck|deck\W+(full|52)\b|(^|колода\W+)(full|полная|52)( колода)?$",
    ("spaces", "king-run"): r"king.?run",
    ("spaces", "king"): r"((spaces|rules?)\W+|^)king\b(?!.?run)\W*$",
    ("spaces", "none"): r"spaces\W+none|^none$",
}
_LONGEST_REMARK = 2_000


class Remark(NamedTuple):
    place: str
    topic: str
    # None if the words only touch on the topic.
    value: str | None
    is_comment: bool


def read_comment(number: int, text: str) -> list[Remark]:
    place = f"line {number}: the comment {quoted(text)}"
    return [Remark(place, *it, True) for it in _claims(text, text.strip('#,;" '))] if text else []


def read_cell(title: str, cell: str) -> list[Remark]:
    # These two cells mean something only with their title: "Cards: 40", or "none" under no title.
    claims = _claims(f"{title} {cell}" if cell == "40" or not title else title, cell)
    return [
        Remark(f"the column {quoted(title)}, with {quoted(cell)},", *it, False) for it in claims
    ]


@lru_cache(256)
def _claims(title: str, words: str) -> list[tuple[str, str | None]]:
    title, words = (it[:_LONGEST_REMARK].lower().replace("_", " ") for it in (title, words))
    found: list[tuple[str, str | None]] = []
    for topic, (in_title, anywhere) in _TOPICS.items():
        stated = [it for it, sign in _VALUES.items() if it[0] == topic and re.search(sign, words)]
        if re.search(f"{in_title}|{anywhere}", title) or re.search(anywhere, words):
            found.append(stated[0] if len(stated) == 1 else (topic, None))
    # A cell of one word, such as "short" under "Variant", raises no doubt on other topics.
    return found if " " in words else [it for it in found if it[1]] or found


def check(remark: Remark, entry: str | Position, given: Namespace, number: int) -> None:
    place, topic, value, is_comment = remark
    # A board shows its own deck, and a seed can only belong to a bare number.
    name, position = (entry, deal(entry)) if isinstance(entry, str) else ("", entry)
    flag = f"give --{topic} {value or ''}".strip()
    fix = (
        f"{flag}, or take it out" if is_comment else f'give it the title "{topic}", or take it out'
    )
    if topic == "seed":
        matters, fix = name[:1].isdigit(), "write whole names, such as fair-7.123, or take it out"
    elif value:
        matters = value != getattr(position.rules, topic)
    # A flag settles a vague comment. It cannot settle a column, which may differ by row.
    elif is_comment and getattr(given, topic):
        matters = False
    else:
        matters = _rule_matters(position) if topic == "spaces" else bool(name)
    if matters:
        raise InputError(f"{place} may change the {topic} of the deal on line {number}: {fix}")


def _rule_matters(position: Position) -> bool:
    rules = (Rules(position.rules.deck, it) for it in SPACES)
    found = (analyze(Position(position.columns, position.foundations, it)) for it in rules)
    return len({(it.moves_to_win, it.chance, it.best_score) for it in found}) > 1


def check_summary(number: int, text: str, last: str | Position | None) -> bool:
    """Whether the text is a survey's summary. That speaks of the deals above it."""
    found = _SUMMARY.match(text)
    if found and found[1] != "0" and isinstance(last, str):
        rules = deal(last).rules
        if (rules.deck, rules.spaces) != (found[2], found[3]):
            fix = f"solve it again with --deck {found[2]} --spaces {found[3]}"
            raise InputError(f"line {number}: the survey above was under other rules: {fix}")
    return bool(found)
