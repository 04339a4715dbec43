"""What scanning finds, for the later stages to judge."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from wish._card import Card


class Word(NamedTuple):
    """Something written where a card belongs."""

    text: str
    card: Card | None
    # For messages: "line 3".
    place: str
    # Where it stands in its line: in characters, and in cells between separators.
    start: int = 0
    end: int = 0
    cell: int = 0


class Label(NamedTuple):
    """What heads a line, such as "Column 3:", or a colon alone."""

    name: str = ""
    number: int | None = None
    colon: bool = False


@dataclass
class Line:
    # "empty" is surely an empty column; "blank" may be one; "other" is a title or a rule.
    kind: Literal["cards", "empty", "blank", "other"]
    place: str
    text: str = ""
    label: Label = field(default_factory=Label)
    words: list[Word] = field(default_factory=list)
    # Stand-ins for no card, such as "--".
    gaps: list[Word] = field(default_factory=list)

    @property
    def cards(self) -> list[Card]:
        return [word.card for word in self.words if word.card is not None]

    @property
    def is_on_table(self) -> bool:
        """Whether this is surely a column or a row, even an empty one."""
        return self.kind in ("cards", "empty")


@dataclass
class Sheet:
    lines: list[Line] = field(default_factory=list)
    # Every card on the foundations.
    home: list[Word] = field(default_factory=list)
    has_foundations_line: bool = False
    # The numbers 1 to 8 written across the page.
    header: list[Word] = field(default_factory=list)
    # What the text says of itself, if anything.
    lines_are: str | None = None
    spaces: str | None = None

    @property
    def card_lines(self) -> list[Line]:
        return [line for line in self.lines if line.kind == "cards"]
