import subprocess
import sys

import numpy as np
import pytest

import peer
import wish
from wish import Rules, arrays
from wish._app.bench.timing import Job
from wish._app.bench.workloads import SEED, SURVEYED, shuffles, winnable_deals

SHUFFLES = shuffles(2_000_000)
# The peer takes only the start of the work: it would need minutes for all of it.
PEER_SHARE = 10_000


def surveying(numbers=SURVEYED, threads=1, seed=None, **rules):
    return Job(
        len(numbers), lambda: wish.survey(numbers, Rules(**rules), seed=seed, threads=threads)
    )


def deciding(rows, threads=1):
    return Job(len(rows), lambda: arrays.winnable(rows, threads=threads))


@peer.needs_peer
def test_survey_against_freecell_solver(compare, backend):
    theirs = peer.surveying(SURVEYED[: 2 * PEER_SHARE])
    compare(f"survey, {backend}, Freecell Solver", surveying(), theirs)


@peer.needs_peer
def test_shuffles_against_freecell_solver(compare, backend):
    theirs = peer.solving(map(arrays.position, SHUFFLES[:PEER_SHARE]))
    compare(f"arrays.winnable, shuffles, {backend}, Freecell Solver", deciding(SHUFFLES), theirs)


def test_shuffles_against_the_survey(compare, backend):
    compare(f"arrays.winnable, shuffles, {backend}, survey", deciding(SHUFFLES), surveying())


def test_wide_integers(compare):
    rows = SHUFFLES[:500_000]
    compare(
        "arrays.winnable, int64, uint8", deciding(rows.astype("i8")), deciding(rows), as_cost=True
    )


@peer.needs_peer
def test_winners_against_freecell_solver(compare):
    rows = arrays.deal(wish.winnable_deals())
    ours = Job(20 * len(rows), lambda: [arrays.winnable(rows, threads=1) for _ in range(20)])
    compare(
        "arrays.winnable, winnable deals, Freecell Solver", ours, peer.solving(winnable_deals())
    )


@peer.needs_peer
def test_short_deck_against_freecell_solver(compare):
    theirs = peer.solving(wish.deal(number, Rules("short")) for number in SURVEYED[:PEER_SHARE])
    compare("survey, short deck, Freecell Solver", surveying(deck="short"), theirs)


@pytest.mark.parametrize("spaces", ["king-run", "none"])
def test_other_spaces_rules(compare, spaces):
    title = f"survey, spaces {spaces}, default rules"
    compare(title, surveying(spaces=spaces), surveying(), as_cost=True)


def test_a_survey_on_two_threads(compare):
    two, one = (surveying(range(1, 10_000_001), threads) for threads in (2, 1))
    compare("survey, two threads, one thread", two, one)


def test_shuffles_on_two_threads(compare):
    rows = np.tile(SHUFFLES, (5, 1))
    compare("arrays.winnable, two threads, one thread", deciding(rows, 2), deciding(rows))


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
@pytest.mark.parametrize("power", [8, 9])
def test_memory(report, pytestconfig, power):
    count = 10**6 if pytestconfig.getoption("benchmark_disable") else 10**power
    script = f"import wish; wish.survey(range({count}), seed=7);"
    script += "print(open('/proc/self/status').read())"
    status = subprocess.check_output([sys.executable, "-c", script], text=True)
    kilobytes = int(status.partition("VmHWM:")[2].split()[0])
    report(f"survey of 10^{power} fair shuffles, peak memory", f"{kilobytes / 1000:.1f} MB")


@peer.needs_peer
def test_fair_shuffles_against_freecell_solver(compare, backend):
    ours = surveying(range(2_000_000), seed=SEED)
    theirs = peer.surveying(SURVEYED[: 2 * PEER_SHARE])
    compare(f"survey, fair shuffles, {backend}, Freecell Solver", ours, theirs)


def test_fair_shuffles_against_numbered_deals(compare, backend):
    ours = surveying(range(2_000_000), seed=SEED)
    compare(f"survey, fair shuffles, {backend}, numbered deals", ours, surveying())


@peer.needs_peer
@pytest.mark.parametrize("seed", [None, SEED])
def test_dealing_rows_against_freecell_solver(compare, seed):
    numbers = range(2, 1_000_002)
    ours = Job(len(numbers), lambda: arrays.deal(numbers, seed=seed, threads=1))
    title = f"arrays.deal, {'numbered' if seed is None else 'fair'}, Freecell Solver"
    compare(title, ours, peer.solving(map(arrays.position, SHUFFLES[:PEER_SHARE])))


@peer.needs_peer
def test_analyzing_shuffles_against_freecell_solver(compare):
    rows = SHUFFLES[:200_000]
    ours = Job(len(rows), lambda: arrays.analyze(rows, threads=1))
    theirs = peer.solving(map(arrays.position, rows[:PEER_SHARE]))
    compare("arrays.analyze, shuffles, Freecell Solver", ours, theirs)
