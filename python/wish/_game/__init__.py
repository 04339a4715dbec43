"""`Game`, and its files. The game itself is in the core."""

from wish._game.game import Game as Game  # Released pickles of its methods look for it here.
