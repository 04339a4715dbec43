"""Winnable deals: made afresh, or looked up in the census."""

import os

from wish._shared import core
from wish._shared.errors import WishError, check_choice, check_integer
from wish._shared.hints import Level, SupportsIndex
from wish._shared.options import LAST_SEED, LEVELS
from wish._shared.public import public
from wish._values.position import Position, wrap
from wish._values.rules import DEFAULT_RULES, Rules, rules_index


@public
def generate(
    rules: Rules = DEFAULT_RULES,
    *,
    level: Level | None = None,
    decisions: SupportsIndex | None = None,
    seed: SupportsIndex | None = None,
    index: SupportsIndex = 0,
) -> Position:
    """A winnable starting layout, such as a fair shuffle would give, of `level` or of any level.

    With `decisions`, from 0 to 12, it is a puzzle instead: a deal that is composed to need exactly
    so many [decisions](rules.md#decisions). A puzzle takes no `level`.

    Each `seed` has a series of deals, and `index` picks one; both run from 0 to 2**64 - 1. They
    give the same deal on every platform and in every release. With no seed, the deal is random.

    Examples:
        >>> wish.generate(level="hard", seed=7, index=3) == wish.deal("hard-7.3")
        True
        >>> wish.generate(decisions=5, seed=7) == wish.deal("puzzle5-7")
        True
    """
    seed = check_series(level, seed)
    index = check_integer("index", index, 0, LAST_SEED)
    if decisions is None:
        return wrap(core.generate(rules_index(rules), level, seed, index))
    if level is not None:
        raise WishError("give a level or decisions, not both")
    decisions = check_integer("decisions", decisions, 0, core.MOST_DECISIONS)
    return wrap(core.compose(rules_index(rules), decisions, seed, index))


def check_series(level: Level | None, seed: SupportsIndex | None) -> int:
    """The seed, or a random one for None."""
    if level is not None:
        check_choice("level", level, LEVELS)
    return check_integer(
        "seed", int.from_bytes(os.urandom(8)) if seed is None else seed, 0, LAST_SEED
    )


@public
def winnable_deals() -> tuple[int, ...]:
    """Every winnable deal number under the default rules, in rising order."""
    from importlib.resources import files

    lines = files("wish").joinpath("census.txt").read_text("ascii").splitlines()
    return tuple(int(line) for line in lines if not line.startswith("#"))
