"""Reads what a batch's line or cell holds: a name, a link, a board, a save, or a comment."""

import re
from argparse import Namespace
from contextlib import suppress

from wish import Position, WishError
from wish._app.cli.batch.remarks import Remark, check, check_summary, read_comment
from wish._app.cli.batch.results import Results
from wish._app.cli.errors import InputError
from wish._app.internals import core, quoted, wrap

# An empty line or row, Excel's note of its delimiter, or a comment. "#24" is a deal, "#," a title.
_NOTE = re.compile(r"""[\s,;"]*(sep=.?[\s,;"]*|\#(?![\d"]|\ ?[,;\t]).*)?""", re.DOTALL)
# With its thousands marked, or as pandas writes it if the column has an empty cell.
NUMBER = re.compile(r"#?(\d{1,3}(?:[,\s]\d{3})+|\d+)(?:\.00?)?")
_NAME = re.compile(r"daily|ms\d+|(easy|medium|hard|expert|any|fair)-\d|\d+-(short|full|king|none)")
_SCIENTIFIC = re.compile(r"\d(?:[.,](\d+)e\+?|e\+)(\d\d?)", re.I)


def is_note(line: str) -> bool:
    return bool(_NOTE.fullmatch(line))


def holds_a_board(text: str) -> bool:
    return text.count("/") >= 7 or bool(re.search(r"\[\s*\[|://\S*#\w", text))


def is_plainly_a_deal(text: str) -> bool:
    return holds_a_board(text) or bool(_NAME.match(text.lower()) and " " not in text)


def could_be_a_deal(text: str) -> bool:
    return bool(NUMBER.fullmatch(text) or _SCIENTIFIC.fullmatch(text)) or is_plainly_a_deal(text)


def read_entry(text: str, options: Namespace) -> str | Position:
    """A deal's shortest name, or else a position."""
    if len(text) < 100 and "/" not in text:
        text = text.partition(" #")[0]
        if "," in text.strip('" \t,;') and NUMBER.fullmatch(text.strip(" \t,;")):
            raise WishError(f"{quoted(text)} may be one number or cells: drop its commas")
    game, is_save = core.open(text, options.deck, options.spaces)
    return wrap(game.position) if is_save or not game.name else game.name


class Entries:
    """Hands each deal to the results, unless a comment above it could change the deal."""

    def __init__(self, options: Namespace, results: Results) -> None:
        self.options, self.results = options, results
        self._comments: dict[str, Remark] = {}
        self._last: str | Position | None = None

    def add_lines(self, lines: list[str], first: int) -> None:
        at = 0
        while at < len(lines):
            if not self._comments and (count := self.results.add_plain(lines, at, first + at)):
                at += count
                with suppress(WishError):
                    self._last = read_entry(lines[at - 1].strip(), self.options)
                continue
            if is_note(line := lines[at].strip()):
                self.add_comment(first + at, line)
            else:
                # The reader weighs a board's own comment.
                comment = "" if "/" in line else line.partition(" #")[2]
                self.add(first + at, line, self.options, read_comment(first + at, comment))
            at += 1

    def add_comment(self, number: int, text: str) -> None:
        if not check_summary(number, text, self._last):
            self._comments |= {it.topic: it for it in read_comment(number, text)}

    def add(
        self, number: int, text: str, rules: Namespace, remarks: list[Remark], label: str = ""
    ) -> None:
        try:
            self._last = entry = read_entry(text, rules)
            for remark in *self._comments.values(), *remarks:
                check(remark, entry, rules, number)
        except InputError:
            raise
        except WishError as error:
            self.results.add(number, error, label)
        else:
            self.results.add(number, entry, label)
