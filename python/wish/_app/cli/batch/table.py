"""Reads a batch that is a table, as a spreadsheet or `--csv` writes one."""

import csv
import re
from argparse import Namespace
from collections.abc import Iterable
from typing import NamedTuple

from wish import Position, WishError
from wish._app.cli.batch.entries import read_entry
from wish._app.cli.batch.results import Results
from wish._app.cli.board import is_comment
from wish._app.internals import COLUMNS, DECKS, SPACES, quoted, rule_remark

# A row's position comes from the first of these that is filled.
_SOURCES = ("board", "deal", "name")
_OPTIONS = {"deck": DECKS, "spaces": SPACES}
_LIKE_A_SOURCE = re.compile("deal|board|card|seed|расклад|карт")
_RULE_OR_BOARD = re.compile(r"(spaces\W*)?(none|king.?run)|short|([^/]*/){7}.*", re.I | re.DOTALL)
_LONGEST_HEADER = 10_000


class Header(NamedTuple):
    titles: list[str]
    delimiter: str


def read_header(line: str) -> Header | None:
    # A board beside the word "deal" is still a board.
    if len(line) > _LONGEST_HEADER or line.count("/") >= COLUMNS - 1:
        return None
    # Tabs come first, so that a table of one column keeps its commas.
    headers = [
        Header([cell.strip().lower() for cell in cells], delimiter)
        for delimiter in "\t;,"
        for cells in csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    ]
    fitting = [header for header in headers if set(header.titles) & set(_SOURCES)]
    return max(fitting, key=lambda header: len(header.titles), default=None)


def solve_rows(
    header: Header, header_at: int, lines: Iterable[str], options: Namespace, results: Results
) -> None:
    ignored = {at: it for at, it in enumerate(header.titles) if it not in (*_SOURCES, *_OPTIONS)}

    def warn_of_column(at: int, number: int) -> None:
        fix = 'only "board", "deal", "name", "deck" and "spaces" are read'
        title = quoted(ignored.pop(at))
        results.warn(number, f"the column {title} was passed over, but may matter: {fix}")

    has_only_names = {"board", "deal"}.isdisjoint(header.titles)
    for at, title in list(ignored.items()):
        if rule_remark(title) or (has_only_names and _LIKE_A_SOURCE.search(title)):
            warn_of_column(at, header_at)
    # Strict, or else a stray quotation mark would swallow the later rows in silence.
    rows = csv.reader(
        (f"{line}\n" for line in lines),
        delimiter=header.delimiter,
        skipinitialspace=True,
        strict=True,
    )
    while True:
        number = header_at + rows.line_num + 1
        try:
            cells = [cell.strip() for cell in next(rows)]
        except StopIteration:
            return
        except csv.Error as error:
            last = header_at + rows.line_num
            span = "the row" if last == number else f"all to line {last}"
            fault = f"{span} cannot be parted into cells ({error}): look at its quotation marks"
            results.write(number, WishError(fault))
            continue
        if any(cells) and not (len(cells) == 1 and is_comment(cells[0])):
            if any(cells[len(header.titles) :]):
                results.warn(number, "the row has more cells than the header, so some may be split")
            for at, cell in enumerate(cells):
                if at in ignored and _RULE_OR_BOARD.fullmatch(cell):
                    warn_of_column(at, number)
            # Of columns with the same title, the first that is filled counts.
            filled = [pair for pair in zip(header.titles, cells, strict=False) if pair[1]]
            row = dict(reversed(filled))
            if any(title in _OPTIONS and cell != row[title] for title, cell in filled):
                results.warn(number, "the row gives a rule twice, and the first was applied")
            try:
                name, position = _read_row(row, options)
            except WishError as error:
                results.write(number, error, label=row.get("name"))
            else:
                results.write(number, position, name, row.get("name"))


def _read_row(row: dict[str, str], options: Namespace) -> tuple[str, Position]:
    rules = Namespace(deck=options.deck, spaces=options.spaces)
    for option, choices in _OPTIONS.items():
        if cell := row.get(option):
            choice, asked = re.sub("[ _]", "-", cell.lower()), getattr(options, option)
            if choice not in choices:
                raise WishError(
                    f"unknown {option} {quoted(cell)}: choose from {', '.join(choices)}"
                )
            if asked not in (None, choice):
                raise WishError(f"the row says {option} {choice!r}, but {asked!r} was asked for")
            setattr(rules, option, choice)
    for source in _SOURCES:
        if cell := row.get(source):
            # pandas writes numbers so, if their column has an empty cell.
            return read_entry(re.sub(r"\A(\d+)\.0\Z", r"\1", cell), rules)
    raise WishError("the row has no board, deal or name")
