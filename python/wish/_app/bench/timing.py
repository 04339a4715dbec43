"""Times two ways of doing the same work.

A shared machine changes speed from one second to the next. So each round times both sides back to
back, and the figure is the median of the rounds' ratios.
"""

import platform
import re
import statistics
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple


class Job(NamedTuple):
    """One call of `run` deals with `items` deals or moves."""

    items: int
    run: Callable[[], Any]

    def seconds_an_item(self) -> float:
        started = time.perf_counter()
        self.run()
        return (time.perf_counter() - started) / self.items


class Ratio(NamedTuple):
    """The median of the rounds. Eight rounds in ten lie from `low` to `high`."""

    median: float
    low: float
    high: float

    @staticmethod
    def of(above: Sequence[float], below: Sequence[float]) -> "Ratio":
        ratios = [a / b for a, b in zip(above, below, strict=True)]
        tenths = statistics.quantiles(ratios, n=10, method="inclusive")
        return Ratio(tenths[4], tenths[0], tenths[8])

    def as_text(self) -> tuple[str, str]:
        digits = 0 if self.median >= 10 else 2
        median, low, high = (f"{value:,.{digits}f}" for value in self)
        return median, f"{low} to {high}"


def race(ours: Job, peer: Job, seconds: float) -> tuple[list[float], list[float]]:
    """Each side's time for an item in each round, for about so long but five rounds at least."""
    our_times: list[float] = []
    peer_times: list[float] = []
    end = time.perf_counter() + seconds
    while len(our_times) < 5 or time.perf_counter() < end:
        peer_times.append(peer.seconds_an_item())
        our_times.append(ours.seconds_an_item())
    return our_times, peer_times


def duration(seconds: float, micro: str = "µs") -> str:
    units = (("ms", 1e-3), (micro, 1e-6), ("ns", 1e-9))
    unit, size = next((pair for pair in units if seconds >= 0.9995 * pair[1]), units[-1])
    return f"{seconds / size:.3g} {unit}"


def cpu_name() -> str:
    with suppress(OSError, KeyError):
        text = Path("/proc/cpuinfo").read_text(errors="replace")
        # A virtual machine may hide all of the name but the brand.
        facts = dict(re.findall(r"(?m)^(.+?)\s*: (.*)$", text))
        return f"{facts['model name']} (family {facts['cpu family']}, model {facts['model']})"
    return platform.processor() or platform.machine()
