"""Many deals in one call, as NumPy arrays. It needs NumPy, which `import wish` does not load.

`Deals` is an integer array of shape (N, 52), or (N, 40) for the short deck. A row is a deal's cards
as `int(Card)`, in dealing order: card `i` lies in column `i % 8`. Anything that NumPy takes as an
array will do, if no entry is masked. It is read block by block, so only the result grows with N,
but an iterator is first made into a list. Contiguous `uint8` is the fastest.

`Deals` may also be `Position`s, mid-game too, which carry their own rules; what `encode` gives; or
strings, each a board or a deal's name, in a list, an array or a pandas or polars Series. `rules`
fills in what a string leaves open. A bad or missing one is a `BoardError` that names its row,
counted from 0. `threads` and `progress` are as in `wish.survey`, and Ctrl-C stops any call.
"""

from __future__ import annotations  # So that `help` shows the short names of the types.

import sys
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeAlias

try:
    import numpy as np
except ModuleNotFoundError:
    raise ModuleNotFoundError(
        "wish.arrays needs NumPy: install the extra wish-solitaire[numpy], or numpy itself",
        name="numpy",
    ) from None
from numpy.typing import ArrayLike, NDArray

from wish._bulk import rows as _rows
from wish._bulk.long_call import LongCall, Progress, choose_backend
from wish._shared import core
from wish._shared.errors import WishError, check_integer
from wish._shared.hints import Level, SupportsIndex
from wish._shared.options import COLUMNS
from wish._solver.generate import check_series
from wish._values.position import Position, check_deal_number, check_seed, wrap
from wish._values.rules import DEFAULT_RULES, Rules, deck_size, rules_index

__all__ = ["analyze", "deal", "decode", "encode", "generate", "options", "position", "winnable"]

Deals: TypeAlias = ArrayLike | Iterable[ArrayLike | Position | str]

# The core writes these bytes.
_OUTCOME = [
    ("winnable", "?"),
    ("moves_to_win", "i2"),
    ("chance", "f8"),
    ("best_score", "i2"),
    ("level", "U6"),
]


def winnable(
    deals: Deals,
    rules: Rules = DEFAULT_RULES,
    *,
    threads: SupportsIndex | None = None,
    progress: bool | Progress = False,
) -> NDArray[np.bool_]:
    """Whether each deal can be won.

    Examples:
        >>> wish.arrays.winnable(wish.arrays.deal([24, 137129478]))
        array([False,  True])
        >>> wish.arrays.winnable(["hard-7", wish.deal(24).to_text("line")])
        array([ True, False])
    """
    if threads is None and progress is False and (few := _rows.as_bytes(deals, 2, rules)):
        verdicts = core.few_winnable(few, rules_index(rules))
        if verdicts is not None:
            return np.array(verdicts, bool)
    decide = partial(core.winnable_rows, backend=choose_backend())
    return _for_each(deals, rules, threads, progress, np.dtype(bool), decide)


def analyze(
    deals: Deals,
    rules: Rules = DEFAULT_RULES,
    *,
    threads: SupportsIndex | None = None,
    progress: bool | Progress = False,
) -> NDArray[np.void]:
    """Each deal's `winnable`, `moves_to_win`, `chance`, `best_score`, `level` and `careful_chance`.

    It is a structured array, which `pandas.DataFrame` takes as it is. A lost deal has -1 moves and
    an empty level. Every deal is searched in full, so for shuffles call `winnable` first.

    Examples:
        >>> wish.arrays.analyze(wish.arrays.deal([24, 137129478]))["moves_to_win"].tolist()
        [-1, 73]
    """
    kind = np.dtype([*_OUTCOME, ("careful_chance", "f8")])
    return _for_each(deals, rules, threads, progress, kind, core.analyze_rows)


def options(
    deals: Deals,
    rules: Rules = DEFAULT_RULES,
    *,
    threads: SupportsIndex | None = None,
    progress: bool | Progress = False,
) -> NDArray[np.void]:
    """Whether each move is `legal`, and the outcome after it, in the shape (N, 8, 2).

    `[i, column, 0]` is that column's move home, and `[i, column, 1]` its one other move. The
    outcome has the fields of `analyze`, except `careful_chance`. An illegal move has -1 moves to
    win, and zero in every other field.

    Examples:
        >>> moves = wish.arrays.options(wish.arrays.deal([137129478]))[0]
        >>> moves[moves["legal"]]["winnable"]
        array([ True, False])
    """
    kind = np.dtype(([("legal", "?"), *_OUTCOME], (COLUMNS, 2)))
    return _for_each(deals, rules, threads, progress, kind, core.option_rows)


