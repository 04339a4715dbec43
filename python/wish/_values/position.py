"""Positions: from cards, from a text, or from a deal's number or name."""

from collections.abc import Iterable, Mapping, Set

from wish._shared import core, hints
from wish._shared.errors import BoardError, check_choice, check_integer, wrong_type
from wish._shared.options import COLUMNS, DECKS, FORMS, LAST_SEED, SPACES
from wish._shared.public import public
from wish._values.card import CARDS, Card
from wish._values.move import MOVES, Move
from wish._values.rules import ALL_RULES, DEFAULT_RULES, Rules, deck_size, rules_index
from wish._values.value import Value

_new = object.__new__


@public
class Position(Value):
    """Eight columns and four foundations that hold every card of the deck once.

    A column lists its buried card first; a card may be a `Card`, its name or its integer.
    `foundations` counts the cards at home: clubs, diamonds, hearts, spades.

    Examples:
        >>> position = wish.Position([["KS", "QS"], *[[]] * 7], foundations=(13, 13, 13, 11))
        >>> position.play("1h").play("1h").is_won
        True
    """

    __slots__ = ("_core",)
    __match_args__ = ("columns", "foundations", "rules")

    def __init__(
        self,
        columns: Iterable[Iterable[str | hints.SupportsIndex]],
        foundations: Iterable[hints.SupportsIndex] = (0, 0, 0, 0),
        rules: Rules = DEFAULT_RULES,
    ) -> None:
        index = rules_index(rules)
        try:
            self._core = core.Position(columns, foundations, index)
            return
        except (TypeError, ValueError, OverflowError):
            pass  # The slow way takes any iterable, and finds the words for what is wrong.
        cards = _read_columns(columns), _read_foundations(foundations, rules)
        self._core = core.Position(*cards, index)

    @property
    def columns(self) -> tuple[tuple[Card, ...], ...]:
        return self._core.columns_of(CARDS)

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
        return MOVES.unpack(self._core.legal_moves())

    def play(self, move: Move | str) -> "Position":
        """The position after a move, given as a `Move` or in standard notation such as "37".

        A king may go to any empty column. A move that breaks a rule is an `IllegalMoveError`.
        """
        code = move._code if type(move) is Move else move_code(self._core, move)
        # `wrap`, written out: this is the inner loop of a user's own search.
        after = _new(Position)
        after._core = self._core.after(code)
        return after

    def to_text(self, form: hints.Form = "columns") -> str:
        """The position as "columns", "rows", "line" or "json". `str` gives the first of these."""
        return self._core.to_text(check_choice("form", form, FORMS))

    def to_svg(self, *, language: hints.Language = "en") -> str:
        """A picture that needs no outside fonts or images. In "ru" the ranks are Т, В, Д and К."""
        return self._core.to_svg(language)

    def _repr_svg_(self) -> str:
        return self.to_svg()

    # These two are written out, because a user's own search spends much of its time in them.
    def __eq__(self, other: object) -> bool:
        return self._core == other._core if type(other) is type(self) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._core)

    def _recipe(self) -> tuple[object, ...]:
        return parse, (self._core.to_line(),)

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        columns = [[str(card) for card in column] for column in self.columns]
        return f"Position({columns}, foundations={self.foundations}, rules={self.rules!r})"


@public
def parse(
    text: str, *, deck: hints.Deck | None = None, spaces: hints.Spaces | None = None
) -> Position:
    """The position in a text of any accepted form. A doubtful text is a `BoardError`.

    The cards tell the deck. A `deck` or `spaces` that contradicts the text is an error.

    Examples:
        >>> wish.parse("K♠ Q♠/////// Foundations: C-K D-K H-K S-J").foundations
        (13, 13, 13, 11)
    """
    if not isinstance(text, str):
        raise wrong_type("text", "a string", text)
    if deck is not None:
        check_choice("deck", deck, DECKS)
    if spaces is not None:
        check_choice("spaces", spaces, SPACES)
    return wrap(core.parse(text, deck, spaces))


@public
def deal(
    number: hints.SupportsIndex | str,
    rules: Rules = DEFAULT_RULES,
    *,
    seed: hints.SupportsIndex | None = None,
) -> Position:
    """The deal with this number, from 1 to 2**33 - 1 as in Microsoft FreeCell, or with this name.

    With a `seed`, it is that seed's [fair shuffle](shuffles.md) of this number, from 0. `rules`
    fills in what a name leaves open. It is an error if a name and a non-default option disagree.

    Examples:
        >>> wish.deal("835-short") == wish.deal(835, wish.Rules(deck="short"))
        True
        >>> wish.deal(123, seed=7) == wish.deal("fair-7.123")
        True
    """
    index = rules_index(rules)
    if (seed := check_seed(seed)) is not None:
        number = f"fair-{seed}.{check_deal_number(number, seed)}"
    if not isinstance(number, str):
        return wrap(core.deal(check_deal_number(number), index))
    return wrap(core.named_deal(number, *asked_by(rules)))


def asked_by(rules: Rules) -> tuple[str | None, str | None]:
    """The deck and the spaces. A default is None, so that a name's own rules can replace it."""
    deck = rules.deck if rules.deck != DEFAULT_RULES.deck else None
    return deck, rules.spaces if rules.spaces != DEFAULT_RULES.spaces else None


def check_deal_number(number: object, seed: int | None = None) -> int:
    """With a seed, it is the number of a fair shuffle."""
    if seed is None:
        return check_integer("a deal number", number, 1, core.LAST_DEAL)
    return check_integer("a shuffle's number", number, 0, core.LAST_SHUFFLE)


def check_seed(seed: object) -> int | None:
    return None if seed is None else check_integer("seed", seed, 0, LAST_SEED)


def wrap(inner: core.Position) -> Position:
    position = _new(Position)
    position._core = inner
    return position


def unwrap(position: Position) -> core.Position:
    if not isinstance(position, Position):
        raise wrong_type("position", "a Position", position)
    return position._core


def move_code(position: core.Position, move: Move | str) -> int:
    """The core's number for a `Move`, or for the legal move that a text names."""
    if isinstance(move, Move):
        return move._code
    if not isinstance(move, str):
        raise wrong_type("a move", "a Move or a string", move)
    return position.read_move(move)


def _in_order(name: str, items: object) -> list[str | hints.SupportsIndex]:
    if isinstance(items, str | Set | Mapping) or not isinstance(items, Iterable):
        raise wrong_type(name, "a sequence", items)
    return list(items)


def _read_columns(given: object) -> list[list[Card]]:
    columns = _in_order("columns", given)
    if len(columns) != COLUMNS:
        raise BoardError(f"a position has {COLUMNS} columns, not {len(columns)}")
    return [[_read_card(card) for card in _in_order("a column", column)] for column in columns]


def _read_card(card: str | hints.SupportsIndex) -> Card:
    return Card.parse(card) if isinstance(card, str) else Card.from_int(card)


def _read_foundations(foundations: object, rules: Rules) -> list[int]:
    counts = _in_order("foundations", foundations)
    if len(counts) != 4:
        raise BoardError(f"foundations takes 4 counts, for C, D, H and S, not {len(counts)}")
    most = deck_size(rules) // 4
    return [check_integer("a foundation", count, 0, most, BoardError) for count in counts]
