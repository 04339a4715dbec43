"""`solve --batch`: one board or name a line in, one result a line out."""

import csv
import io
import json
import os
import re
import stat
import sys
import time
import warnings
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import cast

import wish
from wish import BoardError, BoardWarning, Position, Rules, WishError, analyze, deal, solve
from wish._app.cli.arguments import chosen_rules
from wish._app.cli.board import deal_name, from_source, is_comment, read_position
from wish._app.cli.line_stream import line_groups
from wish._app.cli.streams import print_warning
from wish._app.cli.verdict import verdict
from wish._app.internals import (
    InputError,
    ProgressBar,
    cause_of,
    kind_of,
    named_spaces,
    open_file,
    quoted,
)

# Takes a line's number, the name on it if any, and its position or what is wrong with it.
_Writer = Callable[[int, str, Position | WishError], object]

_CSV_HEADER = "line,name,board,winnable,moves_to_win,level,chance,best_score,moves,error"
_SURVEY_SUMMARY = re.compile(
    r"# [\d,]+ winnable of .* \((full|short) deck, spaces (king|king-run|none)\)"
)
_DECK = re.compile(r"\bdeck[ :=]{1,3}(full|short)\b")
_NAME_AND_RULE = re.compile(r"[-#.\w]+\d[\s,;]+[-\s\w:=]*\b(?:king|none|short)\b[-\s\w]*", re.I)
_LONGEST_COMMENT_READ = 2_000
_SECONDS_BETWEEN_FLUSHES = 0.1


def run(options: Namespace) -> None:
    try:
        with _opened(options.batch) as stream:
            count, bad, first_bad = _solve_lines(stream, options)
    except InputError as error:
        raise WishError(from_source(options.batch, cause_of(error))) from None
    if bad:
        summary = f"{bad:,} of {count:,} lines failed, the first at line {first_bad}"
        raise WishError(from_source(options.batch, summary))


@contextmanager
def _opened(name: str) -> Iterator[io.BufferedIOBase]:
    if name == "-":
        yield cast(io.BufferedIOBase, sys.stdin.buffer)
    else:
        with open_file(name) as stream:
            yield stream


def _solve_lines(stream: io.BufferedIOBase, options: Namespace) -> tuple[int, int, int]:
    """How many lines gave a result, how many of those an error, and the first such line."""
    write = _write_json if options.json else _csv_writer() if options.csv else _write_text
    # On one terminal, the results themselves show the progress.
    has_bar = sys.stderr.isatty() and not sys.stdout.isatty()
    status = os.fstat(stream.fileno()) if has_bar else None
    size = status.st_size if status and stat.S_ISREG(status.st_mode) else 0
    number = count = bad = first_bad = 0
    flush_at = 0.0
    with (
        closing(ProgressBar()) as bar,
        warnings.catch_warnings(record=True, action="always", category=BoardWarning) as doubts,
    ):
        for lines in line_groups(stream):
            expected = (number + len(lines)) * size // max(stream.tell(), 1) if size else None
            for line in lines:
                number += 1
                name, found = _read(line.strip(), options)
                while doubts:
                    print_warning(f"line {number}: {doubts.pop(0).message}")
                if found is None:
                    continue
                write(number, name, found)
                count += 1
                if isinstance(found, WishError):
                    bad, first_bad = bad + 1, first_bad or number
                if (now := time.monotonic()) > flush_at:
                    flush_at = now + _SECONDS_BETWEEN_FLUSHES
                    sys.stdout.flush()
                    if has_bar:
                        bar.update(number, expected)
            sys.stdout.flush()
    return count, bad, first_bad


def _read(line: str, options: Namespace) -> tuple[str, Position | WishError | None]:
    """The deal's name if it has one, and the position. None for a blank line or a comment."""
    try:
        if not line:
            return "", None
        if is_comment(line):
            _check_comment(line, _rules_applied_above(line, options))
            return "", None
        name, position = _read_entry(line, options)
        if comment := line.partition(" #")[2]:
            _check_comment(comment, position.rules)
        return name, position
    except WishError as error:
        return "", error


def _read_entry(line: str, options: Namespace) -> tuple[str, Position]:
    if len(line) < 100 and "/" not in line:
        if name := deal_name(line.partition(" #")[0].strip('" \t,;'), options):
            return name, deal(name)
        if len(line.split()) == 1 and len(line) < 40:
            raise WishError(f"{quoted(line)} is neither a board nor a name such as 24 or hard-7")
        if _NAME_AND_RULE.fullmatch(line):
            raise WishError(f"{quoted(line)}: a rule is part of the name, as in 24-short-king-run")
    try:
        return "", read_position(line, options)
    except BoardError as error:
        if kind_of(error) != "board.too_few":
            raise
        fix = "a batch takes a whole board on each line, as `deal --format line` writes it"
        raise BoardError(f"{error}; {fix}") from None


def _rules_applied_above(comment: str, options: Namespace) -> Rules:
    """A survey of shuffles lists names that carry their rules, unless a flag fills in a default."""
    if (found := _SURVEY_SUMMARY.match(comment)) and " shuffles " in comment:
        surveyed = Namespace(deck=options.deck or found[1], spaces=options.spaces or found[2])
        return chosen_rules(surveyed)
    return chosen_rules(options)


def _check_comment(comment: str, rules: Rules) -> None:
    """Bare numbers carry no rules, so a comment may be all that tells of the right ones."""
    if (found := _SURVEY_SUMMARY.match(comment)) and (found[1], found[2]) != (
        rules.deck,
        rules.spaces,
    ):
        flags = f"--deck {found[1]} --spaces {found[2]}"
        raise WishError(f"the survey above was under other rules: solve it again with {flags}")
    comment = comment[:_LONGEST_COMMENT_READ].lower()
    deck = _DECK.search(comment)
    for option, stated in ("deck", deck and deck[1]), ("spaces", named_spaces(comment)):
        if stated and stated != (applied := getattr(rules, option)):
            raise WishError(
                f"the comment says {option} {stated!r}, but {applied!r} is applied: "
                f"solve it again with --{option} {stated}"
            )


def _write_text(number: int, name: str, found: Position | WishError) -> None:
    result = f"Error: {found}" if isinstance(found, WishError) else " ".join(verdict(found).split())
    sys.stdout.write(f"{number}\t{name or '-'}\t{result}\n")


def _write_json(number: int, _: str, found: Position | WishError) -> None:
    record = {"error": str(found)} if isinstance(found, WishError) else wish.report(found)
    sys.stdout.write(json.dumps({"line": number, **record}) + "\n")


def _csv_writer() -> _Writer:
    write_row = csv.writer(sys.stdout, lineterminator="\n").writerow
    write_row(_CSV_HEADER.split(","))

    def write(number: int, name: str, found: Position | WishError) -> object:
        if isinstance(found, WishError):
            return write_row([number, *[""] * 8, _as_text(str(found))])
        outcome = analyze(found)
        moves = " ".join(map(str, solve(found).moves))
        facts = outcome.moves_to_win, outcome.level, outcome.chance, outcome.best_score
        board, winnable = found.to_text("line"), str(outcome.winnable).lower()
        return write_row([number, name, board, winnable, *facts, moves, ""])

    return write


def _as_text(cell: str) -> str:
    """A message may quote the user's text, and a spreadsheet must not take that for a formula.

    One that splits at semicolons or tabs would start a cell after each of those too.
    """
    return re.sub(r"""(^|[;\t])(?=[\s"]*[-=+@])""", r"\1'", cell)
