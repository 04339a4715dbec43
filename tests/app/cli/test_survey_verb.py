"""The verb `survey`: what it prints, and what is left when it is stopped."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import wish
from pseudo_terminal import Terminal, hear_signals
from samples import SHORT
from systems import needs_terminal
from wish import Rules

ENDLESS = ["survey", "1", "2**33-1", "--deck", "short"]


def test_survey_prints_the_winners_and_then_a_summary(run):
    winners = [835, 1607, 3067, 4519, 5373, 8679]
    *numbers, count, rate = run("survey", 835, 8679, "--deck", "short").stdout.splitlines()
    assert numbers == [f"{number}-short" for number in winners]
    assert count == "# 6 winnable of 7,845 deals, 835 to 8679 (short deck, spaces king)"
    assert "95% interval" in rate
    answer = json.loads(run("survey", 1, "1e4", "--deck=short", "--json", "--threads=1").stdout)
    found = wish.survey(range(1, 10_001), SHORT)
    assert (answer["deals"], answer["winners"], answer["rate"]) == (10_000, winners, 6e-4)
    assert (tuple(answer["interval"]), answer["backend"]) == (found.interval, found.backend)


@needs_terminal
def test_ctrl_c_prints_the_finished_prefix_and_how_to_continue():
    terminal = Terminal("survey", 5, "2**33-1", "--deck", "short", "--spaces", "none", "--json")
    terminal.wait_until(
        lambda: re.search(r"\d+% .* million deals/s \d+:\d\d:\d\d left", terminal.text)
    )
    terminal.child.sendintr()
    assert terminal.exit_status() == 130
    output = terminal.output.decode()
    answer = json.loads(re.search(r"\{.*\}", output)[0])
    resume = 5 + answer["deals"]
    assert tuple(answer["winners"]) == wish.survey(range(5, resume), Rules("short", "none")).winners
    assert answer["winners"]
    again = f"wish-solitaire survey {resume} 8589934591 --json --deck short --spaces none"
    assert f"To continue: {again}" in output


@needs_terminal
def test_the_progress_bar_stays_on_one_line_and_leaves_nothing():
    terminal = Terminal("survey", 1, "2**33-1", WISH_SIMD="scalar")
    terminal.wait_until(lambda: terminal.output.count(b"left") > 2)
    assert len(terminal.text.splitlines()) == 1
    terminal.child.sendintr()
    assert terminal.exit_status() == 130
    assert not re.search("left|#-|--]", terminal.text)


@needs_terminal
def test_ctrl_c_stops_a_survey_on_the_most_threads():
    terminal = Terminal("survey", 1, "2**33-1", "--threads", 4096, WISH_SIMD="scalar")
    terminal.wait_until(lambda: "left" in terminal.text)
    if sys.platform == "linux":
        threads = list(Path(f"/proc/{terminal.child.pid}/task").iterdir())
        # The threads of one part of the survey may still be ending as those of the next begin.
        assert len(threads) <= 2 * os.cpu_count()
    terminal.child.sendintr()
    assert terminal.exit_status() == 130
    assert "To continue" in terminal.text


@pytest.mark.parametrize("flags", ["--deck short", "--deck short --spaces none --seed 7"])
def test_the_first_winners_can_be_solved_with_no_flags(run, flags):
    first_ten = run("survey", 1, "1e6", *flags.split()).stdout.splitlines(keepends=True)[:10]
    assert run("solve", "--batch", "-", stdin="".join(first_ten)).stdout.count("Winnable") == 10


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def started(*before):
    """A long survey into the file `found`, once it has written some winners."""
    with Path("found").open("wb") as file:
        command = [*before, "wish-solitaire", *ENDLESS]
        process = subprocess.Popen(
            command, stdout=file, stderr=subprocess.PIPE, text=True, preexec_fn=hear_signals
        )
    wait_for(lambda: Path("found").stat().st_size)
    return process


def winners_up_to(last):
    return [f"{number}-short" for number in wish.survey(range(1, last + 1), SHORT).winners]


def check_stopped(lines, advice):
    *names, summary, _ = lines
    last = int(re.search(r"1 to (\d+) ", summary)[1])
    assert names == winners_up_to(last)
    assert summary.startswith(f"# {len(names):,} winnable of {last:,} deals")
    assert advice.endswith(f"continue: wish-solitaire survey {last + 1} 8589934591 --deck short")


@needs_terminal
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_leaves_the_winners_the_summary_and_the_command(name):
    process = started()
    process.send_signal(number := getattr(signal, name))
    advice = process.communicate(timeout=60)[1].strip()
    assert process.returncode == 128 + number
    check_stopped(Path("found").read_text().splitlines(), advice)


@needs_terminal
def test_a_kill_leaves_every_winner_up_to_a_whole_last_line():
    process = started()
    process.kill()
    process.communicate()
    text = Path("found").read_text()
    last = int(text.splitlines()[-1].removesuffix("-short"))
    assert text == "".join(f"{name}\n" for name in winners_up_to(last))


@needs_terminal
def test_under_nohup_a_hang_up_does_not_stop_it():
    process = started("nohup")
    process.send_signal(signal.SIGHUP)
    process.terminate()
    process.communicate(timeout=60)
    assert process.returncode == 128 + signal.SIGTERM


@needs_terminal
@pytest.mark.parametrize("is_drawing", [False, True])
def test_a_closed_terminal_leaves_the_command_in_the_file(is_drawing):
    terminal = Terminal(*ENDLESS, redirect="found")
    terminal.wait_until(lambda: "left" in terminal.text)
    if is_drawing:
        # Ctrl-S holds the output, so the terminal closes in the middle of a write of the bar.
        terminal.child.sendcontrol("s")
        time.sleep(1)
    terminal.hang_up()
    assert terminal.child.ptyproc.exitstatus == 128 + signal.SIGHUP
    *lines, advice = Path("found").read_text().splitlines()
    assert advice.startswith("# ")
    check_stopped(lines, advice)


@needs_terminal
def test_a_survey_that_prints_to_a_closed_terminal_ends():
    terminal = Terminal(*ENDLESS)
    terminal.wait_until(lambda: "-short" in terminal.text)
    terminal.hang_up()
    assert terminal.child.ptyproc.exitstatus == 128 + signal.SIGHUP
