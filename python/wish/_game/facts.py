"""What a front end needs from the core besides the public API, for any language."""

from wish._game.game import Game
from wish._game.notes import Notes
from wish._shared import core
from wish._shared.errors import IllegalMoveError
from wish._shared.words import Phrase, lines, worded
from wish._values.move import MOVES, Move
from wish._values.name import read_name
from wish._values.position import Position, wrap
from wish._values.rules import Rules


def named_deal(
    text: str, deck: str | None = None, spaces: str | None = None
) -> tuple[str, Position]:
    """A deal's shortest name, and the deal. The options fill in what the name leaves open."""
    name, inner = read_name(text, deck, spaces)
    return name, wrap(inner)


def named_game(name: str, position: Position) -> Game:
    game = Game(position)
    game._notes = Notes(name)
    return game


def pick(position: Position, column: int) -> Move:
    """The one move that picking a column means. Columns count from 1, as the player's do."""
    try:
        return MOVES.get(position._core.pick((column - 1) % 256))
    except ValueError as refusal:
        raise worded(IllegalMoveError, *refusal.args) from None


def move_phrase(move: Move, rules: Rules) -> Phrase:
    return core.describe(move._code, rules.deck)


def loss_phrase(position: Position) -> Phrase | None:
    """Why the position is lost, or None if it can be won."""
    loss = core.explain(position._core)
    return loss and lines(loss[2])