def encode(deals: Deals, rules: Rules = DEFAULT_RULES) -> NDArray[np.uint8]:
    """Positions as numbers, in the shape (N, cards, 2).

    `[i, int(card)]` is the card's column (0 to 7, or 8 for home) and the number of cards beneath
    it. The rules are not encoded, so give the same `rules` wherever the result is used. A position
    under another `spaces` than that of `rules` is an error.

    Examples:
        >>> wish.arrays.encode([wish.deal(1)])[0, int(wish.Card.parse("6S"))].tolist()
        [0, 6]
    """
    rows = _rows.check_deals(deals, rules)
    first = _rows.position_at(rows, 0, rules) if len(rows) else None
    own = Rules(first.rules.deck, rules.spaces) if first else rules

    def write(block: Any, places: NDArray[np.uint8], workers: Any) -> int | None:
        return core.encode_rows(block, places, workers, rules_index(own))

    def refuse(at: int) -> None:
        found = row.rules if (row := _rows.position_at(rows, at, rules)) else own
        if found.deck != own.deck:
            raise WishError(f"row {at}: positions of both decks cannot be encoded in one array")
        if found.spaces != rules.spaces:
            raise WishError(
                f"row {at} is under spaces {found.spaces!r}, but `rules` has "
                f"{rules.spaces!r}: the encoding does not hold the rule, so encode such "
                f"positions on their own, and give {found.spaces!r} here and in each later call"
            )

    kind = np.dtype((np.uint8, (deck_size(own), 2)))
    return _for_each(rows, rules, None, False, kind, write, refuse)


def decode(encoded: ArrayLike, rules: Rules = DEFAULT_RULES) -> list[Position]:
    """The positions that `encode` was given. An entry that is no position is a `BoardError`."""
    rows, positions = _rows.check_deals(encoded, rules), list[Position]()
    for start, end, block in _rows.blocks_of_deals(rows, rules):
        positions += map(wrap, core.decode_rows(block, end - start))
        if len(positions) < end:
            _rows.refuse_deal(rows, len(positions), rules)
    return positions


def deal(
    numbers: Iterable[SupportsIndex] | ArrayLike,
    rules: Rules = DEFAULT_RULES,
    *,
    seed: SupportsIndex | None = None,
    threads: SupportsIndex | None = None,
) -> NDArray[np.uint8]:
    """The numbered deals as rows or, with a `seed`, its fair shuffles of these numbers."""
    numbers, seed, backend = _rows.in_order("numbers", numbers), check_seed(seed), choose_backend()
    size, index = deck_size(rules), rules_index(rules)
    count = check_integer("the count of numbers", len(numbers), 0, sys.maxsize // size)
    rows = np.empty((count, size), np.uint8)
    workers = LongCall(len(rows), threads, progress=False).starting_at(0)
    for start, block in _rows.blocks_of_numbers(numbers, seed):
        flat = rows[start : start + len(block)].reshape(-1)
        if (bad := core.deal_rows(block, seed, index, flat, workers, backend)) is not None:
            check_deal_number(numbers[start + bad], seed)
    return rows


def generate(
    count: SupportsIndex,
    rules: Rules = DEFAULT_RULES,
    *,
    level: Level | None = None,
    seed: SupportsIndex | None = None,
    threads: SupportsIndex | None = None,
    progress: bool | Progress = False,
) -> NDArray[np.uint8]:
    """Winnable deals. Row `i` is `wish.generate(rules, level=level, seed=seed, index=i)`."""
    size, seed = deck_size(rules), check_series(level, seed)
    rows = np.empty((check_integer("count", count, 0, sys.maxsize // size), size), np.uint8)
    with LongCall(len(rows), threads, progress) as call:
        core.generate_rows(rules_index(rules), level, seed, rows.reshape(-1), call.starting_at(0))
        call.report(len(rows))
    return rows


def position(row: ArrayLike, rules: Rules = DEFAULT_RULES) -> Position:
    """The starting layout of one row."""
    index = rules_index(rules)
    found = core.Position.of_row(_rows.as_bytes(row, 1, rules), index)
    # The slow way takes any sequence, and finds the words for what is wrong.
    found = found or core.Position.of_row(bytes(_rows.check_row(row, rules, "the row")), index)
    assert found
    return wrap(found)


def _for_each(
    deals: object,
    rules: Rules,
    threads: SupportsIndex | None,
    progress: bool | Progress,
    kind: np.dtype[Any],
    write: Callable[[Any, NDArray[Any], Any], int | None],
    refuse: Callable[[int], None] = lambda _: None,
) -> NDArray[Any]:
    rows = _rows.check_deals(deals, rules)
    results = np.zeros(len(rows), kind)
    with LongCall(len(rows), threads, progress) as call:
        for start, end, block in _rows.blocks_of_deals(rows, rules):
            flat = results[start:end].reshape(-1)
            flat = flat.view(np.uint8) if flat.dtype.names else flat
            if (bad := write(block, flat, call.starting_at(start))) is not None:
                refuse(start + bad)
                _rows.refuse_deal(rows, start + bad, rules)
            if end < len(rows):
                call.report(end)
        call.report(len(rows))
    return results
