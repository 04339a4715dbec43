"""The verb `bench`. No test here looks at how long anything took."""

import json
import re
import subprocess
import sys

import pytest

from wish import reference
from wish._app.bench import timing, workloads

NAMES = ["solve, winnable deals", "solve, lost deals", "survey", "arrays.winnable"]
NAMES.append("survey, fair shuffles")


def test_json_has_a_ratio_within_its_spread_for_each_workload(monkeypatch):
    monkeypatch.setenv("WISH_SIMD", "portable")
    answer = json.loads(bench_after("pass", "--json").stdout)
    assert (answer["cpu"], answer["backend"]) == (timing.cpu_name(), "portable")
    assert [result["name"] for result in answer["results"]] == NAMES
    for result in answer["results"]:
        assert result["spread"][0] <= result["ratio"] <= result["spread"][1]
        assert result["rounds"] >= 5


def bench_after(script, *flags):
    start = "import sys, wish._app.cli.bench; wish._app.cli.bench._SECONDS = 0"
    command = [sys.executable, "-c", f"{start}; {script}; sys.exit(wish._app.cli.main())"]
    return subprocess.run([*command, "bench", *flags], capture_output=True, encoding="utf-8")


def test_without_numpy_the_table_leaves_out_the_arrays():
    output = bench_after("sys.modules['numpy'] = None").stdout
    row = r"(?m)^(.+?) +[\d.]+ [mµn]s +[\d.]+ [mµn]s +[\d,.]+  [\d,.]+ to [\d,.]+$"
    assert re.findall(row, output) == [*NAMES[:3], NAMES[4]]
    assert "With NumPy installed" in output


@pytest.mark.parametrize(("encoding", "block"), [("utf-8", "█"), ("cp1251", "#")])
def test_each_bar_has_ten_blocks_for_each_factor_of_ten(monkeypatch, encoding, block):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    ratios = "ratios = iter([100, 10, 1000, 2, 500])"
    race = "wish._app.cli.bench.race = lambda *_: ([1] * 5, [next(ratios)] * 5)"
    bars = re.findall(f"(?m)^(.+?) +({block}+) (.+)x$", bench_after(f"{ratios}; {race}").stdout)
    expected = [(20, "100"), (10, "10"), (30, "1,000"), (3, "2"), (27, "500")]
    assert [name for name, _, _ in bars] == NAMES
    assert [(len(bar), ratio) for _, bar, ratio in bars] == expected


def test_a_solver_that_always_says_lost_gets_no_figure():
    done = bench_after("wish.solve = lambda position: wish.Solution(False)")
    assert (done.returncode, "disagree on 'solve, winnable deals'" in done.stderr) == (1, True)
    assert NAMES[0] not in done.stdout


@pytest.mark.parametrize("name", NAMES[2:])
def test_the_bulk_work_holds_a_winner_to_agree_on(name, monkeypatch):
    work = workloads.all_workloads()[NAMES.index(name)]
    assert work.sides_agree()
    monkeypatch.setattr(reference, "may_win", lambda *_: False)
    assert not work.sides_agree()


def test_the_ratio_is_the_median_of_the_rounds():
    ratio = timing.Ratio.of([2 * n for n in range(1000, 1011)], [2] * 11)
    assert ratio.as_text() == ("1,005", "1,001 to 1,009")
    assert [timing.duration(s) for s in (2.5e-8, 9.999e-7, 0.012)] == ["25 ns", "1 µs", "12 ms"]
