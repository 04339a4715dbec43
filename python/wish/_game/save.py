"""Saved games. docs/saves.md describes the format; every released one must stay readable."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from wish._game.notes import Notes
from wish._shared.errors import SaveError, WishError, printable, wrong_type
from wish._shared.reading import FilePath, check_size, load_json, read_file
from wish._shared.words import Phrase, cause_of, phrase, worded
from wish._shared.writing import (
    is_write_protected,
    names_a_folder,
    refusal_phrase,
    write_atomically,
)
from wish._values.move import Move
from wish._values.position import Position, read_move
from wish._values.rules import Rules

_GAME = "wish-solitaire"
_FORMAT = 1
_JSON_KINDS = {dict: "object", list: "list", str: "string", int: "integer"}

_Kind = TypeVar("_Kind")


class SavedGame(NamedTuple):
    start: Position
    turns: list[list[Move]]
    # The turns taken back, the next one to redo first.
    redo: list[list[Move]]
    notes: Notes


def is_save(text: str) -> bool:
    """Whether a text claims to be a saved game, sound or not."""
    return text.lstrip().startswith("{") and (f'"{_GAME}"' in text or '"turns"' in text)


def file_error(path: FilePath, cause: Phrase | str) -> WishError:
    return _error("save.file", path=printable(os.fspath(path)), cause=cause)


def read_save(path: FilePath) -> SavedGame:
    name = _file_name(path)
    try:
        return parse_save(read_save_text(name))
    except SaveError as error:
        raise file_error(name, cause_of(error)) from error.__cause__


def read_save_text(path: FilePath) -> str:
    with _reading("file"):
        return read_file(path)


def parse_save(text: str) -> SavedGame:
    document = _open_document(text)
    rules, start = _field(document, "rules", dict), _field(document, "start", dict)
    columns = _field(start, "columns", list)
    with _reading("start"):
        position = first = Position(
            [_items(column, phrase("save.column"), str) for column in columns],
            _items(_field(start, "foundations", list), '"foundations"', int),
            Rules(_field(rules, "deck", str), _field(rules, "spaces", str)),
        )
    played: dict[str, list[list[Move]]] = {"turns": [], "redo": []}
    for key, turns in played.items():
        for number, turn in enumerate(_field(document, key, list), 1):
            place = phrase("save.turn", number=number, key=key)
            if not _items(turn, place, str):
                raise _error("save.no_moves", place=place)
            turns.append([])
            for notation in turn:
                try:
                    # JSON can hold half a character. A message shows it as "?".
                    move = read_move(position, notation.encode(errors="replace").decode())
                except WishError as error:
                    raise _error("save.illegal", place=place, cause=cause_of(error)) from None
                position = position.play(move)
                turns[-1].append(move)
    return SavedGame(first, played["turns"], played["redo"], Notes.read(document))


def write_save(path: FilePath, game: SavedGame) -> None:
    name = _file_name(path)
    try:
        target = _target(name)
        if target.exists():
            _check_replaceable(target)
        write_atomically(target, to_json(game))
    except OSError as error:
        raise file_error(name, phrase("save.cannot_write", cause=refusal_phrase(error))) from error
    except SaveError as error:
        raise file_error(name, phrase("save.refused", cause=cause_of(error))) from None


def _file_name(path: FilePath) -> str:
    name: object = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(name, str):
        raise wrong_type("path", "a string or a path", name)
    return name


def _target(name: str) -> Path:
    try:
        if b"\0" in os.fsencode(name):
            raise _error("save.nul")
    except UnicodeError:
        raise _error("save.unspellable") from None
    # `realpath` would turn "new/" into "new", and "absent/../game" into "game".
    if names_a_folder(name):
        raise _error("save.folder_name")
    Path(name).parent.stat()
    # Through a link, so that the link stays one.
    return Path(os.path.realpath(name))


def _check_replaceable(target: Path) -> None:
    # Reading a pipe or a device could block for ever.
    if not target.is_file():
        raise _error("save.not_a_file")
    if is_write_protected(target):
        raise _error("save.protected")
    parse_save(read_save_text(target))


def _error(key: str, /, **fields: object) -> WishError:
    return worded(SaveError, phrase(key, **fields))


@contextmanager
def _reading(part: str) -> Iterator[None]:
    """Makes any error a `SaveError` with a phrase, though some come only in English."""
    try:
        yield
    except WishError as error:
        if isinstance(refusal := error.__cause__, OSError):
            raise _error("save.cannot_read", cause=refusal_phrase(refusal)) from refusal
        if isinstance(error, SaveError):
            raise
        raise _error("save.damaged", part=part, english=str(error)) from None


def _open_document(text: str) -> dict[str, Any]:
    with _reading("json"):
        check_size(text)
        document = load_json(text) if text.lstrip().startswith("{") else None
    if not isinstance(document, dict) or document.get("game") != _GAME:
        raise _error("save.foreign" if text.strip() else "save.empty")
    version = _field(document, "format", int)
    if version != _FORMAT:
        raise _error("save.newer" if version > _FORMAT else "save.no_format", format=version)
    return document


def _field(document: dict[str, Any], key: str, kind: type[_Kind]) -> _Kind:
    if key not in document:
        raise _error("save.missing", key=key)
    value = document[key]
    if not isinstance(value, kind) or isinstance(value, bool):
        raise _error("save.wrong_kind", key=key, kind=_JSON_KINDS[kind])
    return value


def _items(items: object, place: Phrase | str, kind: type[_Kind]) -> list[_Kind]:
    if not isinstance(items, list) or any(type(item) is not kind for item in items):
        raise _error("save.wrong_items", place=place, kind=_JSON_KINDS[kind])
    return items


def to_json(game: SavedGame) -> str:
    start = game.start
    document = {
        "game": _GAME,
        "format": _FORMAT,
        "rules": {"deck": start.rules.deck, "spaces": start.rules.spaces},
        "start": {
            "columns": [list(map(str, column)) for column in start.columns],
            "foundations": start.foundations,
        },
        "turns": [list(map(str, turn)) for turn in game.turns],
        "redo": [list(map(str, turn)) for turn in game.redo],
        **game.notes.as_dict(),
    }
    fields = (f'  "{key}": {json.dumps(value)}' for key, value in document.items())
    return "{\n" + ",\n".join(fields) + "\n}\n"
