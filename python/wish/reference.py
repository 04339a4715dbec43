"""Dealing, solving and surveying in pure Python.

This is the baseline to time the Rust core against, and an independent check on it: no Rust deals,
moves or searches here. It gives the same verdicts, lengths and winners as `wish.solve` and
`wish.survey`.

A card is the integer 4 * (rank - 1) + suit, so the next higher card of its suit is `card + 4`.
"""

from collections.abc import Iterator

from wish._errors import wrong_type
from wish._move import make_move
from wish._position import Position, check_deal_number
from wish._rules import COLUMNS, DEFAULT_RULES, Rules, rules_index, top_rank
from wish._solve import Solution
from wish._survey import Survey, check_numbers

__all__ = ["deal", "solve", "survey"]

_Columns = tuple[tuple[int, ...], ...]
# For each suit, the card that goes home next.
_Wanted = tuple[int, ...]
# The card, its column, its new column or None for home, and how many cards move.
_Move = tuple[int, int, int | None, int]

_ACES = (0, 1, 2, 3)


def deal(number: int, rules: Rules = DEFAULT_RULES) -> Position:
    """The deal with this number."""
    return Position(_shuffle(check_deal_number(number), _deck_size(rules)), rules=rules)


def solve(position: Position) -> Solution:
    """The verdict on a position, with a shortest win if there is one."""
    if not isinstance(position, Position):
        raise wrong_type("position", "a Position", position)
    rules = position.rules
    columns = tuple(tuple(map(int, column)) for column in position.columns)
    wanted = tuple(4 * count + suit for suit, count in enumerate(position.foundations))
    line = _shortest_win(columns, wanted, _deck_size(rules) - 4, rules.spaces, {})
    if line is None:
        return Solution(winnable=False)
    return Solution(winnable=True, moves=[make_move(*move, rules.deck) for move in line])


def survey(numbers: range, rules: Rules = DEFAULT_RULES) -> Survey:
    """Decides every deal in a range, on one core."""
    numbers, size, spaces = check_numbers(numbers), _deck_size(rules), rules.spaces
    winners = [
        number
        for number in numbers
        if _shortest_win(_shuffle(number, size), _ACES, size - 4, spaces, {}) is not None
    ]
    return Survey(numbers, rules, winners, "python")


def _deck_size(rules: Rules) -> int:
    rules_index(rules)  # Checks the type.
    return 4 * top_rank(rules.deck)


def _shuffle(number: int, size: int) -> _Columns:
    keep = 0x7FFF if number < 2**32 else 0xFFFF
    add = 0 if number < 2**31 else 0x8000 if number < 2**32 else 1
    state, stock, dealt = number, list(range(size)), []
    for left in range(size, 0, -1):
        state = (214013 * state + 2531011) & 0xFFFFFFFF
        slot = ((state >> 16 & keep) + add) % left
        dealt.append(stock[slot])
        stock[slot] = stock[left - 1]
    return tuple([tuple(dealt[column::COLUMNS]) for column in range(COLUMNS)])


def _shortest_win(
    columns: _Columns,
    wanted: _Wanted,
    first_king: int,
    spaces: str,
    known: dict[_Columns, tuple[_Move, ...] | None],
) -> tuple[_Move, ...] | None:
    # Play has no cycles, and the columns tell which cards are home.
    if columns in known:
        return known[columns]
    shortest: tuple[_Move, ...] | None = None if any(columns) else ()
    for move in _worthwhile_moves(columns, wanted, first_king, spaces):
        rest = _shortest_win(*_play(columns, wanted, move), first_king, spaces, known)
        if rest is not None and (shortest is None or len(rest) + 1 < len(shortest)):
            shortest = (move, *rest)
    known[columns] = shortest
    return shortest


def _worthwhile_moves(
    columns: _Columns, wanted: _Wanted, first_king: int, spaces: str
) -> Iterator[_Move]:
    """One move home if there is any, because that never hurts. Otherwise every legal move."""
    exposed = {column[-1]: index for index, column in enumerate(columns) if column}
    for card in wanted:
        if card in exposed:
            yield card, exposed[card], None, 1
            return
    for card, source in exposed.items():
        if card + 4 in exposed:
            yield card, source, exposed[card + 4], 1
    if spaces == "none" or len(exposed) == COLUMNS:
        return
    for source in exposed.values():
        column, count = columns[source], 1
        if spaces == "king-run":
            while count < len(column) and column[-count - 1] == column[-count] + 4:
                count += 1
        if column[-count] >= first_king and count < len(column):
            yield column[-count], source, columns.index(()), count


def _play(columns: _Columns, wanted: _Wanted, move: _Move) -> tuple[_Columns, _Wanted]:
    card, source, target, count = move
    after = list(columns)
    after[source] = columns[source][:-count]
    if target is None:
        suit = card % 4
        wanted = (*wanted[:suit], card + 4, *wanted[suit + 1 :])
    else:
        after[target] += columns[source][-count:]
    return tuple(after), wanted
