"""What a scan of a text has found, before any line is chosen for the table."""

from dataclasses import dataclass, field

from wish._reader.headings import Section
from wish._reader.lines import Line
from wish._reader.tokens import Token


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
    # Also by "Foundations: none".
    states_home: bool = False
    # In a list of lists, rows would show their empty columns.
    shows_every_column: bool = False

    @property
    def may_omit_foundations(self) -> bool:
        """Whether a line with no heading could still be the foundations."""
        return not (self.home or self.states_home or self.shows_every_column)
