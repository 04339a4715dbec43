"""Each catalogue has every message that the code asks for, and no other."""

import json
import re
from pathlib import Path

import pytest

import wish
from manual import ROOT
from wish._core import Phrase, printable, quoted
from wish._shared.options import DECKS, LEVELS, SPACES

ENGLISH, RUSSIAN = (
    json.loads((ROOT / "src" / "words" / f"{it}.json").read_bytes()) for it in ("en", "ru")
)


def test_the_code_and_the_catalogue_have_the_same_keys():
    package = Path(wish.__file__).parent
    files = [file for kind in ("py", "js", "html") for file in package.rglob(f"*.{kind}")]
    files += (ROOT / "src").rglob("*.rs")
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    families = "|".join({key.partition(".")[0] for key in ENGLISH if "." in key})
    asked = set(re.findall(rf'"((?:{families})\.\w+)"', source)) - {"page.html"}
    assert asked == {key for key in ENGLISH if "." in key}


def test_a_nested_phrase_is_worded_with_its_card_and_plural():
    move = Phrase("move.home", card=bytes([37]))
    turns = [str(Phrase("move.turn", first=move, count=count)) for count in (1, 2)]
    assert turns == ["10♦ home, and 1 card sent home", "10♦ home, and 2 cards sent home"]


def test_a_users_text_is_never_a_template():
    assert str(Phrase("play.refused", cause="{cause} {0.real}")) == "No: {cause} {0.real}."


def parts(message):
    """The message, and all its variants and lines."""
    yield message
    if isinstance(message, dict):
        message = [variant for name, variant in message.items() if name != "by"]
    if isinstance(message, list):
        for part in message:
            yield from parts(part)


def texts(message):
    return [part for part in parts(message) if isinstance(part, str)]


def choices(message):
    return [part for part in parts(message) if isinstance(part, dict)]


def fields(message):
    shown = re.findall(
        r"{(\w+)(?::(?:genitive|accusative|instrumental))?}", " ".join(texts(message))
    )
    return {*shown, *(choice["by"] for choice in choices(message))}


def test_the_catalogues_have_the_same_keys_and_fields():
    english = {key: fields(message) - {"english"} for key, message in ENGLISH.items()}
    assert {key: fields(message) for key, message in RUSSIAN.items()} == english


@pytest.mark.parametrize("words", [ENGLISH, RUSSIAN], ids=["en", "ru"])
def test_every_choice_has_a_variant(words):
    values = {"deck": DECKS, "spaces": SPACES, "level": LEVELS}
    for key, message in words.items():
        english = {c["by"]: set(c) for c in choices(ENGLISH[key])}
        for choice in choices(message):
            needed = values.get(choice["by"]) or english.get(choice["by"]) or ["other"]
            assert "other" in choice or set(needed) <= set(choice), key


def test_russian_has_no_english_but_what_is_typed():
    typed = "wish solitaire hard short daily fair any none enter resume json rs"
    typed += " ctrl esc shift javascript webassembly en in english ru utf bom"
    typed += " safari iphone ios site public https columns line td as"
    typed += " lines rows spaces tableau piles game load deal solve batch format encoding cp"
    typed += " column puzzle king run"
    for key, message in RUSSIAN.items():
        bare = re.sub(r"{[\w:]+}", "", " ".join(texts(message))).lower()
        assert set(re.findall("[a-z]{2,}", bare)) <= set(typed.split()), key
        assert not re.search("[a-z][а-я]|[а-я][a-z]", bare), key


@pytest.mark.parametrize(
    ("form", "counts"),
    [
        ("ход", [1, 21, 101]),
        ("хода", [2, 4, 22, 73, 104]),
        ("ходов", [0, 5, 10, 11, 12, 14, 20, 100, 111, 112]),
    ],
)
def test_russian_numbers_take_the_right_plural(form, counts):
    assert [Phrase("moves", count=n).tell("ru") for n in counts] == [f"{n} {form}" for n in counts]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "it's",
        'it\'s "so"',
        "a\\b",
        "\x1b[2J\t\n\x7f\xa0",
        "и\u0306 ♠\ufe0f \u202e 🂡 \U000e0001",
    ],
    ids=ascii,
)
def test_a_users_text_is_escaped_as_python_would(text):
    assert quoted(text) == repr(text)
    assert printable(text) == "".join(it if it.isprintable() else repr(it)[1:-1] for it in text)


def test_a_long_text_is_cut_and_a_stray_byte_is_spelled_out():
    assert [quoted("я" * 40), quoted("я" * 41)] == [f"'{'я' * 40}'", f"'{'я' * 40}...'"]
    assert printable("a\udcff") == "a\\udcff"
