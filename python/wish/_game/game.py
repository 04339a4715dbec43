"""A game in progress."""

import io
import pickle
from contextlib import suppress
from typing import Any, NamedTuple, Self

from wish._game.notes import Notes
from wish._game.save import SavedGame, parse_save, read_save, to_json, write_save
from wish._shared.errors import wrong_type
from wish._shared.public import public
from wish._shared.reading import FilePath
from wish._solver.solve import solve
from wish._values.move import Move, make_move
from wish._values.position import Position, read_move, unwrap

_OWN = ("_start", "_turns", "_undone", "_notes")


class _Step(NamedTuple):
    move: Move
    after: Position


@public
class Game:
    """A position with its past. A turn is a move and whatever `autoplay` sent home after it."""

    def __init__(self, position: Position) -> None:
        unwrap(position)  # Checks the type.
        self._start = position
        self._turns: list[list[_Step]] = []
        # The turns taken back, the next one to redo last.
        self._undone: list[list[_Step]] = []
        self._notes = Notes()

    @property
    def start(self) -> Position:
        return self._start

    @property
    def position(self) -> Position:
        return self._turns[-1][-1].after if self._turns else self._start

    @property
    def history(self) -> tuple[Move, ...]:
        """The moves from `start` to `position`."""
        return tuple(step.move for turn in self._turns for step in turn)

    def play(self, move: Move | str) -> Move:
        """Plays a move as a new turn, and returns it. An illegal move changes nothing."""
        played = read_move(self.position, move)
        deck = self._start.rules.deck
        played = make_move(int(played.card), played.source, played.target, played.count, deck)
        self._turns.append([_Step(played, self.position.play(played))])
        self._undone.clear()
        return played

    def autoplay(self) -> tuple[Move, ...]:
        """Sends home all that can go, as part of the last turn. Returns those moves."""
        steps, position = [], self.position
        while move := next((move for move in position.legal_moves() if move.target is None), None):
            position = position.play(move)
            steps.append(_Step(move, position))
        if steps:
            self._turns.append(self._turns.pop() + steps if self._turns else steps)
            self._undone.clear()
        return tuple(step.move for step in steps)

    def undo(self) -> bool:
        """Takes back one turn. False if there is none."""
        return _shift(self._turns, self._undone)

    def redo(self) -> bool:
        """Plays again the turn last taken back. False if there is none."""
        return _shift(self._undone, self._turns)

    def restart(self) -> None:
        """Takes back every turn. `redo` can still replay them."""
        while self.undo():
            pass

    def hint(self) -> Move | None:
        """The first move of a shortest win. None if the game is won or lost."""
        return next(iter(solve(self.position).moves), None)

    def mistake_index(self) -> int | None:
        """Where in `history` the win was thrown away. None if it was not, or never existed."""
        if not solve(self._start):
            return None
        steps = (step for turn in self._turns for step in turn)
        return next((index for index, step in enumerate(steps) if not solve(step.after)), None)

    def save(self, path: FilePath) -> None:
        """Writes the game whole or not at all. Replaces no file but a saved game."""
        write_save(path, self._saved())

    @classmethod
    def load(cls, path: FilePath) -> Self:
        return cls._restore(read_save(path))

    def dumps(self) -> str:
        """The text that `save` writes, for a database or a message."""
        return to_json(self._saved())

    @classmethod
    def loads(cls, text: str) -> Self:
        if not isinstance(text, str):
            raise wrong_type("text", "a string", text)
        return cls._restore(parse_save(text))

    def _saved(self) -> SavedGame:
        def moves(turns: list[list[_Step]]) -> list[list[Move]]:
            return [[step.move for step in turn] for turn in turns]

        return SavedGame(self._start, moves(self._turns), moves(self._undone[::-1]), self._notes)

    @classmethod
    def _restore(cls, saved: SavedGame) -> Self:
        game, position = cls(saved.start), saved.start
        for moves in saved.turns + saved.redo:
            game._turns.append([_Step(move, position := position.play(move)) for move in moves])
        for _ in saved.redo:
            game.undo()
        game._notes = saved.notes
        return game

    def __getstate__(self) -> tuple[object, ...]:
        # Public values only, so that a pickle outlives changes to the private layout.
        *state, notes = self._saved()
        added = {name: value for name, value in vars(self).items() if name not in _OWN}
        carried = {name: value for name, value in added.items() if _can_pickle(value)}
        return *state, notes.as_dict(), carried, len(carried) == len(added)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        # Released pickles end after the turns, or after the notes.
        start, turns, redo, notes, added, is_whole = state + ({}, {}, False)[len(state) - 3 :]
        if not is_whole:
            # The subclass makes what is missing, unless its constructor takes other arguments.
            with suppress(Exception):
                type(self).__init__(self, start)
        saved = SavedGame(start, turns, redo, Notes.read(notes))
        vars(self).update(vars(Game._restore(saved)), **added)

    def _repr_svg_(self) -> str:
        return self.position.to_svg()

    def __repr__(self) -> str:
        home = sum(self.position.foundations)
        return f"<Game: {len(self.history)} moves played, {home} cards home>"


class _Trial(pickle.Pickler):
    def persistent_id(self, value: object) -> object:
        # An attribute may lead back to its game, which must not be tried again.
        return "game" if isinstance(value, Game) else None


def _can_pickle(value: object) -> bool:
    try:
        _Trial(io.BytesIO()).dump(value)
    except Exception:
        return False
    return True


def _shift(source: list[list[_Step]], target: list[list[_Step]]) -> bool:
    if not source:
        return False
    target.append(source.pop())
    return True
