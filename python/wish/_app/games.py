"""Deals a fresh game, which the terminal plays or the page is given."""

import os
from itertools import count

from wish import Rules, WishError
from wish._app.choices import LAST_SEED, LEVELS
from wish._app.internals import Phrase, cause_of, core

DEFAULT_LEVEL = "easy"


def random_seed() -> int:
    """Short enough to be typed again."""
    return int.from_bytes(os.urandom(8)) % 10**9


def fresh_game(rules: Rules, series: str, seed: int | None = None) -> core.Game:
    """`series` is a level, or such as "puzzle5".

    With no seed given, it passes over deals that a careful player finds unlike their level.
    """
    if seed is None:
        games = (fresh_game(rules, series, random_seed()) for _ in count())
        return next(game for game in games if series not in LEVELS or game.holds_its_level)
    if not 0 <= seed <= LAST_SEED:
        raise WishError(Phrase("name.seed", text="--seed"))
    return core.Game.named(f"{series}-{seed}", rules.deck, rules.spaces)


def is_unknown_name(error: WishError) -> bool:
    """Whether the text did not even begin like a deal's name."""
    return isinstance(cause := cause_of(error), Phrase) and cause.key == "name.unknown"
