"""How a message tells where in the text a fault lies."""

# A text of one line needs no number. It may be any line of a batch.
ONLY_LINE = "the line"


def line_number(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1


def line_place(text: str, number: int) -> str:
    return f"line {number}" if 0 <= text.find("\n") < len(text) - 1 else ONLY_LINE


def place_in(text: str, index: int) -> str:
    return line_place(text, line_number(text, index))


def prefix(place: str) -> str:
    """The start of a message."""
    return "" if place == ONLY_LINE else f"{place}: "


def in_brackets(place: str) -> str:
    return "" if place == ONLY_LINE else f" ({place})"
