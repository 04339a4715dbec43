"""Puts the header, the table and the game's answer on one screen."""

import os
import shutil
import sys
import textwrap
from collections.abc import Iterator
from operator import methodcaller

from rich.console import Console
from rich.text import Text

from wish import Position, Rules
from wish._app.internals import Phrase
from wish._app.terminal.drawing import draw_table
from wish._app.terminal.flow import Flow

_WIDTH = 79
# The prompt, and the line that Enter moves to.
_ROWS_FOR_TYPING = 2
_SHORTEST_PAGE = 4


class _Console(Console):
    def on_broken_pipe(self) -> None:
        # rich would exit with status 1.
        raise BrokenPipeError


class Screen:
    """Redraws in place on a terminal. Elsewhere it prints the table only when that has changed."""

    def __init__(self, language: str) -> None:
        self._console, self._language = _Console(), language
        self._in_place = self._console.is_terminal and not self._console.is_dumb_terminal
        self._shown: tuple[str, Position | None] | None = None
        # The part of the answer that did not fit.
        self._unread: list[Text] = []

    @property
    def has_more(self) -> bool:
        return bool(self._unread)

    def show(self, flow: Flow) -> None:
        answer = [_help(flow.position.rules)] if flow.wants_help else flow.answer
        # As `Text`, what the player typed is never read as markup.
        lines = [Text(line) for said in answer for line in self._wrap(said)]
        if self._in_place:
            self._unread = lines
            self.show_more(flow)
            return
        state = self._title(flow), None if flow.wants_help else flow.position
        for line in [*(self._top(flow) if state != self._shown else []), *lines]:
            line.rstrip()
            self._print(line)
        self._shown = state

    def show_more(self, flow: Flow) -> None:
        """The table, and under it as much of the unread answer as fits."""
        answer, room = self._unread, self._console.height - _ROWS_FOR_TYPING
        for top in self._tops(flow):
            if self._height(top + answer) <= room:
                break
        left, self._unread = room - self._height(top), []
        if _SHORTEST_PAGE <= left < self._height(answer):
            count = max(n for n in range(len(answer)) if self._height(answer[:n]) < left) or 1
            answer, self._unread = answer[:count], answer[count:]
            if self.has_more:
                answer.append(Text(Phrase("play.more").tell(self._language), "dim"))
        self._clear()
        for line in top + answer:
            self._print(line)

    def _clear(self) -> None:
        if self._console.legacy_windows and sys.stdout.isatty():
            # rich's own does nothing there: https://github.com/Textualize/rich/issues/3107
            os.system("cls")
        else:
            self._console.clear()

    def _print(self, line: Text) -> None:
        # The terminal wraps a long command so that it can still be copied; rich would break it.
        self._console.print(line, soft_wrap=True)

    def _height(self, lines: list[Text]) -> int:
        columns = _columns()
        return sum(max(1, -(-line.cell_len // columns)) for line in lines)

    def _tops(self, flow: Flow) -> Iterator[list[Text]]:
        """Versions of the header and the table, from the roomiest to the most compact."""
        yield self._top(flow)
        for tallest in range(max(map(len, flow.position.columns)), -1, -1):
            yield [line for line in self._top(flow, tallest) if line.plain]

    def _top(self, flow: Flow, tallest: int | None = None) -> list[Text]:
        if flow.wants_help:
            return []
        table = draw_table(flow.position, flow.marked, self._language, tallest)
        return [Text(self._title(flow), "bold"), Text(), *table, Text()]

    @property
    def _width(self) -> int:
        return max(20, min(_WIDTH, _columns() - 1)) if self._in_place else _WIDTH

    def _title(self, flow: Flow) -> str:
        """The fullest form that fits one line. A name tells the rules by itself."""
        tell, rules = methodcaller("tell", self._language), flow.position.rules
        moves = Phrase("moves", count=flow.game.own_moves(flow.played))
        facts = [Phrase("title.named", name=flow.game.name) if flow.game.name else flow.kind]
        if not flow.game.name and rules != Rules():
            facts.append(Phrase("rules", deck=rules.deck, spaces=rules.spaces))
        auto = [Phrase("title.auto")] if flow.game.auto else []
        full = ", ".join(map(tell, [*facts, Phrase("title.played", moves=moves), *auto]))
        deal = flow.game.name or tell(facts[-1])
        forms = tell(Phrase("title", facts=full)), ", ".join([deal, *map(tell, [moves, *auto])])
        return next((form for form in forms if len(form) <= self._width), deal)

    def _wrap(self, said: Phrase) -> Iterator[str]:
        command = said.field("command")
        for line in said.tell(self._language).split("\n"):
            if isinstance(command, str) and command in line:
                yield line
                continue
            # What the terminal cannot show is spelled out, and takes more room.
            encoding = sys.stdout.encoding or "utf-8"
            shown = line.encode(encoding, sys.stdout.errors or "replace").decode(encoding)
            indent = "    " if line.startswith(" ") else ""
            yield from textwrap.wrap(
                shown,
                self._width,
                subsequent_indent=indent,
                break_long_words=False,
                break_on_hyphens=False,
            ) or [""]


def _columns() -> int:
    """The terminal's width. rich reports less on the classic console of Windows."""
    return shutil.get_terminal_size().columns


def _help(rules: Rules) -> Phrase:
    goal = Phrase("help.goal", deck=rules.deck)
    spaces = Phrase("help.spaces", deck=rules.deck, spaces=rules.spaces)
    return Phrase("help", goal=goal, spaces=spaces)
