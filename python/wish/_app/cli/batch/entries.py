"""Reads what a batch's line or cell holds: a name, a link, a board, a save, or a comment."""

import re
import warnings
from argparse import Namespace

from wish import BoardError, BoardWarning, Position, Rules, WishError, deal
from wish._app.cli.arguments import chosen_rules
from wish._app.cli.board import deal_name, is_comment, read_position, without_link
from wish._app.internals import kind_of, quoted, rule_remark, stated_spaces

_SURVEY_SUMMARY = re.compile(
    r"# [\d,]+ winnable of .* \((full|short) deck, spaces (king|king-run|none)\)"
)
_DECK = re.compile(r"\bdeck[ :=]{1,3}(full|short)\b")
_NAME_AND_RULE = re.compile(r"[-#.\w]+\d[\s,;]+[-\s\w:=]*\b(?:king|none|short)\b[-\s\w]*", re.I)
_ROUNDED = re.compile(r"\d\.\d+E\+\d+")
_LONGEST_COMMENT_READ = 2_000


def read_line(line: str, options: Namespace) -> tuple[str, Position] | None:
    """The deal's name if it has one, and the position. None for a blank line or a comment."""
    if not line:
        return None
    if is_comment(line):
        _check_comment(line, _rules_applied_above(line, options), may_warn=not options.spaces)
        return None
    name, position = read_entry(line, options)
    if comment := line.partition(" #")[2]:
        # The reader has warned of a board's comment already.
        _check_comment(comment, position.rules, may_warn=bool(name) and not options.spaces)
    return name, position


def read_entry(line: str, options: Namespace) -> tuple[str, Position]:
    line = without_link(line)
    if len(line) < 100 and "/" not in line:
        if name := deal_name(line.partition(" #")[0].strip('" \t,;'), options):
            if _ROUNDED.match(line):
                doubt = f"{quoted(line)} was taken for deal {name}, but may have been rounded"
                warnings.warn(f"{doubt}: save its cell as text", BoardWarning, stacklevel=1)
            return name, deal(name)
        if len(line.split()) == 1 and len(line) < 40:
            raise WishError(f"{quoted(line)} is neither a board nor a name such as 24 or hard-7")
        if _NAME_AND_RULE.fullmatch(line):
            raise WishError(f"{quoted(line)}: a rule is part of the name, as in 24-short-king-run")
    try:
        return "", read_position(line, options)
    except BoardError as error:
        if kind_of(error) not in ("board.too_few", "board.no_cards"):
            raise
        fix = (
            "a batch takes a name or a whole board on each line, as `deal --format line` writes it"
        )
        table = 'or a table with "deal" or "board" in its first line'
        raise BoardError(f"{error}; {fix}, {table}") from None


def _rules_applied_above(comment: str, options: Namespace) -> Rules:
    """A survey of shuffles lists names that carry their rules, unless a flag fills in a default."""
    if (found := _SURVEY_SUMMARY.match(comment)) and " shuffles " in comment:
        surveyed = Namespace(deck=options.deck or found[1], spaces=options.spaces or found[2])
        return chosen_rules(surveyed)
    return chosen_rules(options)


def _check_comment(comment: str, rules: Rules, may_warn: bool) -> None:
    """Bare numbers carry no rules, so a comment may be all that tells of the right ones."""
    if (found := _SURVEY_SUMMARY.match(comment)) and (found[1], found[2]) != (
        rules.deck,
        rules.spaces,
    ):
        flags = f"--deck {found[1]} --spaces {found[2]}"
        raise WishError(f"the survey above was under other rules: solve it again with {flags}")
    comment = comment[:_LONGEST_COMMENT_READ]
    deck, spaces = _DECK.search(comment.lower()), stated_spaces(comment.replace("#", " "))
    if may_warn and not spaces and (remark := rule_remark(comment)):
        message = f"{remark} was passed over, and spaces {rules.spaces!r} applied"
        warnings.warn(f"{message}: to settle it, give --spaces", BoardWarning, stacklevel=1)
    for option, stated in ("deck", deck and deck[1]), ("spaces", spaces):
        if stated and stated != (applied := getattr(rules, option)):
            raise WishError(
                f"the comment says {option} {stated!r}, but {applied!r} is applied: "
                f"solve it again with --{option} {stated}"
            )
