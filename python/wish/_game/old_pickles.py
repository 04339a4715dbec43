"""Opens the pickles of `Game` that were written before the game moved into the core."""

import json
import sys
from collections import namedtuple
from typing import Any

from wish._shared import core
from wish._values.position import Position, unwrap

# A subclass that pickled its whole `__dict__` named these two.
Step = namedtuple("Step", "move after")
Notes = namedtuple("Notes", "name level auto")
sys.modules["wish._game.notes"] = sys.modules[__name__]


def save_from_state(start: Position, turns: object, redo: object, notes: Any = ()) -> str:
    """Its turns are lists of `Move`s."""
    save = json.loads(core.Game(unwrap(start)).dumps()) | dict(notes, turns=turns, redo=redo)
    return json.dumps(save, default=str)


def save_from_attributes(old: dict[str, Any]) -> str:
    lists = old.pop("_turns"), old.pop("_undone")[::-1]
    turns, redo = ([[step.move for step in turn] for turn in each] for each in lists)
    notes = zip(Notes._fields, old.pop("_notes", ()), strict=False)
    return save_from_state(old["_start"], turns, redo, notes)
