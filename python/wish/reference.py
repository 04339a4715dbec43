"""Dealing, solving and surveying in pure Python: the baseline to time the Rust core against.

It is the core's own algorithm, one deal at a time, and no Rust deals, moves or searches here. The
reasons for each step stand in the crate's `graph.rs`, `cuts.rs` and `search.rs`.

A card is the bit `16 * suit + rank`, so a shift by one leads to its parent or its child. A node of
the search is the cards `gone` from their starting places, and the `tops` still in theirs.
"""

from collections.abc import Iterable, Sequence

from wish._bulk.survey import Survey, check_numbers
from wish._reference_shuffles import shuffled_row
from wish._shared.hints import SupportsIndex
from wish._shared.options import COLUMNS
from wish._solver.solve import Solution
from wish._values.move import Move, make_move
from wish._values.position import Position, check_deal_number, check_seed, unwrap
from wish._values.rules import DEFAULT_RULES, Rules, deck_size

__all__ = ["deal", "solve", "survey"]

_ACES = 0x0002_0002_0002_0002
_BITS = [2 << 16 * (card % 4) + card // 4 for card in range(52)]
_INDICES = {bit: card for card, bit in enumerate(_BITS)}
# The higher cards of each card's suit.
_ABOVE = [(0x8000 << 16 * (card % 4)) - 2 * bit for card, bit in enumerate(_BITS)]
_HOME, _LOST = COLUMNS, 255

_Columns = Sequence[Sequence[int]]


def deal(
    number: SupportsIndex, rules: Rules = DEFAULT_RULES, *, seed: SupportsIndex | None = None
) -> Position:
    """The deal with this number or, with a `seed`, its fair shuffle."""
    seed = check_seed(seed)
    row = shuffled_row(check_deal_number(number, seed), deck_size(rules), seed)
    return Position(_lay_out(row), rules=rules)


def solve(position: Position) -> Solution:
    """The verdict on a position, with a shortest win if there is one."""
    columns, rules = unwrap(position).columns(), position.rules
    home = sum((2 << count) - 2 << 16 * suit for suit, count in enumerate(position.foundations))
    kings = _ACES << deck_size(rules) // 4 - 1
    if _may_win(columns, home, kings, rules.spaces):
        graph = _Graph(columns, home, kings, rules.spaces)
        graph.explore(home, graph.tops, (), 0, 0, 0)
        if graph.best_cost != _LOST:
            return Solution(winnable=True, moves=graph.play_out(columns, home, rules.deck))
    return Solution(winnable=False)


def survey(
    numbers: range, rules: Rules = DEFAULT_RULES, *, seed: SupportsIndex | None = None
) -> Survey:
    """Decides every deal in a range, on one core. With a `seed`, they are its fair shuffles."""
    seed, size = check_seed(seed), deck_size(rules)
    numbers = check_numbers(numbers, seed)
    verdicts = _decide((shuffled_row(number, size, seed) for number in numbers), rules)
    winners = [number for number, wins in zip(numbers, verdicts, strict=True) if wins]
    return Survey(numbers, rules, tuple(winners), "python", seed)


def _decide(rows: Iterable[Sequence[int]], rules: Rules) -> Iterable[bool]:
    """Whether each row can be won, taking it on trust to be a deck."""
    kings, spaces = _ACES << deck_size(rules) // 4 - 1, rules.spaces
    for row in rows:
        columns = _lay_out(row)
        graph = _Graph(columns, 0, kings, spaces) if _may_win(columns, 0, kings, spaces) else None
        yield graph is not None and graph.has_win(0, graph.tops, set())


def _lay_out(row: Sequence[int]) -> _Columns:
    return [row[column::COLUMNS] for column in range(COLUMNS)]


def _may_win(columns: _Columns, seen: int, kings: int, spaces: str) -> bool:
    """Optimistic play, as in the sieve. It looks only at the cards that it uncovers."""
    rest, tops, riders = {}, 0, 0
    after_a_space = kings if spaces == "king" else -1 if spaces == "king-run" else 0
    for column in columns:
        if column:
            top = _BITS[column[-1]]
            rest[top] = column, len(column) - 1
            tops |= top
        else:
            riders = after_a_space
    seen |= tops
    while free := tops & (seen >> 1 | seen & ~(seen + _ACES) | riders):
        top = free & -free
        column, height = rest[top]
        tops ^= top
        if height:
            top = _BITS[column[height - 1]]
            rest[top] = column, height - 1
            tops |= top
            seen |= top
        else:
            riders = after_a_space
    return not tops


class _Graph:
    """What stays the same throughout play from one position, and the searches over it."""

    def __init__(self, columns: _Columns, home: int, kings: int, spaces: str) -> None:
        # Lifting a top card is `tops ^= swaps[card]`: the card and the one beneath it.
        swaps, tops, bottoms, misplaced = {}, 0, 0, 0
        for column in filter(None, columns):
            beneath = outranking = 0
            for card in column:
                bit = _BITS[card]
                swaps[bit] = bit | beneath
                misplaced |= bit & outranking
                outranking |= _ABOVE[card]
                beneath = bit
            tops |= beneath
            bottoms |= _BITS[column[0]]
        riders = 0 if spaces == "none" else kings & ~bottoms & ~home
        if spaces == "king-run":
            for card in sorted(swaps, reverse=True):
                riders |= card if swaps[card] & riders & card << 1 else 0
        self.swaps, self.tops, self.bottoms, self.misplaced = swaps, tops, bottoms, misplaced
        self.kings, self.riders, self.carriers = (
            kings,
            riders,
            riders if spaces == "king-run" else 0,
        )
        self.traps = misplaced & ~self.carriers
        self.spaces = sum(not column for column in columns)
        # The least cost at which each node has been searched, and the cheapest win so far.
        self.reached: dict[int, int] = {}
        self.best_cost = _LOST
        self.best_line: tuple[int, ...] = ()

    def hopeful_builds(self, gone: int, tops: int) -> int:
        built = gone & (gone + _ACES)
        exposed = tops & ~(built << 1)
        builds = exposed & (gone | tops & ~self.traps) >> 1
        riders = self.riders & exposed | self.carriers & tops
        emptied = self.spaces + (gone & self.bottoms).bit_count()
        return builds | riders if riders and emptied > (built & self.kings).bit_count() else builds

    def build(self, gone: int, tops: int, card: int) -> tuple[int, int]:
        while card & self.carriers & ~self.kings:
            gone, tops, card = gone | card, tops ^ self.swaps[card], card << 1
        return gone | card, tops ^ self.swaps[card]

    def settle(self, gone: int, tops: int, allowed: int) -> tuple[int, int]:
        """Sends home all that can go, and makes the safe builds of the allowed cards."""
        swaps = self.swaps
        while free := tops & (gone + _ACES & ~gone | gone >> 1 & ~(gone << 1) & allowed):
            card = free & -free
            gone |= card
            tops ^= swaps[card]
        return gone, tops

    def has_win(self, gone: int, tops: int, tried: set[int]) -> bool:
        gone, tops = self.settle(gone, tops, -1)
        if not tops or gone in tried:
            return not tops
        tried.add(gone)
        builds = self.hopeful_builds(gone, tops)
        while builds:
            card = 1 << builds.bit_length() - 1
            builds ^= card
            if self.has_win(*self.build(gone, tops, card), tried):
                return True
        return False

    def explore(
        self, start: int, tops: int, line: tuple[int, ...], cost: int, tried: int, staying: int
    ) -> None:
        """Looks for a win with fewer builds than the best so far, those of the traps aside."""
        gone, tops = self.settle(start, tops, self.misplaced)
        cost += self.carriers and ((gone ^ start) & self.misplaced & self.carriers).bit_count()
        if cost >= self.best_cost or cost >= self.reached.get(gone, _LOST):
            return
        if not tops:
            self.best_cost, self.best_line = cost, line
            return
        self.reached[gone] = cost
        hopeful = self.hopeful_builds(gone, tops) & (~tried | (staying & gone) >> 1)
        for builds, total in (hopeful & self.traps, cost), (hopeful & ~self.traps, cost + 1):
            while builds and total < self.best_cost:
                card = builds & -builds
                builds ^= card
                next_gone, next_tops = self.build(gone, tops, card)
                self.explore(next_gone, next_tops, (*line, card), total, tried, staying)
                if not card & self.riders:
                    tried, staying = tried | card, (staying | card << 1) ^ card << 1 & gone

    def play_out(self, columns: _Columns, home: int, deck: str) -> list[Move]:
        """The cheapest win as moves between real columns."""
        where = {_BITS[card]: at for at, column in enumerate(columns) for card in column}
        choices = iter(self.best_line)
        heights, gone, tops, moves = [*map(len, columns), 0], home, self.tops, []
        while tops or gone != home:
            count = 1
            if free := home + _ACES & ~home & (gone | tops):
                card, target = free & -free, _HOME
                home |= card
                if card & tops:
                    gone, tops = gone | card, tops ^ self.swaps[card]
            else:
                forced = tops & gone >> 1 & ~(gone << 1) & self.misplaced
                card = forced & -forced or next(choices)
                gone, tops = self.build(gone, tops, card)
                target = heights.index(0) if card & self.riders else where[card << 1]
                if card & self.carriers:
                    card = self.kings & _ABOVE[_INDICES[card]] or card
                    while card >> count & gone & ~home:
                        where[card >> count] = target
                        count += 1
            source, where[card] = where[card], target
            heights[source] -= count
            heights[target] += count
            to = None if target == _HOME else target
            moves.append(make_move(_INDICES[card], source, to, count, deck))
        return moves
