"""Writes the player's games, and tells how to open them again."""

import os
from collections.abc import Sequence
from pathlib import Path

from wish import Game, SaveError, WishError
from wish._app.internals import Phrase, cause_of, core, is_write_protected, printable
from wish._app.kept import KeptFolder, KeptGame, Source
from wish._app.shell import command, file_argument


class Files:
    """Call `follow` first. Every command that it gives ends in `flags`."""

    def __init__(self, flags: Sequence[str] = ()) -> None:
        self._kept_folder, self._flags = KeptFolder(), flags
        self._kept: KeptGame | None = None
        self._is_failing = False

    def play_command(self, board: str) -> str:
        return command("play", board, *self._flags)

    @property
    def resume_flags(self) -> str:
        return " ".join(["--resume", *self._flags])

    def follow(self, game: core.Game, source: Source | None) -> None:
        """From now on, keeps this game. Call `farewell` first if one is kept already."""
        self._game, self._kept = game, KeptGame(self._kept_folder, game, source)

    def keep(self) -> list[Phrase]:
        """Says nothing if all is well. A failure is told once, though every turn tries again."""
        assert self._kept
        try:
            has_moved = self._kept.keep()
        except SaveError as error:
            was_failing, self._is_failing = self._is_failing, True
            return [] if was_failing else [Phrase("play.not_kept", cause=cause_of(error))]
        self._is_failing = False
        return [Phrase("play.kept_apart")] if has_moved else []

    def farewell(self) -> list[Phrase]:
        """Lets the game go, and tells how to come back to it."""
        assert self._kept
        said, position = self.keep(), self._game.position
        self._kept.close()
        if position.is_won():
            return []
        if self._is_failing:
            said.append(Phrase("play.play_on", command=self.play_command(position.to_line())))
        elif self._kept.is_on_disk:
            said.append(Phrase("play.kept", command=self.play_command(str(self._path))))
        return said

    def last_unfinished(self) -> tuple[tuple[core.Game, Source] | None, list[Phrase]]:
        """The last game but the one in play, and what is wrong with any later files."""
        # Another window may have played on in this one's file.
        is_in_play = self._kept is not None and self._kept.is_on_disk
        return self._kept_folder.last_unfinished(besides=self._path if is_in_play else None)

    def other_game_of_deal(self) -> list[Phrase]:
        """Tells the player if a kept game of this deal has moves that their own file lacks."""
        if self._path:
            return []
        found, _ = self._kept_folder.last_unfinished(start=self._game.start)
        if not found or found[0].history() == self._game.history():
            return []
        moves, path = Phrase("moves", count=found[0].own_moves()), found[1].path
        last, _ = self.last_unfinished()
        if last and last[1].path == path:
            return [Phrase("play.played_on", moves=moves)]
        return [Phrase("play.played_on_earlier", moves=moves, command=self.play_command(str(path)))]

    @property
    def _path(self) -> Path | None:
        return self._kept.path if self._kept else None

    def would_lose_moves(self, path: str) -> bool:
        """Whether the file has another deal, or a game that has gone further or another way."""
        try:
            # Reading a pipe or a device could block for ever.
            can_replace = Path(path).is_file() and not is_write_protected(Path(path))
            return can_replace and not self._game.goes_on_from(
                core.Game.loads(Game.load(path).dumps())
            )
        except (SaveError, OSError):
            return False  # Saving will refuse it, and say why.

    def save(self, path: str) -> Phrase:
        self._copy().save(path)
        again = self.play_command(file_argument(path))
        return Phrase("play.saved", path=printable(path), command=again)

    def _copy(self) -> Game:
        return Game.loads(self._game.dumps())


def typed_path(name: str) -> str:
    """The file that the player means, as a shell would take the name."""
    if not name:
        raise WishError(Phrase("play.save_usage"))
    if len(name) > 2 and name[0] == name[-1] and name[0] in "'\"":
        name = name[1:-1]
    try:
        # Unlike Path's, this leaves the name alone if there is no such user.
        return os.path.expanduser(name)  # noqa: PTH111
    except ValueError:
        return name  # Saving will say what is wrong with it.
