"""All that a player reads: one catalogue a language, as JSON that any front end can load.

A message is a text with `{fields}`, a list of lines, or an object of variants. An object's `by`
names the field that picks one: a number by its CLDR plural form, and a word by itself. `other`
serves where none matches. The field `english` is a detail that has no translation, so only the
English catalogue shows it. In `{card:genitive}`, the grammatical case is for a card's spoken name.
"""

import os
from functools import cache, lru_cache

from wish._shared.cards import SUIT_SYMBOLS

LANGUAGES = ("en", "ru")
_LONGEST_QUOTATION = 40


class Phrase(tuple[str, tuple[tuple[str, object], ...]]):
    """Something to say, not yet in any language: a message's key, and (name, value) pairs.

    A value is a number, a text, cards as bytes, or another phrase.
    """

    __slots__ = ()

    @property
    def key(self) -> str:
        return self[0]

    @property
    def fields(self) -> dict[str, object]:
        return dict(self[1])


def phrase(key: str, /, **fields: object) -> Phrase:
    return Phrase((key, tuple(fields.items())))


def quotation(text: str) -> Phrase:
    """A user's text, in the quotation marks of the language."""
    return phrase("quotation", text=text[: _LONGEST_QUOTATION + 1])


def quoted(text: str) -> str:
    """A user's text for an English message: short, and with control characters escaped."""
    return repr(shortened(text))


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTATION else text[:_LONGEST_QUOTATION] + "..."


def printable(text: str) -> str:
    """Text with anything that could steer a terminal escaped."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


class _InAnyCase(str):
    """Ignores the grammatical case in a message's field: only spoken names have cases."""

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
        message, fields = self.messages[said.key], said.fields
        if said.key == "quotation":
            text = str(fields["text"])
            fields = {"text": printable(shortened(text)), "english": quoted(text)}
        while isinstance(message, dict):
            choice = fields[message["by"]]
            choice = self._plural(choice) if isinstance(choice, int) else choice
            message = message[choice if choice in message else "other"]
        for name, value in fields.items():
            if isinstance(value, bytes):
                fields[name] = _InAnyCase(" ".join([self.faces[card] for card in value]))
            elif isinstance(value, Phrase):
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
