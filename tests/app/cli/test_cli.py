"""The verbs `solve`, `survey` and `deal`, through the installed command."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import wish
from samples import FIRST_WINNER, SHORT
from systems import needs_sh
from wish import Rules
from wish._core import read_number

DEAL = wish.deal(FIRST_WINNER)


def test_solve_prints_the_board_and_a_win_that_replays(run):
    output = run("solve", FIRST_WINNER).stdout
    board, _, moves = output.partition("Winnable in 73 moves. Level: expert (chance 4.6e-07).")
    assert wish.parse(board) == DEAL
    assert re.findall(r"\[(.*?)\]", board) == ["8♣", "9♦", "10♣", "4♦", "6♠", "2♣", "3♦", "8♦"]
    position = DEAL
    for line in moves.partition("\n\n")[2].splitlines():
        position = position.play(line.split()[1])
    assert position.is_won


def test_solve_gives_the_reason_for_a_loss(run):
    assert f"Lost. {wish.explain(wish.deal(24))}" in run("solve", 24).stdout
    answer = json.loads(run("solve", 24, "--json").stdout)
    assert (answer["winnable"], answer["moves"], answer["best_score"]) == (False, [], 1)
    assert (answer["reason"]["kind"], answer["reason"]["cards"]) == ("deadlock", ["8C"])


def test_solve_json_gives_the_verdict_and_each_move(run):
    answer = json.loads(run("solve", 21884, "--deck=short", "--spaces=king-run", "--json").stdout)
    assert (answer["winnable"], len(answer["moves"]), answer["reason"]) == (True, 55, None)
    assert {"notation": "57v3", "card": "TS", "source": 4, "target": 6, "count": 3} in answer[
        "moves"
    ]
    assert answer["moves"][-1]["target"] is None


@pytest.mark.parametrize("verb", ["solve", "deal", "play"])
def test_every_way_to_give_a_board(run, verb):
    position = wish.deal(966, Rules("short", "king-run"))
    Path("доска 1.txt").write_text(position.to_text("rows"), encoding="utf-16")
    outputs = {
        run(verb, position.to_text("line")).stdout,
        run(verb, "доска 1.txt").stdout,
        run(verb, "-", stdin=position.to_text("json")).stdout,
    }
    (output,) = outputs
    assert {"solve": "in 46 moves", "deal": str(position), "play": "spaces king-run"}[
        verb
    ] in output


def test_python_m_is_the_same_command(run):
    output = subprocess.check_output([sys.executable, "-m", "wish", "--version"], text=True)
    assert output == run("--version").stdout == f"wish-solitaire {wish.__version__}\n"


@pytest.mark.parametrize(
    "text", ["1000000000", "10**9", "10^9", "1e9", "0.1E10", "1_000_000_000", "1,000,000,000"]
)
def test_each_way_to_write_a_number_is_read(text):
    assert read_number(text) == 10**9


def test_fractions_and_huge_powers_are_not_read_as_numbers():
    assert read_number("2**33-1") == 8589934591
    for text in ("1,5", "1.5", "1.25e1", "9**9**9", "1e999999", "", "٣", "9" * 5000):
        assert read_number(text) is None


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("hardd-7", "'hardd-7' is neither a file nor a deal's name, such as 24, hard-7"),
        ("fiar-7.12", "'fiar-7.12' is neither a file nor a deal's name"),
        ("hard-7.txt", "is not a whole name"),
        ("board.txt", "board.txt: cannot read the file: No such file"),
    ],
)
def test_a_mistyped_name_is_told_from_a_missing_file(run, arguments, message):
    assert message in run("solve", *arguments.split(), status=2).stderr


def test_a_mistyped_name_on_standard_input_is_not_taken_for_a_board(run):
    assert "'hardd-7' is not a deal's name" in run("solve", "-", stdin="hardd-7", status=2).stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits")
@pytest.mark.parametrize(
    "arguments", ["survey 1 1e6 --deck short --threads 150", "deal --seed 1 --count 20"]
)
def test_work_goes_on_where_no_thread_can_start(run, arguments):
    # Each thread asks for a stack larger than all the memory allowed.
    limits = "ulimit -s 1000000; ulimit -v 200000; RUST_MIN_STACK=1000000000"
    done = shell(f"{limits} wish-solitaire {arguments}")
    assert (done.returncode, done.stdout) == (0, run(*arguments.split()).stdout), done.stderr


@pytest.mark.parametrize("form", ["columns", "rows", "line", "json"])
def test_deal_prints_a_series(run, form):
    output = run("deal", "--seed=7", "--count=40", "--deck=short", f"--format={form}").stdout
    texts = output.splitlines() if form in ("line", "json") else output.split("\n\n")
    assert list(map(wish.parse, texts)) == [
        wish.generate(SHORT, seed=7, index=i) for i in range(40)
    ]


def test_deal_prints_a_numbered_or_a_fresh_deal(run):
    assert run("deal", 1).stdout == f"{wish.deal(1)}\n"
    assert run("deal", 1, "--format", "svg").stdout == f"{wish.deal(1).to_svg()}\n"
    fresh = [wish.parse(run("deal", "--level", "hard").stdout) for _ in range(2)]
    assert fresh[0] != fresh[1]
    assert [wish.analyze(position).level for position in fresh] == ["hard", "hard"]


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="cannot limit the cores here")
def test_a_series_is_the_same_on_one_core(run):
    arguments = ["deal", "--seed=1", "--level=easy", "--count=50"]
    core = {min(os.sched_getaffinity(0))}
    alone = subprocess.check_output(
        ["wish-solitaire", *arguments], preexec_fn=lambda: os.sched_setaffinity(0, core), text=True
    )
    assert alone == run(*arguments).stdout


def shell(pipeline):
    return subprocess.run(["sh", "-c", pipeline], capture_output=True, text=True, timeout=60)


@needs_sh
def test_deals_are_streamed_and_a_closed_pipe_is_no_error():
    done = shell("wish-solitaire deal --count 1e12 --seed 1 --format line | head -n 2")
    assert (len(done.stdout.splitlines()), done.stderr) == (
        2,
        "Deals any-1 to any-1.999999999999\n",
    )


@needs_sh
def test_closed_streams_give_no_traceback():
    assert "the input is empty" in shell("wish-solitaire solve - <&-").stderr
    assert shell("wish-solitaire play <&- >&-").stderr == ""


@needs_sh
def test_an_endless_pipe_is_refused():
    done = shell("yes 2>/dev/null | wish-solitaire solve -")
    assert done.returncode == 2
    assert "standard input: the input is over 1 MiB" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("solve 0", "'0': a deal number must be from 1 to 8589934591"),
        ("solve 2**33", "'8589934592': a deal number"),
        ("solve -5", "'-5': a deal number"),
        ("solve absent.txt", "absent.txt: cannot read the file: No such file"),
        ("solve \x1b[2J", r"\x1b[2J' is neither"),
        ("solve 'a/b/c/d/e/f/g/My Boards/1'", "No such file"),
        ("solve .", "directory"),
        ("solve -", "standard input: the input is empty"),
        (f"solve '{DEAL.to_text('line')[3:]}'", "missing: QC"),
        (f"solve '{DEAL.to_text('line').replace('/', ' ', 1)}'", "8 columns, not 7"),
        (f"solve '{DEAL.to_text('line')}' --deck short", "short deck was asked for"),
        ("solve 1 --spaces queen", "invalid choice"),
        ("solve 1 --fast", "unrecognized arguments"),
        ("survey 9 1", "FIRST (9) is greater than LAST (1)"),
        ("survey 0 9", "not 0"),
        ("survey 1 many", "'many' is not a whole number"),
        ("survey 1 9 --threads 0", "threads must be from 1"),
        ("deal 1 --level easy", "--level is for fresh deals"),
        ("deal --count 0", "--count must be from 1"),
        ("deal --count 2 --format svg", "an SVG holds one deal"),
        ("deal --seed 2**64", "seed must be"),
        ("play 1 --seed 1", "--seed is for fresh deals"),
        ("", "required"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_bad_input_is_an_error_and_never_a_verdict(run, arguments, message):
    done = run(*shlex.split(arguments), status=2)
    assert done.stdout == ""
    assert message in done.stderr
