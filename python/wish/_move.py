"""Moves, and their standard notation."""

from operator import itemgetter

from wish._card import CARDS, Card, face
from wish._errors import IllegalMoveError, check_integer, quoted, wrong_type
from wish._rules import COLUMNS, DECKS
from wish._value import Value


class Move(Value):
    """`count` cards headed by `card` go from column `source` to column `target`, or home if None.

    Columns count from 0. `str` gives standard notation, where they count from 1: "37", "3h", and
    "32v4" for four cards.
    """

    __slots__ = ("_card", "_count", "_source", "_target", "_to_space")
    __match_args__ = ("card", "source", "target", "count")

    def __init__(self, card: Card, source: int, target: int | None, count: int = 1) -> None:
        if not isinstance(card, Card):
            raise wrong_type("card", "a Card", card)
        if target is not None:
            target = check_integer("target", target, 0, COLUMNS - 1, IllegalMoveError)
        self._card = card
        self._source = check_integer("source", source, 0, COLUMNS - 1, IllegalMoveError)
        self._target = target
        self._count = check_integer("count", count, 1, 13, IllegalMoveError)
        # A ten goes onto a jack or, in the short deck, to an empty column. Only a position knows.
        self._to_space = card.rank == 13 or count > 1

    @property
    def card(self) -> Card:
        return self._card

    @property
    def source(self) -> int:
        return self._source

    @property
    def target(self) -> int | None:
        return self._target

    @property
    def count(self) -> int:
        return self._count

    def describe(self) -> str:
        """The move in words: "5♦ onto 6♦", "A♠ home", "K♥ to empty column 3"."""
        card = face(self._card)
        if self._target is None:
            return f"{card} home"
        if not self._to_space:
            return f"{card} onto {face(CARDS[int(self._card) + 4])}"
        run = f" and its run ({self._count} cards)" if self._count > 1 else ""
        return f"{card}{run} to empty column {self._target + 1}"

    def __reduce__(self) -> tuple[object, ...]:
        return Move, self._arguments(), self._to_space

    def __setstate__(self, to_space: bool) -> None:
        self._to_space |= to_space

    def __str__(self) -> str:
        target = "h" if self._target is None else self._target + 1
        return f"{self._source + 1}{target}" + (f"v{self._count:x}" if self._count > 1 else "")


def make_move(card: int, source: int, target: int | None, count: int, deck: str) -> Move:
    move = Move(CARDS[card], source, target, count)
    move._to_space |= deck == "short" and move.card.rank == 10
    return move


class _MoveTable(dict[int, Move]):
    """Makes each of one deck's few thousand moves once."""

    def __init__(self, deck: str) -> None:
        self.deck = deck

    def __missing__(self, code: int) -> Move:
        rest, card = divmod(code, 52)
        rest, source = divmod(rest, 8)
        extra, target = divmod(rest, 9)
        move = make_move(card, source, None if target == 8 else target, extra + 1, self.deck)
        return self.setdefault(code, move)


_TABLES = {deck: _MoveTable(deck) for deck in DECKS}


def unpack_moves(packed: bytes, deck: str) -> tuple[Move, ...]:
    table, codes = _TABLES[deck], memoryview(packed).cast("H").tolist()
    # `itemgetter` is the quickest way by far, but gives a tuple only for two or more.
    return itemgetter(*codes)(table) if len(codes) > 1 else tuple(table[code] for code in codes)


def parse_notation(text: str) -> tuple[int, int | None, int]:
    """The source, target and count of "37", "3 7", "3h" or "32v4"."""
    import re  # Here, because it takes longer to load than this whole package.

    found = re.fullmatch(r"\s*([0-9])\s*([0-9h])\s*(?:v([0-9a-f]))?\s*", text.lower())
    if not found:
        raise IllegalMoveError(
            f"{quoted(text)} is not a move: write 37 for column 3 to column 7, or 3h for home"
        )
    source, target, count = found.groups("1")
    for column in (source, target):
        if column in "09":
            raise IllegalMoveError(f"there is no column {column}: they run from 1 to {COLUMNS}")
    return int(source) - 1, None if target == "h" else int(target) - 1, int(count, 16)
