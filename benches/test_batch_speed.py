"""`solve --batch` as a whole process, its start included."""

import os
import subprocess
import sys
from itertools import cycle, islice

import pytest

import peer
import wish
from wish._app.bench.timing import Job
from wish._app.bench.workloads import winnable_deals

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc, and to choose cores")

COMMAND = [sys.executable, "-m", "wish", "solve", "--batch"]


@pytest.fixture
def write(tmp_path, pytestconfig):
    def write(lines, count, header=""):
        count //= 100 if pytestconfig.getoption("benchmark_disable") else 1
        with (file := tmp_path / "boards").open("w") as out:
            out.write(header)
            out.writelines(f"{line}\n" for line in islice(cycle(lines), count))
        return file, count

    return write


def lost(count):
    return [wish.deal(number) for number in range(1, count + 1)]


def as_lines(positions):
    return [position.to_text("line") for position in positions]


HEADER = "id,name,deal,date,notes\n"


def as_rows(deals):
    return [f'{at},Game {at},{it},2026-03-14,"tried twice, no luck"' for at, it in enumerate(deals)]


def solving(file, count, flag, cores=1):
    """A batch uses every core that it may."""
    command, allowed = [*COMMAND, file, *flag.split()], sorted(os.sched_getaffinity(0))[:cores]
    options = {"stdout": subprocess.DEVNULL, "preexec_fn": lambda: os.sched_setaffinity(0, allowed)}
    return Job(count, lambda: subprocess.check_call(command, **options))


@peer.needs_peer
@pytest.mark.parametrize(
    ("kind", "flag", "count"),
    [
        ("lost", "", 500_000),
        ("lost", "--json", 500_000),
        ("lost", "--csv", 500_000),
        ("numbers", "--csv", 1_000_000),
        ("winnable", "--csv", 40_000),
        ("winnable", "--json", 40_000),
    ],
)
def test_against_freecell_solver(compare, write, kind, flag, count):
    positions = winnable_deals() if kind == "winnable" else lost(10_000)
    lines = map(str, range(1, count + 1)) if kind == "numbers" else as_lines(positions)
    title = f"solve --batch {flag}, {kind}, Freecell Solver"
    compare(title, solving(*write(lines, count), flag), peer.solving(positions), rounds=7)


@peer.needs_peer
@pytest.mark.parametrize("kind", ["a table of boards", "a table of numbers", "JSON lines"])
def test_other_inputs_against_freecell_solver(compare, write, kind):
    positions = lost(10_000)
    if kind == "JSON lines":
        file = write([it.to_text("json") for it in positions], 300_000)
    else:
        deals = as_lines(positions) if "boards" in kind else range(1, 10_001)
        file = write(as_rows(deals), 500_000, HEADER)
    title = f"solve --batch --csv, {kind}, Freecell Solver"
    compare(title, solving(*file, "--csv"), peer.solving(positions), rounds=7)


@pytest.mark.parametrize("kind", ["lines to JSON", "a table to CSV"])
def test_two_cores_against_one(compare, write, kind):
    boards = as_lines(lost(10_000))
    if "table" in kind:
        job = *write(as_rows(boards), 1_000_000, HEADER), "--csv"
    else:
        job = *write(boards, 500_000), "--json"
    compare(f"solve --batch, {kind}, two cores, one", solving(*job, 2), solving(*job), rounds=7)


@pytest.mark.parametrize("power", [4, 7])
def test_memory(report, write, power):
    file, _ = write(as_rows(range(1, 101)), 10**power, HEADER)
    script = "import sys; from wish._app.cli import main; main(sys.argv[1:]);"
    script += "sys.stderr.write(open('/proc/self/status').read())"
    command = [sys.executable, "-c", script, "solve", "--batch", file, "--csv"]
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    kilobytes = int(done.stderr.partition(b"VmHWM:")[2].split()[0])
    report(f"solve --batch --csv, 10^{power} rows, peak memory", f"{kilobytes / 1000:.1f} MB")
