"""Saved games. docs/saves.md describes the format; every released one must stay readable."""

import json
import os
import secrets
import shutil
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from wish._errors import SaveError, WishError, printable
from wish._input import FilePath, load_json, read_file
from wish._move import Move
from wish._position import Position, play_move
from wish._rules import Rules

_GAME = "wish-solitaire"
_FORMAT = 1
_JSON_NAMES = {dict: "an object", list: "a list", str: "a string", int: "an integer"}

_Kind = TypeVar("_Kind")


class SavedGame(NamedTuple):
    start: Position
    turns: list[list[Move]]
    # The turns taken back, the next one to redo first.
    redo: list[list[Move]]


def is_save(text: str) -> bool:
    """Whether a text claims to be a saved game, sound or not."""
    return text.lstrip().startswith("{") and (f'"{_GAME}"' in text or '"turns"' in text)


def read_save(path: FilePath) -> SavedGame:
    try:
        return parse_save(read_file(path))
    except WishError as error:
        raise SaveError(f"{printable(os.fspath(path))}: {error}") from error.__cause__


def parse_save(text: str) -> SavedGame:
    document = _open_document(text)
    rules, start = _field(document, "rules", dict), _field(document, "start", dict)
    position = first = Position(
        [_items(column, "a column", str) for column in _field(start, "columns", list)],
        _items(_field(start, "foundations", list), '"foundations"', int),
        Rules(_field(rules, "deck", str), _field(rules, "spaces", str)),
    )
    played: dict[str, list[list[Move]]] = {"turns": [], "redo": []}
    for key, turns in played.items():
        for number, turn in enumerate(_field(document, key, list), 1):
            place = f'turn {number} of "{key}"'
            if not _items(turn, place, str):
                raise SaveError(f"{place} has no moves")
            turns.append([])
            for notation in turn:
                try:
                    position, move = play_move(position, notation)
                except WishError as error:
                    raise SaveError(f"{place} has an illegal move: {error}") from None
                turns[-1].append(move)
    return SavedGame(first, played["turns"], played["redo"])


def write_save(path: FilePath, game: SavedGame) -> None:
    name = printable(os.fspath(path))
    try:
        # Through a link, so that the link stays one.
        target = Path(os.path.realpath(path))
        if target.exists():
            _check_replaceable(target)
        _write_atomically(target, _to_json(game))
    except OSError as error:
        raise SaveError(f"{name}: cannot write the file: {error.strerror}") from error
    except ValueError as error:
        raise SaveError(f"{name}: not saved, and nothing was overwritten: {error}") from None


def _check_replaceable(target: Path) -> None:
    # Reading a pipe or a device could block for ever.
    if not target.is_file():
        raise SaveError("this is a directory or a device, not a saved game")
    parse_save(read_file(target))


def _open_document(text: str) -> dict[str, Any]:
    document = load_json(text) if text.lstrip().startswith("{") else None
    if not isinstance(document, dict) or document.get("game") != _GAME:
        raise SaveError("this is not a saved game" if text.strip() else "the file is empty")
    version = _field(document, "format", int)
    if version > _FORMAT:
        raise SaveError(f"format {version} is newer than this release reads: upgrade {_GAME}")
    if version != _FORMAT:
        raise SaveError(f"there is no format {version}")
    return document


def _field(document: dict[str, Any], key: str, kind: type[_Kind]) -> _Kind:
    value = document.get(key)
    if not isinstance(value, kind) or isinstance(value, bool):
        fault = f"must be {_JSON_NAMES[kind]}" if key in document else "is missing"
        raise SaveError(f'"{key}" {fault}')
    return value


def _items(items: object, name: str, kind: type[_Kind]) -> list[_Kind]:
    if not isinstance(items, list) or any(type(item) is not kind for item in items):
        raise SaveError(f"{name} must be a list, with each item {_JSON_NAMES[kind]}")
    return items


def _to_json(game: SavedGame) -> str:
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
    }
    fields = (f'  "{key}": {json.dumps(value)}' for key, value in document.items())
    return "{\n" + ",\n".join(fields) + "\n}\n"


def _write_atomically(target: Path, text: str) -> None:
    draft = target.parent / f".wish-{secrets.token_hex(8)}.tmp"
    try:
        with draft.open("x", encoding="ascii", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
