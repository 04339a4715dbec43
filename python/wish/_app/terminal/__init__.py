"""The game in a terminal: `flow` answers the player's lines, and `screen` shows the answers."""
