"""Times our work and a peer's in turn, and prints the ratios.

A shared machine changes speed from one second to the next. So each round times both sides back to
back, and the figure is the median of the rounds' ratios.
"""

import platform
import statistics
import time
from pathlib import Path

import pytest

import wish

_ROWS = []


def _duration(seconds):
    for unit, size in (("ms", 1e-3), ("µs", 1e-6), ("ns", 1e-9)):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return "0"


@pytest.fixture
def compare(benchmark):
    """`ours` and `peer` each do some work, and return how many items that was."""

    def compare(title, ours, peer, goal="", *, as_cost=False, rounds=21):
        peer_times, counts = [], []

        def time_peer():
            started = time.perf_counter()
            count = peer()
            peer_times.append((time.perf_counter() - started) / count)

        benchmark.pedantic(lambda: counts.append(ours()), setup=time_peer, rounds=rounds)
        if benchmark.disabled:
            return
        our_times = [seconds / counts[0] for seconds in benchmark.stats.stats.data]
        pairs = zip(our_times, peer_times, strict=True)
        ratios = [mine / theirs if as_cost else theirs / mine for mine, theirs in pairs]
        ratio = benchmark.extra_info["ratio"] = statistics.median(ratios)
        low, middle, high = (
            f"{value:,.{0 if ratio >= 10 else 2}f}" for value in (min(ratios), ratio, max(ratios))
        )
        figure = f"{middle}× {'the time' if as_cost else 'faster'} ({low} to {high})"
        times = [_duration(statistics.median(times)) for times in (our_times, peer_times)]
        _ROWS.append((title, *times, figure, goal))

    return compare


@pytest.fixture
def report():
    return lambda title, figure, goal: _ROWS.append((title, "", "", figure, goal))


def _cpu():
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.machine())


def pytest_terminal_summary(terminalreporter, config):
    if config.getoption("benchmark_disable"):
        return
    terminalreporter.section(f"ratios on {_cpu()}, {wish.survey(range(0)).backend}")
    for row in [
        ("Work, against what", "Ours", "Peer", "Ratio (lowest to highest round)", "Goal"),
        *_ROWS,
    ]:
        terminalreporter.line("{:<58} {:>8} {:>8}  {:<33} {}".format(*row).rstrip())
