import copy
import itertools
import pickle
import random
import re
import subprocess
import sys
import time
from statistics import mean

import numpy as np
import pytest

import peer
import wish
from wish import arrays
from wish._app.bench.timing import Job
from wish._app.bench.workloads import all_workloads, each, lost_deals, winnable_deals

WINNABLE, LOST = winnable_deals(), lost_deals()
WAYS_TO_SOLVE = {"solve": wish.solve, "solve(...).moves": lambda deal: wish.solve(deal).moves}


@pytest.mark.parametrize("work", all_workloads(), ids=lambda work: work.name)
def test_against_pure_python(compare, work):
    assert work.sides_agree()
    compare(f"{work.name}, wish.reference", work.rust, work.python)


@peer.needs_peer
@pytest.mark.parametrize("way", WAYS_TO_SOLVE)
def test_winnable_deals_against_freecell_solver(compare, way):
    ours = each(WAYS_TO_SOLVE[way], WINNABLE, repeat=10)
    compare(f"{way}, winnable deals, Freecell Solver", ours, peer.solving(WINNABLE))


@peer.needs_peer
def test_lost_deals_against_freecell_solver(compare):
    compare(
        "solve, lost deals, Freecell Solver", each(wish.solve, LOST, 30), peer.solving(lost_deals())
    )


@peer.needs_peer
@pytest.mark.parametrize(
    ("title", "work", "kind"),
    [
        ("str(explain(p))", lambda position: str(wish.explain(position)), "lost"),
        ("report", lambda position: len(wish.report(position)), "lost"),
        ("report", lambda position: len(wish.report(position)), "winnable"),
    ],
)
def test_a_full_answer_against_freecell_solver(compare, title, work, kind):
    deals = LOST if kind == "lost" else WINNABLE
    compare(f"{title}, {kind} deals, Freecell Solver", each(work, deals, 3), peer.solving(deals))


def as_typed(position):
    columns = (" ".join(map(str, column)).replace("T", "10") for column in position.columns)
    text = "\n".join(f"Column {at}: {cards}" for at, cards in enumerate(columns, 1))
    return re.sub(r"[CDHS]\b", lambda suit: "♣♦♥♠"["CDHS".index(suit[0])], text)


@peer.needs_peer
@pytest.mark.parametrize("form", ["line", "columns", "rows", "json", "typed"])
def test_parse_against_freecell_solver(compare, form):
    texts = [as_typed(it) if form == "typed" else it.to_text(form) for it in LOST]
    assert wish.parse(texts[0]) == LOST[0]
    ours = each(wish.parse, texts, repeat=5)
    compare(f"parse, {form} form, a loss by Freecell Solver", ours, peer.solving(LOST))


@peer.needs_peer
def test_a_column_of_boards_against_freecell_solver(compare):
    boards = [position.to_text("line") for position in LOST] * 20
    ours = Job(len(boards), lambda: arrays.winnable(boards, threads=1))
    compare(
        "arrays.winnable, a column of boards, Freecell Solver", ours, peer.solving(lost_deals())
    )


@peer.needs_peer
def test_a_position_from_names_against_freecell_solver(compare):
    names = [[list(map(str, column)) for column in position.columns] for position in LOST]
    ours = each(wish.Position, names, repeat=5)
    compare(
        "Position from cards' names, a loss by Freecell Solver", ours, peer.solving(lost_deals())
    )


@pytest.mark.parametrize("encoding", ["ascii", "utf-16"])
def test_solve_a_file_against_solve_a_number(compare, tmp_path, encoding):
    def solving(board):
        command = [sys.executable, "-m", "wish", "solve", board]
        return each(lambda _: subprocess.check_output(command), [None] * 2)

    (file := tmp_path / "board").write_text(str(wish.deal(24)), encoding=encoding)
    compare(f"solve FILE in {encoding}, solve 24", solving(file), solving("24"), as_cost=True)


def test_analyze_against_solve(compare):
    ours, solve = (each(call, WINNABLE, repeat=10) for call in (wish.analyze, wish.solve))
    compare("analyze, winnable deals, solve", ours, solve, as_cost=True)


def test_play_against_solve(compare):
    steps = []
    for position in WINNABLE:
        for move in wish.solve(position).moves:
            steps.append((position, move))
            position = position.play(move)
    # Keeping 20,000 positions would time the garbage collector.
    ours = each(lambda step: step[0].play(step[1]) is None, steps)
    compare("Position.play(move), solve", ours, each(wish.solve, WINNABLE, 10), as_cost=True)


