"""What the steps hand on: a text's lines, those that hold one deck, and a grammar's reading."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from wish._reader.deck import DECK_CARDS, count_foundations
from wish._reader.headings import Section
from wish._reader.lines import Label, Line
from wish._reader.tokens import Token
from wish._shared.options import COLUMNS

Columns = tuple[tuple[int, ...], ...]


@dataclass
class Scan:
    lines: list[Line] = field(default_factory=list)
    # What names the cards on the foundations.
    home: list[Token] = field(default_factory=list)
    # The numbers 1 to 8 written across the page, or a ruler that marks the columns.
    header: list[Token] = field(default_factory=list)
    header_at: int | None = None
    # "rows" or "columns", if the text says so.
    direction: str | None = None
    # The headings found, with or without anything under them.
    sections: set[Section] = field(default_factory=set)
    # The stand-ins under those headings.
    empty_piles: list[Token] = field(default_factory=list)
    # Also by "Foundations: none".
    states_home: bool = False
    # In a list of lists, rows would show their empty columns.
    shows_every_column: bool = False

    @property
    def may_omit_foundations(self) -> bool:
        """Whether a line with no heading could still be the foundations."""
        return not (self.home or self.states_home or self.shows_every_column)


class Reading(NamedTuple):
    """What a grammar makes of a table."""

    form: str
    # None if the lines may be of this form, but a card cannot be placed. `fault` says why.
    columns: Columns | None
    fault: str = ""
    # Every card has its place, but one lies below a gap.
    is_impossible: bool = False
    # What to warn of, if this reading is the one taken.
    assumed: str = ""


@dataclass
class Table:
    scanned: Scan
    # Those with cards. Every other such line of the text is passed over.
    card_lines: list[Line]
    home: list[Token]
    deck: str
    # A line with no heading, beside the table, that is taken for foundations or free cells.
    stray: Line | None = None
    # If so, a reading can only stand in the way of another, and this says what to add.
    doubt: str = ""

    @cached_property
    def lines(self) -> list[Line]:
        """All the lines of the text, each of the kind that it is beside this table."""
        chosen = set(map(id, self.card_lines))
        styles = {line.label.style for line in self.card_lines} | {Label().style}

        def settle(line: Line) -> Line:
            if line is self.stray or line.label.style not in styles:
                # Beside its like, "Column 3:" alone is an empty column. "Deal 3:" is a title.
                return replace(line, kind="other")
            is_passed_over = line.kind == "cards" and id(line) not in chosen
            return replace(line, kind=line.kind_as_remark) if is_passed_over else line

        return list(map(settle, self.scanned.lines))

    @cached_property
    def inside(self) -> list[Line]:
        """From the first line with cards to the last."""
        at = [index for index, line in enumerate(self.lines) if line.kind == "cards"]
        return self.lines[at[0] : at[-1] + 1] if at else []

    @cached_property
    def counts(self) -> list[int]:
        return [len(line.cards) for line in self.card_lines]

    @cached_property
    def foundations(self) -> tuple[int, ...]:
        return count_foundations(self.home)

    @cached_property
    def bracketed(self) -> set[int]:
        """As `solve` marks the exposed cards."""
        cards = ((line.text, card) for line in self.card_lines for card in line.cards)
        return {card.card for text, card in cards if f"[{card.text}]" in text}

    def brackets_confirm(self, reading: Reading) -> bool:
        """Whether the cards in brackets are just those that the reading leaves exposed."""
        return self.bracketed == {column[-1] for column in reading.columns or () if column}

    def is_dealt(self, reading: Reading) -> bool:
        return list(map(len, reading.columns or ())) == self.dealt_heights

    @property
    def has_empty_line(self) -> bool:
        return any(line.kind == "empty" for line in self.lines)

    @property
    def has_free_cells(self) -> bool:
        """Whether the stray line is taken for those, and so adds nothing to the foundations."""
        return self.stray is not None and self.home is self.scanned.home

    @property
    def directions(self) -> set[str | None]:
        """What the text or its labels call the lines."""
        labels = {line.label.direction for line in self.card_lines}
        return {self.scanned.direction} - {None} or labels - {None}

    @property
    def dealt_heights(self) -> list[int]:
        """Those of a starting layout, if this could be one."""
        size = 0 if any(self.foundations) else len(DECK_CARDS[self.deck])
        return [len(range(column, size, COLUMNS)) for column in range(COLUMNS)]

    @property
    def dealt_rows(self) -> list[int]:
        heights = self.dealt_heights
        return [sum(height > row for height in heights) for row in range(heights[0])]

    @property
    def span(self) -> str:
        first, last = self.card_lines[0].place, self.card_lines[-1].place
        return first if first == last else f"{first} to {last}"
