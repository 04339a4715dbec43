"""Winnable deals: made afresh, or looked up in the census."""

import os

from wish import _core
from wish._errors import check_choice, check_integer
from wish._position import Position, wrap
from wish._rules import DEFAULT_RULES, Rules, rules_index

LEVELS = ("easy", "medium", "hard", "expert")
LAST_SEED = 2**64 - 1


def generate(
    rules: Rules = DEFAULT_RULES,
    *,
    level: str | None = None,
    seed: int | None = None,
    index: int = 0,
) -> Position:
    """A winnable starting layout, such as a fair shuffle would give.

    `level` is "easy", "medium", "hard", "expert", or None for any. With a `seed`, the deal is
    number `index` of that seed's series, and is the same on every platform and in every release.
    """
    if level is not None:
        check_choice("level", level, LEVELS)
    seed = random_seed() if seed is None else check_integer("seed", seed, 0, LAST_SEED)
    index = check_integer("index", index, 0, LAST_SEED)
    return wrap(_core.generate(rules_index(rules), level, seed, index))


def random_seed() -> int:
    return int.from_bytes(os.urandom(8))


def winnable_deals() -> tuple[int, ...]:
    """Every winnable deal number under the default rules, in rising order."""
    from importlib.resources import files

    lines = files("wish").joinpath("census.txt").read_text("ascii").splitlines()
    return tuple(int(line) for line in lines if not line.startswith("#"))