@peer.needs_peer
@pytest.mark.parametrize("level", [None, "easy", "medium", "hard", "expert"])
def test_generate_against_freecell_solver(compare, level):
    indices = itertools.count()
    ours = each(lambda _: wish.generate(level=level, seed=1, index=next(indices)), [None] * 30)
    title = f"generate, {level or 'any'} level, one win by Freecell Solver"
    compare(title, ours, peer.solving(WINNABLE), as_cost=True)


@pytest.mark.parametrize("count", [5, 10])
def test_a_puzzle_against_a_plain_deal(benchmark, report, count):
    def seconds(seed, decisions):
        started = time.perf_counter()
        wish.generate(decisions=decisions, seed=seed)
        return time.perf_counter() - started

    seeds = range(2 if benchmark.disabled else 1000)
    pairs = benchmark.pedantic(lambda: [(seconds(it, count), seconds(it, None)) for it in seeds])
    ours, plain = zip(*pairs, strict=True)
    figure = f"{1000 * mean(ours):.1f} ms, {sum(ours) / sum(plain):.1f}× the time"
    report(f"a puzzle of {count}, a plain deal", f"{figure}; slowest {1000 * max(ours):.0f} ms")


@peer.needs_peer
def test_three_rows_against_freecell_solver(compare):
    threes = wish.arrays.deal(range(1, 1501)).reshape(-1, 3, 52)
    ours = Job(1500, each(wish.arrays.winnable, list(threes)).run)
    compare(
        "arrays.winnable, each of three rows, Freecell Solver", ours, peer.solving(lost_deals())
    )


@peer.needs_peer
def test_a_row_to_its_columns_against_freecell_solver(compare):
    ours = each(lambda it: wish.arrays.position(it).columns, list(wish.arrays.deal(range(1, 999))))
    compare(
        "arrays.position(row).columns, a loss by Freecell Solver", ours, peer.solving(lost_deals())
    )


@peer.needs_peer
def test_one_command_for_one_deal_against_freecell_solver(compare, tmp_path):
    def running(*command):
        return each(lambda _: subprocess.run(command, capture_output=True), [None] * 2)

    (file := tmp_path / "board").write_text(peer.board(wish.deal(24)))
    ours = running(sys.executable, "-m", "wish", "solve", file)
    theirs = running("fc-solve", *peer.flags(), file)
    compare("solve FILE as a command, fc-solve", ours, theirs, as_cost=True)


def test_start_up(compare):
    def starting(script):
        return each(lambda _: subprocess.check_call([sys.executable, "-c", script]), [None] * 3)

    ours = starting("import wish; wish.solve(wish.deal(137129478))")
    compare("import and one solve, a bare Python", ours, starting("pass"), as_cost=True)


def mid_games(count):
    """The positions of games that go on by the best line, and now and then slip."""
    dice, found = random.Random(1), []
    for position in WINNABLE:
        while moves := position.legal_moves():
            found.append(position)
            line = wish.analyze(position).best_line
            position = position.play(
                line[0] if line and dice.random() < 0.95 else dice.choice(moves)
            )
    # Each is an object of its own, as a user's would be.
    return [wish.parse(found[at % len(found)].to_text("line")) for at in range(count)]


@pytest.fixture(scope="module")
def million(pytestconfig):
    return mid_games(10**4 if pytestconfig.getoption("benchmark_disable") else 10**6)


def test_encode_against_a_loop(compare, million):
    def encode(position):
        places = [(8, card // 4) for card in range(52)]
        for column, cards in enumerate(position.columns):
            for beneath, card in enumerate(cards):
                places[card] = column, beneath
        return places

    share = million[:10_000]
    loop = Job(len(share), lambda: np.array(list(map(encode, share)), np.uint8))
    ours = Job(len(million), lambda: arrays.encode(million))
    compare("arrays.encode, a loop over .columns", ours, loop, rounds=7)


def test_options_against_a_loop(compare, million):
    encoded = arrays.encode(million)
    ours = Job(len(million), lambda: arrays.options(encoded, threads=1))
    loop = each(lambda position: len(wish.analyze(position).options), million[::37])
    compare("arrays.options, a loop over analyze", ours, loop, rounds=7)


@pytest.mark.parametrize(
    ("name", "work"),
    [
        ("deepcopy", copy.deepcopy),
        ("a pickle's round trip", lambda position: pickle.loads(pickle.dumps(position))),
        ("hash and ==", lambda position: (hash(position), position == WINNABLE[0])),
    ],
)
def test_a_position_against_solve(compare, name, work):
    ours, solve = (each(call, WINNABLE, repeat=10) for call in (work, wish.solve))
    compare(f"{name} of a position, solve", ours, solve, as_cost=True)
