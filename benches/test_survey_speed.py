import subprocess
import sys

import pytest

import wish
from peer import needs_peer
from samples import SHORT
from wish import Rules, reference
from workloads import peer_solving, peer_surveying, surveying

# A peer gets an even sample of these, or their start: it would need minutes for them all.
DEALS = range(1, 10_000_001)


@needs_peer
@pytest.mark.parametrize(
    ("backend", "goal"), [("avx512", "1,000×"), ("avx2", "400×"), ("portable", "100×")]
)
def test_against_freecell_solver(compare, monkeypatch, backend, goal):
    if backend not in wish._core.backends():
        pytest.skip(f"this CPU lacks {backend}")
    monkeypatch.setenv("WISH_SIMD", backend)
    ours, peer = surveying(DEALS, threads=1), peer_surveying(DEALS[:30_000])
    compare(f"survey, {backend}, Freecell Solver", ours, peer, goal)


@needs_peer
def test_short_deck_against_freecell_solver(compare):
    peer = peer_solving(wish.deal(number, SHORT) for number in DEALS[::1000])
    compare("survey, short deck, Freecell Solver", surveying(DEALS, SHORT, threads=1), peer, "200×")


@pytest.mark.parametrize("spaces", ["king-run", "none"])
def test_other_spaces_rules(compare, spaces):
    ours, default = (
        surveying(DEALS, rules, threads=1) for rules in (Rules(spaces=spaces), Rules())
    )
    compare(f"survey, spaces {spaces}, default rules", ours, default, "at most 1.5×", as_cost=True)


def test_against_pure_python(compare):
    peer = surveying(DEALS[::2000], survey=reference.survey)
    compare("survey, wish.reference", surveying(DEALS, threads=1), peer)


def test_two_threads(compare):
    two, one = (surveying(range(1, 30_000_001), threads=threads) for threads in (2, 1))
    compare("survey, two threads, one thread", two, one, "1.8×")


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
@pytest.mark.parametrize("power", [7, 8])
def test_memory(report, power):
    script = (
        f"import wish; wish.survey(range(1, 10**{power})); print(open('/proc/self/status').read())"
    )
    status = subprocess.check_output([sys.executable, "-c", script], text=True)
    kilobytes = int(status.partition("VmHWM:")[2].split()[0])
    report(f"survey of 10^{power} deals, peak memory", f"{kilobytes / 1000:.1f} MB", "under 100 MB")
