"""All that a player reads: one catalogue a language, as JSON that any front end can load.

A message is a text with `{fields}`, a list of lines, or an object of variants. An object's `by`
names the field that picks one: a number by its CLDR plural form, and a word by itself. `other`
serves where none matches. The field `english` is a detail that has no translation, so only the
English catalogue shows it. In `{card:genitive}`, the grammatical case is for a card's spoken name.

The code speaks in *phrases*: a message's key, and its fields as (name, value) pairs. A value is a
number, a text, cards as bytes, or another phrase.
"""

import os
from functools import cache, lru_cache

from wish._shared.cards import SUIT_SYMBOLS
from wish._shared.errors import WishError, printable, quoted, shortened

Phrase = tuple[str, tuple[tuple[str, object], ...]]


def phrase(key: str, /, **fields: object) -> Phrase:
    return key, tuple(fields.items())


def quotation(text: str) -> Phrase:
    """A user's text, in the quotation marks of the language."""
    return phrase("quotation", text=printable(shortened(text)), english=quoted(text))


def lines(phrases: list[Phrase]) -> Phrase:
    """One phrase of several, a line each. It has no key."""
    return "", tuple([("", line) for line in phrases])


class _InAnyCase(str):
    """A card's face is not declined."""

    def __format__(self, case: str) -> str:
        return self


class Catalogue:
    def __init__(self, language: str) -> None:
        import json  # Here, because it takes longer to load than this whole package.

        with open(f"{os.path.dirname(__file__)}/{language}.json", encoding="utf-8") as file:  # noqa: PTH120, PTH123
            self.messages = json.load(file)
        self.language = language
        ranks = self.messages["ranks"].split()
        self.faces = [rank + suit for rank in ranks for suit in SUIT_SYMBOLS]
        self.tell = lru_cache(4096)(self._tell)

    def say(self, key: str, /, **fields: object) -> str:
        return self.tell(phrase(key, **fields))

    def _tell(self, said: Phrase) -> str:
        if not said[0]:
            return "\n".join([self.tell(line) for _, line in said[1]])
        message, fields = self.messages[said[0]], dict(said[1])
        while isinstance(message, dict):
            choice = fields[message["by"]]
            choice = self._plural(choice) if isinstance(choice, int) else choice
            message = message[choice if choice in message else "other"]
        for name, value in said[1]:
            if isinstance(value, bytes):
                fields[name] = _InAnyCase(" ".join([self.faces[card] for card in value]))
            elif isinstance(value, tuple):
                fields[name] = _InAnyCase(self.tell(value))
        return (message if isinstance(message, str) else "\n".join(message)).format_map(fields)

    def _plural(self, count: int) -> str:
        if self.language != "ru":
            return "one" if count == 1 else "other"
        last = 0 if 11 <= count % 100 <= 14 else count % 10
        return "one" if last == 1 else "few" if 2 <= last <= 4 else "many"


@cache
def catalogue(language: str = "en") -> Catalogue:
    return Catalogue(language)


def worded(kind: type[WishError], cause: Phrase) -> WishError:
    """An error in English, which a front end can tell again in its own language."""
    return with_cause(kind(catalogue().tell(cause)), cause)


def with_cause(error: WishError, cause: Phrase | None) -> WishError:
    error._cause = cause
    return error


def cause_of(error: WishError) -> Phrase | str:
    return error._cause or str(error)
