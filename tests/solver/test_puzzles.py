"""Puzzles by every way in. The count of decisions and the composer are tested in Rust."""

import csv
import io
import json
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import wish
from samples import every_rule_set
from systems import needs_sh

FROZEN = Path(__file__).parents[1] / "frozen" / "puzzles.tsv"
PINNED = dict(line.split("\t") for line in FROZEN.read_text().splitlines())


def test_a_name_gives_the_same_puzzle_for_ever():
    assert {name: wish.deal(name).to_text("line") for name in PINNED} == PINNED


@every_rule_set
@pytest.mark.parametrize("count", [0, 4])
def test_generate_gives_the_puzzle_of_that_name(rules, count):
    puzzle = wish.generate(rules, decisions=count, seed=7, index=3)
    assert puzzle == wish.deal(f"puzzle{count}-7.3", rules)
    assert wish.decisions(puzzle) == wish.report(puzzle)["decisions"] == count


def test_a_lost_position_has_no_decisions():
    assert wish.decisions(wish.deal(24)) is wish.report(wish.deal(24))["decisions"] is None


@pytest.mark.parametrize(
    ("arguments", "kind", "message"),
    [
        ({"decisions": 13}, wish.WishError, "from 0 to 12, not 13"),
        ({"decisions": -1}, wish.WishError, "from 0 to 12, not -1"),
        ({"decisions": 0, "level": "easy"}, wish.WishError, "not both"),
        ({"decisions": 2.0}, TypeError, "decisions"),
    ],
)
def test_a_bad_number_of_decisions_is_a_clear_error(arguments, kind, message):
    with pytest.raises(kind, match=message):
        wish.generate(**arguments)


@pytest.mark.parametrize("count", [0, 3])
def test_deal_composes_a_series_and_tells_how_to_repeat_it(run, count):
    done = run("deal", "--decisions", count, "--count", 3, "--format", "line")
    assert [wish.decisions(wish.parse(it)) for it in done.stdout.splitlines()] == [count] * 3
    assert wish.deal(done.stderr.split()[3]) == wish.parse(done.stdout.splitlines()[2])
    assert run(*shlex.split(done.stderr.partition("wish-solitaire ")[2])).stdout == done.stdout


@pytest.mark.parametrize("verb", ["deal", "play"])
@pytest.mark.parametrize("flags", ["13", "2 --level easy", "0 hard-7"])
def test_the_flag_is_refused_with_what_contradicts_it(run, verb, flags):
    assert "--decisions" in run(verb, "--decisions", *flags.split(), status=2).stderr


def test_solve_and_a_batch_give_the_decisions(run):
    assert "Decisions: 5 (" in run("solve", "puzzle5-7").stdout
    printed = run("solve", "--batch", "-", "--csv", stdin="puzzle5-7\nhard-7\n24").stdout
    assert [it["decisions"] for it in csv.DictReader(io.StringIO(printed))] == ["5", "0", ""]


def test_a_puzzle_keeps_its_name_through_a_save(run):
    run("play", "--decisions", 0, "--seed", 7, stdin="save game.json\n")
    assert json.loads(Path("game.json").read_text())["name"] == "puzzle0-7"
    assert "deal puzzle0-7," in run("play", "game.json").stdout


@needs_sh
def test_ctrl_c_stops_the_composer():
    flags = "--decisions 12 --deck short --spaces none --seed 1 --count 1e6 --format line"
    command = [sys.executable, "-m", "wish", "deal", *flags.split()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
