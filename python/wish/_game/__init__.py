"""A game in progress, for every front end: its past, its file, and the core's facts about it."""

from wish._game.game import Game as Game  # Released pickles of its methods look for it here.
