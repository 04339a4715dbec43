"""A game in progress, for every front end: its past, its file, and the core's facts about it."""
