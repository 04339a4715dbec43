"""A game in progress."""

from functools import cached_property
from typing import Any, Self

from wish._core import Phrase
from wish._game.files import read_save, write_save
from wish._game.review import ReviewedMove
from wish._shared import core
from wish._shared.errors import SaveError, wrong_type
from wish._shared.old_pickles import attributes_of_game
from wish._shared.public import public
from wish._shared.reading import SIZE_LIMIT, FilePath
from wish._values.card import Card
from wish._values.move import MOVES, Move
from wish._values.position import Position, move_code, unwrap, wrap


@public
class Game:
    """A position with its past. A *turn* is a move and whatever `autoplay` sent home after it.

    A copy plays on apart from the original. A subclass is copied and pickled as any Python class
    is: every attribute is kept, and pickling raises if one of them cannot be pickled.

    Examples:
        >>> game = wish.Game(wish.deal("easy-7"))
        >>> game.play(game.hint()).describe(), game.undo(), game.history
        ('A♣ home', True, ())
    """

    _save: str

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

    @property
    def turns(self) -> tuple[tuple[Move, ...], ...]:
        """`history`, as a tuple for each turn."""
        return tuple(map(MOVES.unpack, self._core_game.turns()))

    @property
    def can_redo(self) -> bool:
        """Whether `redo` would do anything."""
        return self._core_game.can_redo

    def play(self, move: Move | Card | str) -> Move:
        """Plays a move as a new turn, and returns it. An illegal move raises, and changes nothing.

        A `Card` is played as by a tap: it goes home if it can, or else to its one other place.
        To play a run, give its king or its last card. A string is any one move that
        [the terminal takes](play.md#moves), such as "37", "3-7", "3", "3ф" or "4♦".
        """
        position = self._core_game.position
        if isinstance(move, Card):
            code = position.pick_card(int(move))
        elif isinstance(move, str):
            code = position.pick_typed(move)
        elif isinstance(move, Move):
            code = move_code(position, move)
        else:
            raise wrong_type("a move", "a Move, a Card or a string", move)
        return MOVES.get(self._core_game.play(code))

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
        code = self._core_game.hint() if self._core_game.goal == "win" else None
        return None if code is None else MOVES.get(code)

    def mistake_index(self) -> int | None:
        """Where in `history` the win was thrown away. None if it was not, or never existed."""
        return self._core_game.mistake() if self._core_game.goal == "win" else None

    def review(self) -> tuple[ReviewedMove, ...]:
        """What each move of `history` cost, and what would have been better."""
        judged = zip(self.history, self._core_game.review(), strict=True)
        return tuple(
            ReviewedMove(move, cost, wasted, None if better is None else MOVES.get(better))
            for move, (cost, wasted, better) in judged
        )

    def save(self, path: FilePath) -> None:
        """Writes the game whole or not at all. A file that is not a saved game is not replaced."""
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
            raise SaveError(Phrase("file.too_large"))
        return cls._holding(core.Game.loads(text))

    @classmethod
    def _holding(cls, inner: core.Game) -> Self:
        game = cls(wrap(inner.start))
        game._core_game = inner
        return game

    def __getstate__(self) -> dict[str, Any]:
        # A subclass with `__slots__` gets a pair of dictionaries.
        state: Any = super().__getstate__()
        attributes = state[0] | state[1] if isinstance(state, tuple) else dict(state)
        # The moves are stored as the text of a save, which every later release can read.
        attributes.pop("_core_game", None)
        return attributes | {"_save": self._core_game.dumps()}

    def __setstate__(self, state: dict[str, Any] | tuple[Any, ...]) -> None:
        attributes = state if isinstance(state, dict) else attributes_of_game(state)
        # Some stored pickles call `__init__` first, which makes a game with no moves.
        vars(self).pop("_core_game", None)
        for name, value in attributes.items():
            object.__setattr__(self, name, value)

    @cached_property
    def _core_game(self) -> core.Game:
        # A copy is replayed here, on first use, because a subclass may replace `__setstate__`.
        return core.Game.loads(self._save)

    def _repr_svg_(self) -> str:
        return self.position.to_svg()

    def __repr__(self) -> str:
        home = sum(self.position.foundations)
        return f"<Game: {len(self.history)} moves played, {home} cards home>"
