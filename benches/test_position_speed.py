import itertools
import subprocess
import sys

import pytest

import wish
from peer import needs_peer
from wish import reference
from workloads import each, peer_solving

WINNABLE = [wish.deal(number) for number in wish.winnable_deals()]
LOST = [wish.deal(number) for number in range(1, 2001)]

WAYS_TO_SOLVE = {"solve": wish.solve, "solve(...).moves": lambda deal: wish.solve(deal).moves}


@needs_peer
@pytest.mark.parametrize(("way", "goal"), [("solve", "50×"), ("solve(...).moves", "")])
def test_solve_against_freecell_solver(compare, way, goal):
    ours = each(WAYS_TO_SOLVE[way], WINNABLE, repeat=10)
    compare(f"{way}, winnable deals, Freecell Solver", ours, peer_solving(WINNABLE), goal)


@pytest.mark.parametrize(
    ("kind", "deals"), [("winnable", WINNABLE), ("lost", LOST)], ids=["won", "lost"]
)
def test_solve_against_pure_python(compare, kind, deals):
    ours, peer = each(wish.solve, deals, repeat=10), each(reference.solve, deals)
    compare(f"solve, {kind} deals, wish.reference", ours, peer, rounds=7)


def test_from_integers_against_pure_python(compare):
    layouts = [[list(map(int, column)) for column in deal.columns] for deal in LOST]
    ours = each(lambda columns: wish.solve(wish.Position(columns)), layouts, repeat=5)
    peer = each(lambda columns: reference.solve(wish.Position(columns)), layouts)
    compare("Position(integers) and solve, shuffled, wish.reference", ours, peer)


def test_analyze_against_solve(compare):
    ours, peer = (each(call, WINNABLE, repeat=10) for call in (wish.analyze, wish.solve))
    compare("analyze, winnable deals, solve", ours, peer, "at most 3×", as_cost=True)


@needs_peer
@pytest.mark.parametrize("level", [None, "easy", "medium", "hard", "expert"])
def test_generate_against_freecell_solver(compare, level):
    indices = itertools.count()
    ours = each(lambda _: wish.generate(level=level, seed=1, index=next(indices)), [None] * 30)
    title = f"generate, {level or 'any'} level, one win by Freecell Solver"
    goal = "at most 250×" if level else "at most 3×"
    compare(title, ours, peer_solving(WINNABLE), goal, as_cost=True)


def test_start_up(compare):
    def starting(script):
        return each(
            lambda _: subprocess.run([sys.executable, "-c", script], check=True), [None] * 3
        )

    ours = starting("import wish; wish.solve(wish.deal(137129478))")
    compare("import and one solve, a bare Python", ours, starting("pass"), "under 3×", as_cost=True)
