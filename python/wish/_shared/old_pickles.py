"""Migrates the pickles of `Game` whose state is a tuple. Today it is a dictionary."""

import json
from typing import Any

from wish._shared import core
from wish._values.position import unwrap


def attributes_in(state: tuple[Any, ...]) -> dict[str, object]:
    if isinstance(state[1], str):
        start, save, added, _ = state
        return {"_start": start, "_save": save, **added}
    # Here the turns are lists of `Move`s. The save's optional keys may follow them.
    start, turns, redo, *notes = state
    save = json.loads(core.Game(unwrap(start)).dumps()) | dict(*notes, turns=turns, redo=redo)
    return {"_start": start, "_save": json.dumps(save, default=str)}
