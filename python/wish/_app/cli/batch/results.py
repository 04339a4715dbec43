"""Writes a batch's results and warnings, and counts them."""

import csv
import json
import re
import sys
from argparse import Namespace
from collections.abc import Callable
from warnings import WarningMessage

from wish import Position, WishError
from wish._app.cli.streams import print_warning
from wish._app.cli.verdict import verdict
from wish._app.internals import core, printable, report_text, unwrap

_CSV_HEADER = "line,name,board,winnable,moves_to_win,level,chance,best_score,moves,error"


class Results:
    """`doubts` is where the reader's warnings gather. `tick` is told of each line's number."""

    def __init__(
        self, options: Namespace, doubts: list[WarningMessage], tick: Callable[[int], None]
    ) -> None:
        self._options, self._doubts, self._tick = options, doubts, tick
        self.count = self.bad = self.first_bad = 0
        self._write_row = csv.writer(sys.stdout, lineterminator="\n").writerow
        if options.csv:
            self._write_row(_CSV_HEADER.split(","))

    def write_plain_boards(self, lines: list[str], start: int, number: int) -> int:
        """Has the core answer the lines from `start` for as long as it can. Returns how many."""
        options = self._options
        if not (options.csv or options.json):
            return 0
        text, count = core.answer_lines(
            lines, start, number, options.json, options.deck, options.spaces
        )
        if count:
            sys.stdout.write(text)
            self.count += count
            self._tick(number + count - 1)
        return count

    def write(
        self, number: int, found: Position | WishError, name: str = "", label: str | None = None
    ) -> None:
        """`name` is the deal's own, and `label` what a table calls it."""
        self.tell_doubts(number)
        name = printable(" ".join(label.split())) if label else name
        if isinstance(found, WishError):
            self.bad, self.first_bad = self.bad + 1, self.first_bad or number
        if self._options.json:
            head = json.dumps({"line": number, "name": label} if label else {"line": number})
            sys.stdout.write(f"{head[:-1]}, {_json(found)[1:]}\n")
        elif self._options.csv:
            self._write_row([number, _as_text(name), *_cells(found)])
        else:
            sys.stdout.write(f"{number}\t{name or '-'}\t{_words(found)}\n")
        self.count += 1
        self._tick(number)

    def tell_doubts(self, number: int) -> None:
        while self._doubts:
            self.warn(number, str(self._doubts.pop(0).message))

    def warn(self, number: int, message: str) -> None:
        print_warning(f"line {number}: {message}")


def _json(found: Position | WishError) -> str:
    return json.dumps({"error": str(found)}) if isinstance(found, WishError) else report_text(found)


def _cells(found: Position | WishError) -> list[str]:
    if isinstance(found, WishError):
        return [*[""] * 7, _as_text(str(found))]
    return [*core.csv_cells(unwrap(found)).split(","), ""]


def _words(found: Position | WishError) -> str:
    return f"Error: {found}" if isinstance(found, WishError) else " ".join(verdict(found).split())


def _as_text(cell: str) -> str:
    """A name or a message has the user's text, and a spreadsheet must not take that for a formula.

    One that splits at semicolons or tabs would start a cell after each of those too.
    """
    return re.sub(r"""(^|[;\t])(?=[\s"]*[-=+@])""", r"\1'", cell)
