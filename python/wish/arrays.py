"""Many deals in one call, as NumPy arrays.

A row is a deal's cards as `int(Card)`, in dealing order: card `i` lies in column `i % 8`. Wherever
`deals` is taken, a list of rows will do, and so will a sequence of `Position`s.
"""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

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
from wish._shared.options import COLUMNS
from wish._solver.generate import check_series
from wish._values.position import Position, check_deal_number, check_seed
from wish._values.rules import DEFAULT_RULES, Rules, deck_size, rules_index

__all__ = ["analyze", "deal", "generate", "position", "winnable"]

# The core writes these bytes.
_OUTCOME = np.dtype(
    [
        ("winnable", "?"),
        ("moves_to_win", "i2"),
        ("chance", "f8"),
        ("best_score", "i2"),
        ("level", "U6"),
    ]
)


def winnable(
    deals: ArrayLike | Sequence[Position],
    rules: Rules = DEFAULT_RULES,
    *,
    threads: int | None = None,
    progress: bool | Progress = False,
) -> NDArray[np.bool_]:
    """Whether each deal can be won. `threads` and `progress` are as in `wish.survey`."""
    decide = partial(core.winnable_rows, backend=choose_backend())
    return _for_each(deals, rules, threads, progress, np.dtype(bool), decide)


def analyze(
    deals: ArrayLike | Sequence[Position],
    rules: Rules = DEFAULT_RULES,
    *,
    threads: int | None = None,
    progress: bool | Progress = False,
) -> NDArray[np.void]:
    """Each deal's `winnable`, `moves_to_win`, `chance`, `best_score` and `level`.

    A lost deal has -1 moves and an empty level. `pandas.DataFrame` takes the result as it is.
    """

    def write(block: Any, outcomes: NDArray[np.void], call: Any) -> int | None:
        return core.analyze_rows(block, outcomes.view(np.uint8), call)

    return _for_each(deals, rules, threads, progress, _OUTCOME, write)


def deal(
    numbers: Iterable[int],
    rules: Rules = DEFAULT_RULES,
    *,
    seed: int | None = None,
    threads: int | None = None,
) -> NDArray[np.uint8]:
    """The numbered deals as rows or, with a `seed`, its fair shuffles of these numbers."""
    numbers, seed, backend = _rows.in_order("numbers", numbers), check_seed(seed), choose_backend()
    rows, index = np.empty((len(numbers), deck_size(rules)), np.uint8), rules_index(rules)
    workers = LongCall(len(rows), threads, progress=False).starting_at(0)
    for start, block in _rows.blocks_of_numbers(numbers, seed):
        flat = rows[start : start + len(block)].reshape(-1)
        if (bad := core.deal_rows(block, seed, index, flat, workers, backend)) is not None:
            check_deal_number(numbers[start + bad], seed)
    return rows


def generate(
    count: int,
    rules: Rules = DEFAULT_RULES,
    *,
    level: str | None = None,
    seed: int | None = None,
    threads: int | None = None,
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
    cards = _rows.check_row(row, rules, "the row")
    return Position([cards[column::COLUMNS] for column in range(COLUMNS)], rules=rules)


def _for_each(
    deals: object,
    rules: Rules,
    threads: int | None,
    progress: bool | Progress,
    kind: np.dtype[Any],
    write: Callable[[Any, NDArray[Any], Any], int | None],
) -> NDArray[Any]:
    rows = _rows.check_deals(deals, rules)
    results = np.zeros(len(rows), kind)
    with LongCall(len(rows), threads, progress) as call:
        for start, end, block in _rows.blocks_of_deals(rows, rules):
            if (bad := write(block, results[start:end], call.starting_at(start))) is not None:
                _rows.check_row(rows[start + bad], rules, f"row {start + bad}")
                raise WishError(f"row {start + bad} changed while it was being read")
            if end < len(rows):
                call.report(end)
        call.report(len(rows))
    return results
