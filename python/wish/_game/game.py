"""A game in progress."""

import io
import pickle
from contextlib import suppress
from functools import cached_property
from typing import Any, Self

from wish._game import old_pickles
from wish._game.files import read_save, write_save
from wish._shared import core
from wish._shared.errors import SaveError, wrong_type
from wish._shared.public import public
from wish._shared.reading import SIZE_LIMIT, FilePath
from wish._shared.words import phrase
from wish._solver.solve import solve
from wish._values.move import MOVES, Move
from wish._values.position import Position, move_code, unwrap, wrap

_Step = old_pickles.Step


@public
class Game:
    """A position with its past. A turn is a move and whatever `autoplay` sent home after it."""

    def __init__(self, position: Position) -> None:
        self._core_game = core.Game(unwrap(position))
        self._start = position

    @property
    def start(self) -> Position:
        return self._start

    @property
    def position(self) -> Position:
        return wrap(self._core_game.position) if self._core_game.played else self._start

    @property
    def history(self) -> tuple[Move, ...]:
        """The moves from `start` to `position`."""
        return MOVES.unpack(self._core_game.history())

    def play(self, move: Move | str) -> Move:
        """Plays a move as a new turn, and returns it. An illegal move changes nothing."""
        return MOVES.get(self._core_game.play(move_code(self._core_game.position, move)))

    def autoplay(self) -> tuple[Move, ...]:
        """Sends home all that can go, as part of the last turn. Returns those moves."""
        return MOVES.unpack(self._core_game.autoplay())

    def undo(self) -> bool:
        """Takes back one turn. False if there is none."""
        return self._core_game.undo() is not None

    def redo(self) -> bool:
        """Plays again the turn last taken back. False if there is none."""
        return self._core_game.redo() is not None

    def restart(self) -> None:
        """Takes back every turn. `redo` can still replay them."""
        while self.undo():
            pass

    def hint(self) -> Move | None:
        """The first move of a shortest win. None if the game is won or lost."""
        return next(iter(solve(self.position).moves), None)

    def mistake_index(self) -> int | None:
        """Where in `history` the win was thrown away. None if it was not, or never existed."""
        return self._core_game.mistake() if solve(self._start) else None

    def save(self, path: FilePath) -> None:
        """Writes the game whole or not at all. Replaces no file but a saved game."""
        write_save(path, self._core_game.dumps())

    @classmethod
    def load(cls, path: FilePath) -> Self:
        """The game in a file that `save` wrote."""
        return cls._holding(read_save(path))

    def dumps(self) -> str:
        """The text that `save` writes, for a database or a message."""
        return self._core_game.dumps()

    @classmethod
    def loads(cls, text: str) -> Self:
        """The game in a text that `dumps` gave."""
        if not isinstance(text, str):
            raise wrong_type("text", "a string", text)
        if len(text) > SIZE_LIMIT:
            raise SaveError(phrase("file.too_large"))
        return cls._holding(core.Game.loads(text))

    @classmethod
    def _holding(cls, inner: core.Game) -> Self:
        game = cls(wrap(inner.start))
        game._core_game = inner
        return game

    def __getstate__(self) -> tuple[object, ...]:
        # Public values only, so that a pickle outlives changes to the private layout.
        # A subclass with `__slots__` gets a pair of dictionaries.
        state: Any = super().__getstate__()
        added = state[0] | state[1] if isinstance(state, tuple) else dict(state)
        del added["_core_game"], added["_start"]
        carried = {name: value for name, value in added.items() if _can_pickle(value)}
        return self._start, self._core_game.dumps(), carried, len(carried) == len(added)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        if not isinstance(state[1], str):
            state = state[0], old_pickles.save_from_state(*state), {}, False
        start, save, added, is_whole = state
        if not is_whole:
            # The subclass makes what is missing, unless its constructor takes other arguments.
            with suppress(Exception):
                type(self).__init__(self, start)
        own = {"_start": start, "_core_game": core.Game.loads(save)}
        for name, value in (own | added).items():
            object.__setattr__(self, name, value)

    @cached_property
    def _core_game(self) -> core.Game:
        # Only an old pickle that a subclass restored by itself leaves it unset.
        if "_turns" not in vars(self):
            raise AttributeError("Game.__init__ has not been called")
        return core.Game.loads(old_pickles.save_from_attributes(vars(self)))

    def _repr_svg_(self) -> str:
        return self.position.to_svg()

    def __repr__(self) -> str:
        home = sum(self.position.foundations)
        return f"<Game: {len(self.history)} moves played, {home} cards home>"


class _TrialPickler(pickle.Pickler):
    def persistent_id(self, value: object) -> object:
        # An attribute may lead back to its game, which must not be tried again.
        return "game" if isinstance(value, Game) else None


def _can_pickle(value: object) -> bool:
    try:
        _TrialPickler(io.BytesIO()).dump(value)
    except Exception:
        return False
    return True
