"""Prints the two tables of rules.md: how often a player wins who follows tips, and on puzzles.

`python docs/tips.py`. Each player sends home whatever can go. Otherwise they pick at random
from the moves that their tip favours, or from all moves if it favours none. Every line of play is
followed, so each deal's chance is exact.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from statistics import mean, stdev

import wish
from wish import Move, Position

Tip = Callable[[Position, Sequence[Move]], list[Move]]


def digging_out_aces(position: Position, moves: Sequence[Move]) -> list[Move]:
    return [it for it in moves if any(card.rank <= 2 for card in position.columns[it.source][:-1])]


def freeing_a_column(position: Position, moves: Sequence[Move]) -> list[Move]:
    shortest = min(len(position.columns[it.source]) for it in moves)
    return [it for it in moves if len(position.columns[it.source]) == shortest]


def looking_ahead(position: Position, moves: Sequence[Move], depth: int = 3) -> list[Move]:
    return [it for it in moves if can_go_on(after(position, it), depth - 1)]


def burying_nothing(position: Position, moves: Sequence[Move]) -> list[Move]:
    def buries(move: Move) -> bool:
        assert move.target is not None
        return any(
            it.suit == move.card.suit and it < move.card for it in position.columns[move.target]
        )

    return [it for it in moves if not buries(it)]


def higher_card_first(_: Position, moves: Sequence[Move]) -> list[Move]:
    movable = {(it.card.rank, it.card.suit) for it in moves}
    return [it for it in moves if (it.card.rank + 1, it.card.suit) not in movable]


PLAYERS: dict[str, tuple[Tip, ...]] = {
    "no tip": (),
    "get the aces and twos out first": (digging_out_aces,),
    "free a column for a king": (freeing_a_column,),
    "look three moves ahead for a dead end": (looking_ahead,),
    "bury nothing": (burying_nothing,),
    "move the higher card first": (higher_card_first,),
    "both of the last two": (burying_nothing, higher_card_first),
}
CAREFUL = burying_nothing, higher_card_first
PUZZLE_PLAYERS: dict[str, tuple[Tip, ...]] = {
    "the careful player": CAREFUL,
    "one who first looks 3 moves ahead for a dead end": (looking_ahead, *CAREFUL),
    "6 moves ahead": (partial(looking_ahead, depth=6), *CAREFUL),
}


def settled(position: Position) -> Position:
    game = wish.Game(position)
    game.autoplay()
    return game.position


def after(position: Position, move: Move) -> Position:
    return settled(position.play(move))


@cache
def can_go_on(position: Position, moves: int) -> bool:
    """Whether so many more moves can be made. Cards that go home are not counted."""
    if position.is_won or not moves:
        return True
    return any(can_go_on(after(position, it), moves - 1) for it in position.legal_moves())


def chance(deal: Position, tips: Sequence[Tip]) -> float:
    @cache
    def chance_from(position: Position) -> float:
        if position.is_won or not wish.solve(position):
            return float(position.is_won)
        moves = list(position.legal_moves())
        for tip in tips:
            moves = tip(position, moves) or moves
        return sum(chance_from(after(position, it)) for it in moves) / len(moves)

    return chance_from(settled(deal))


def print_tips() -> None:
    deals = [wish.generate(level="medium", seed=seed) for seed in range(1000)]
    print("| Tip | Wins |\n|---|---|")
    for name, tips in PLAYERS.items():
        wins = [100 * chance(deal, tips) for deal in deals]
        print(f"| {name} | {mean(wins):.1f}% ± {stdev(wins) / len(deals) ** 0.5:.1f} |")


def print_puzzles() -> None:
    counts = [0, 1, 2, 3, 5, 7, 10, 12]
    puzzles = [[wish.generate(decisions=it, seed=seed) for seed in range(100)] for it in counts]
    print(f"| Decisions | {' | '.join(map(str, counts))} |\n|---|{'---|' * len(counts)}")
    for name, tips in PUZZLE_PLAYERS.items():
        wins = (mean(chance(deal, tips) for deal in deals) for deals in puzzles)
        print(f"| {name} | {' | '.join(f'{it:.1%}' for it in wins)} |")


if __name__ == "__main__":
    print_tips()
    print()
    print_puzzles()
