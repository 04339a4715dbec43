"""`solve --batch` as a whole process, its start included."""

import subprocess
import sys
from itertools import cycle, islice

import pytest

import peer
import wish
from wish._app.bench.timing import Job
from wish._app.bench.workloads import winnable_deals

COMMAND = [sys.executable, "-m", "wish", "solve", "--batch"]


@pytest.fixture
def write(tmp_path, pytestconfig):
    def write(positions, count):
        count //= 100 if pytestconfig.getoption("benchmark_disable") else 1
        lines = [position.to_text("line") + "\n" for position in positions]
        (file := tmp_path / "boards").write_text("".join(islice(cycle(lines), count)))
        return file, count

    return write


def lost(count):
    return [wish.deal(number) for number in range(1, count + 1)]


@peer.needs_peer
@pytest.mark.parametrize(
    ("kind", "flag", "count"),
    [
        ("lost", "--csv", 500_000),
        ("lost", "--json", 20_000),
        ("lost", "", 20_000),
        ("winnable", "--csv", 40_000),
        ("winnable", "--json", 40_000),
    ],
)
def test_against_freecell_solver(compare, write, kind, flag, count):
    positions = lost(10_000) if kind == "lost" else winnable_deals()
    file, count = write(positions, count)
    command = [*COMMAND, file, *flag.split()]
    ours = Job(count, lambda: subprocess.check_call(command, stdout=subprocess.DEVNULL))
    title = f"solve --batch {flag}, {kind}, Freecell Solver"
    compare(title, ours, peer.solving(positions), rounds=7)


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
@pytest.mark.parametrize("power", [4, 6])
def test_memory(report, write, power):
    file, _ = write(lost(100), 10**power)
    script = "import sys; from wish._app.cli import main; main(sys.argv[1:]);"
    script += "sys.stderr.write(open('/proc/self/status').read())"
    command = [sys.executable, "-c", script, "solve", "--batch", file, "--csv"]
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    kilobytes = int(done.stderr.partition(b"VmHWM:")[2].split()[0])
    report(f"solve --batch --csv, 10^{power} lines, peak memory", f"{kilobytes / 1000:.1f} MB")
