"""Positions, and the numbered deals."""

from collections.abc import Iterable, Mapping, Sequence, Set

from wish import _core
from wish._card import CARDS, Card, face
from wish._errors import BoardError, IllegalMoveError, check_integer, wrong_type
from wish._move import Move, make_move, parse_notation, unpack_moves
from wish._rules import ALL_RULES, COLUMNS, DEFAULT_RULES, Rules, rules_index, top_rank
from wish._value import Value


class Position(Value):
    """Eight columns and four foundations that hold every card of the deck once.

    A column lists its buried card first; a card may be a `Card`, its name or its integer.
    `foundations` counts the cards at home: clubs, diamonds, hearts, spades.
    """

    __slots__ = ("_core",)
    __match_args__ = ("columns", "foundations", "rules")

    def __init__(
        self,
        columns: Iterable[Iterable[Card | str | int]],
        foundations: Sequence[int] = (0, 0, 0, 0),
        rules: Rules = DEFAULT_RULES,
    ) -> None:
        index = rules_index(rules)
        try:
            self._core = _core.Position(columns, foundations, index)
        except (TypeError, ValueError, OverflowError):
            # The slow way reads cards' names, and finds the words for what is wrong.
            arguments = _read_columns(columns), _read_foundations(foundations, rules), index
            try:
                self._core = _core.Position(*arguments)
            except ValueError as error:
                raise BoardError(f"not a {rules.deck} deck ({error})") from None

    @property
    def columns(self) -> tuple[tuple[Card, ...], ...]:
        return tuple([tuple([CARDS[card] for card in column]) for column in self._core.columns()])

    @property
    def foundations(self) -> tuple[int, int, int, int]:
        return self._core.foundations()

    @property
    def rules(self) -> Rules:
        return ALL_RULES[self._core.rules()]

    @property
    def is_won(self) -> bool:
        return self._core.is_won()

    @property
    def is_stuck(self) -> bool:
        """Not won, and no move is left."""
        return not self._core.is_won() and not self._core.legal_moves()

    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move. Of several empty columns, only the leftmost is offered."""
        return unpack_moves(self._core.legal_moves(), self.rules.deck)

    def play(self, move: Move | str) -> "Position":
        """The position after a move, given as a `Move` or in standard notation."""
        return play_move(self, move)[0]

    def to_text(self, form: str = "columns") -> str:
        """The position in the form "columns", "rows", "line" or "json"."""
        from wish._text import to_text

        return to_text(self, form)

    def to_svg(self) -> str:
        """A picture of the table that needs no outside fonts or images."""
        from wish._svg import to_svg

        return to_svg(self)

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def _identity(self) -> object:
        return self._core

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        columns = [[str(card) for card in column] for column in self.columns]
        return f"Position({columns}, foundations={self.foundations}, rules={self.rules!r})"


def deal(number: int, rules: Rules = DEFAULT_RULES) -> Position:
    """The deal with this number, 1 to 2**33 - 1, as in Microsoft FreeCell and FreeCell Pro."""
    return wrap(_core.deal(check_deal_number(number), rules_index(rules)))


def check_deal_number(number: int) -> int:
    return check_integer("a deal number", number, 1, _core.LAST_DEAL)


def wrap(core: _core.Position) -> Position:
    position = Position.__new__(Position)
    position._core = core
    return position


def unwrap(position: Position) -> _core.Position:
    if not isinstance(position, Position):
        raise wrong_type("position", "a Position", position)
    return position._core


def play_move(position: Position, move: Move | str) -> tuple[Position, Move]:
    """The position after a move, and the move in full."""
    if isinstance(move, str):
        source, target, count = parse_notation(move)
    elif isinstance(move, Move):
        source, target, count = move.source, move.target, move.count
        if move.card not in position.columns[source][-count:][:1]:
            place = "the exposed card" if count == 1 else f"the head of the last {count} cards"
            raise IllegalMoveError(f"{face(move.card)} is not {place} of column {source + 1}")
    else:
        raise wrong_type("a move", "a Move or a string", move)
    try:
        after, card = position._core.play(source, target, count)
    except ValueError as error:
        raise IllegalMoveError(str(error)) from None
    return wrap(after), make_move(card, source, target, count, position.rules.deck)


def _in_order(name: str, items: object) -> list[object]:
    if isinstance(items, str | Set | Mapping) or not isinstance(items, Iterable):
        raise wrong_type(name, "a sequence", items)
    return list(items)


def _read_columns(given: object) -> list[list[Card]]:
    columns = _in_order("columns", given)
    if len(columns) != COLUMNS:
        raise BoardError(f"a position has {COLUMNS} columns, not {len(columns)}")
    return [[_read_card(card) for card in _in_order("a column", column)] for column in columns]


def _read_card(card: object) -> Card:
    if isinstance(card, Card):
        return card
    if isinstance(card, str):
        return Card.parse(card)
    return CARDS[check_integer("a card's number", card, 0, 51, BoardError)]


def _read_foundations(foundations: object, rules: Rules) -> list[int]:
    counts = _in_order("foundations", foundations)
    if len(counts) != 4:
        raise BoardError(f"foundations takes 4 counts, for C, D, H and S, not {len(counts)}")
    most = top_rank(rules.deck)
    return [check_integer("a foundation", count, 0, most, BoardError) for count in counts]
