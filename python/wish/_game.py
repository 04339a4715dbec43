"""A game in progress."""

from typing import NamedTuple, Self

from wish._input import FilePath
from wish._move import Move
from wish._position import Position, play_move, unwrap
from wish._save import SavedGame, read_save, write_save
from wish._solve import solve


class _Step(NamedTuple):
    move: Move
    after: Position


class Game:
    """A position with its past. A turn is a move and whatever `autoplay` sent home after it."""

    __module__ = "wish"

    def __init__(self, position: Position) -> None:
        unwrap(position)  # Checks the type.
        self._start = position
        self._turns: list[list[_Step]] = []
        # The turns taken back, the next one to redo last.
        self._undone: list[list[_Step]] = []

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
        after, played = play_move(self.position, move)
        self._turns.append([_Step(played, after)])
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

    def _saved(self) -> SavedGame:
        def moves(turns: list[list[_Step]]) -> list[list[Move]]:
            return [[step.move for step in turn] for turn in turns]

        return SavedGame(self._start, moves(self._turns), moves(self._undone[::-1]))

    @classmethod
    def _restore(cls, saved: SavedGame) -> Self:
        game, position = cls(saved.start), saved.start
        for moves in saved.turns + saved.redo:
            game._turns.append([_Step(move, position := position.play(move)) for move in moves])
        for _ in saved.redo:
            game.undo()
        return game

    def __getstate__(self) -> tuple[object, ...]:
        # Public values only, so that a pickle outlives changes to the private layout.
        return tuple(self._saved())

    def __setstate__(self, state: tuple[Position, list[list[Move]], list[list[Move]]]) -> None:
        vars(self).update(vars(self._restore(SavedGame(*state))))

    def _repr_svg_(self) -> str:
        return self.position.to_svg()

    def __repr__(self) -> str:
        home = sum(self.position.foundations)
        return f"<Game: {len(self.history)} moves played, {home} cards home>"


def _shift(source: list[list[_Step]], target: list[list[_Step]]) -> bool:
    if not source:
        return False
    target.append(source.pop())
    return True
