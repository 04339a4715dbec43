"""The errors, and the checks that arguments share."""

from collections.abc import Sequence
from functools import cached_property
from operator import index

from wish._core import LANGUAGES, Phrase, quoted
from wish._shared import hints
from wish._shared.public import public


@public
class WishError(ValueError):
    """A bad number or option, and the base of the errors below. It is a `ValueError`.

    An argument of the wrong type is a `TypeError`.
    """

    # It is raised with a `Phrase`, or with English text if it has no translation.
    _phrase: Phrase | None = None

    def __init__(self, *args: object) -> None:
        if args and isinstance(args[0], Phrase):
            self._phrase, args = args[0], (str(args[0]),)
        super().__init__(*args)

    def describe(self, language: hints.Language = "en") -> str:
        """The message in "en" or "ru". It is English where there is no translation."""
        check_choice("language", language, LANGUAGES)
        if language == "en":
            return str(self)
        pickled = vars(self).get("_translations", {})
        return self._phrase.tell(language) if self._phrase else pickled.get(language, str(self))

    def __reduce__(self) -> tuple[object, ...]:
        # A pickle holds the words, since a phrase's key and fields may change in a later release.
        texts = {language: self.describe(language) for language in LANGUAGES[1:]}
        kind = {"kind": self.kind} if isinstance(self, IllegalMoveError) else {}
        return (
            type(self),
            self.args,
            {**vars(self), **kind, "_phrase": None, "_translations": texts},
        )


def cause_of(error: WishError) -> Phrase | str:
    """What the error was raised with."""
    return error._phrase or str(error)


@public
class BoardError(WishError):
    """Cards or text that do not make a position."""


@public
class IllegalMoveError(WishError):
    """A move that breaks a rule, or text that is not a move."""

    @cached_property
    def kind(self) -> hints.IllegalKind:
        """A short word for the cause, which stays the same in later releases.

        - "notation": the text is no move.
        - "no_column", "empty_column", "same_column": it names a column that cannot be meant.
        - "too_few": the column lacks that many cards.
        - "not_exposed": the `Move`'s card is not at the end of its column.
        - "not_next", "not_parent": the card cannot go home yet, or onto that card.
        - "king_on_card", "space_refuses": a king onto a card, or a wrong card to an empty column.
        - "whole_column": a whole column to an empty one.
        - "group": cards that may not move together.
        - "no_move", "covered", "at_home", "absent": the `Card` given to `Game.play` has no move,
          lies under another, is home, or is not in the short deck.
        - "other": a `Move` was built with a number out of range.
        """
        key = self._phrase.key if self._phrase else "other"
        return key.removeprefix("illegal.").replace("from_home", "notation")  # type: ignore[return-value]


@public
class SaveError(WishError):
    """A saved game that cannot be read or written."""


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def listed(items: Sequence[str], most: int) -> str:
    more = len(items) - most
    return ", ".join(items[:most]) + (f" and {more} more" if more > 0 else "")


def check_integer(
    name: str, value: object, low: int, high: int, error: type[WishError] = WishError
) -> int:
    try:
        number = index(value)  # type: ignore[arg-type]
    except TypeError:
        raise wrong_type(name, "an integer", value) from None
    if not low <= number <= high:
        # Python refuses to print an integer of thousands of digits.
        shown = number if number.bit_length() < 200 else "a number that long"
        raise error(f"{name} must be from {low} to {high}, not {shown}")
    return number


def check_choice(name: str, value: str, choices: Sequence[str]) -> int:
    """The value's place among the choices."""
    if not isinstance(value, str):
        raise wrong_type(name, "a string", value)
    if value not in choices:
        raise WishError(f"unknown {name} {quoted(value)}: choose from {', '.join(choices)}")
    return choices.index(value)
