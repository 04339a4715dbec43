"""Migrates the states of stored pickles that are not like today's."""

from typing import Any

from wish._shared import core


def deck_of_move(rank: int, to_empty_column: bool) -> str:
    """For a `Move` whose state is no deck. A ten goes to an empty column only in the short one."""
    return "short" if to_empty_column and rank == 10 else "full"


def attributes_of_game(state: tuple[Any, ...]) -> dict[str, object]:
    """For a `Game` whose state is no dictionary."""
    import json  # Here, because it is slow to load.

    if isinstance(state[1], str):
        start, save, added, _ = state
        return {"_start": start, "_save": save, **added}
    # Here the turns are lists of `Move`s. The save's optional keys may follow them.
    start, turns, redo, *notes = state
    save = json.loads(core.Game(start._core).dumps()) | dict(*notes, turns=turns, redo=redo)
    return {"_start": start, "_save": json.dumps(save, default=str)}
