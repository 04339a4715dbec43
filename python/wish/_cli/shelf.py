"""Keeps unfinished games in the user's state directory, one file a game."""

import secrets
import time
from pathlib import Path

from platformdirs import user_state_path

from wish import Game, SaveError
from wish._cli.arguments import PROGRAM, command


def keep(game: Game, opened_from: Path | None) -> list[str]:
    """Saves a game that is being left, if it is worth it. Returns what to tell the player."""
    folder, saved = user_state_path(PROGRAM, appauthor=False), game._saved()
    # A file of the player's own is never written unasked.
    was_kept = opened_from is not None and opened_from.resolve().parent == folder.resolve()
    if not was_kept and (game.position.is_won or not (saved.turns or saved.redo)):
        return []
    name = f"{time.strftime('%Y-%m-%d')}-{secrets.token_hex(4)}.json"
    path = folder / (opened_from.resolve().name if opened_from and was_kept else name)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        game.save(path)
    except (OSError, SaveError) as error:
        return [
            f"The game could not be kept: {error}",
            "To play on from this position:",
            f"  {command('play', game.position.to_text('line'))}",
        ]
    if game.position.is_won:
        return []
    return ["Your unfinished game is kept. To resume it:", f"  {command('play', path)}"]
