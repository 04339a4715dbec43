"""`Game`, and its files. The game itself is in the core."""

from wish._game.game import Game, _Step  # noqa: F401  (released pickles look for them here)
