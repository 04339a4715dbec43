"""Commands for a user to paste into their shell: a POSIX one, or cmd.exe on Windows."""

import os
import re
import shlex
import sys
from pathlib import PurePath

from wish._app.choices import DECKS, SPACES
from wish._app.internals import printable

PROGRAM = "wish-solitaire"


def command(*words: object, deck: str = DECKS[0], spaces: str = SPACES[0]) -> str:
    arguments = [PROGRAM, *map(str, words)]
    if deck != DECKS[0]:
        arguments += ["--deck", deck]
    if spaces != SPACES[0]:
        arguments += ["--spaces", spaces]
    return " ".join(map(quote_for_cmd if os.name == "nt" else quote_for_posix, arguments))


def file_argument(path: str) -> str:
    """The path in a form that cannot be taken for a deal, a flag or standard input."""
    has_extension = path[:1].isalpha() and PurePath(path).suffix[1:].isalpha()
    is_rooted = PurePath(path).anchor or path.replace(os.sep, "/").startswith(("./", "../"))
    return path if has_extension or is_rooted else os.curdir + os.sep + path


def quote_for_posix(word: str) -> str:
    if word.isprintable() and _reaches_the_screen(word):
        return shlex.quote(word)
    # Every POSIX shell has printf, but not all have $'...'.
    spelled = re.sub(rb"[^\w ./]", lambda byte: b"\\%03o" % ord(byte[0]), os.fsencode(word))
    return f"\"$(printf '{spelled.decode()}')\""


def _reaches_the_screen(word: str) -> bool:
    """Whether the terminal gets the very bytes that name the file."""
    try:
        return word.isascii() or word.encode(sys.stdout.encoding or "utf-8") == os.fsencode(word)
    except UnicodeError:
        return False


def quote_for_cmd(word: str) -> str:
    """For a word with no double quote, which no file name on Windows has."""
    if re.fullmatch(r"[\w.:\\/-]+", word):
        return word
    # Inside quotes only % is special, so it goes outside them, after a caret. A backslash before a
    # closing quote must be doubled.
    parts = (re.sub(r"\\+$", r"\g<0>\g<0>", part) for part in printable(word).split("%"))
    return "^%".join(f'"{part}"' for part in parts)
