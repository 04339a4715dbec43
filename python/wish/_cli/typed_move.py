"""From what the player types to a move."""

from wish import BoardError, Card, IllegalMoveError, Move, Position
from wish._card import face
from wish._errors import quoted
from wish._move import parse_notation
from wish._rules import top_rank


def choose_move(position: Position, typed: str) -> Move | str:
    """The move that a line asks for. `Game.play` says whether it is legal."""
    if typed.isascii() and typed.isdigit() and len(typed) == 1:
        return _only_move(position, parse_notation(f"{typed}h")[0])
    try:
        source, target, count = parse_notation(typed)
    except IllegalMoveError:
        if typed.replace(" ", "").isdigit():
            raise
        raise IllegalMoveError(_not_a_move(position, typed)) from None
    if count == 1 and target is not None and not position.columns[target]:
        # A king's run is all that could be meant, so the player need not count it.
        for move in position.legal_moves():
            if move.source == source and move.count > 1:
                return Move(move.card, source, target, move.count)
    return typed


def _only_move(position: Position, source: int) -> Move:
    """Home if the column's card can go, else its one other place."""
    for move in position.legal_moves():
        if move.source == source:
            return move
    column = position.columns[source]
    if not column:
        raise IllegalMoveError(f"column {source + 1} is empty")
    card, rules = column[-1], position.rules
    home = f"home after {face(Card(position.foundations[card.suit] + 1, card.suit))}"
    if card.rank < top_rank(rules.deck):
        ways = f"on {face(Card(card.rank + 1, card.suit))}, or {home}"
    elif rules.spaces == "none" or len(column) == 1:
        ways = home
    else:
        ways = f"to an empty column, or {home}"
    raise IllegalMoveError(f"{face(card)} cannot move now: it can only go {ways}")


def _not_a_move(position: Position, typed: str) -> str:
    try:
        card = Card.parse(typed)
    except BoardError:
        return f"{quoted(typed)} is not a move or a command: type a column number, or help"
    for number, column in enumerate(position.columns, 1):
        if card in column:
            return f"moves name columns, not cards: {face(card)} is in column {number}"
    return f"moves name columns, not cards, and {face(card)} is in none"
