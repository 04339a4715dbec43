"""`solve --batch`, and names and rules on their way through the command line."""

import csv
import io
import json
import os
import re
import shlex
import signal
import subprocess
from pathlib import Path

import pexpect
import pytest

import wish
from samples import FIRST_WINNER, every_rule_set
from systems import needs_sh, needs_terminal

WINNER = wish.deal(FIRST_WINNER)
LINES = ["24", "", "# a comment", "hard-7", WINNER.to_text("line"), "hard-", f"#{FIRST_WINNER}"]


def batch(run, *flags, stdin, status=0):
    return run("solve", "--batch", "-", *flags, stdin=stdin, status=status)


def test_json_has_the_keys_of_one_solve_and_goes_on_after_a_bad_line(run):
    done = batch(run, "--json", stdin="\n".join(LINES), status=2)
    records = list(map(json.loads, done.stdout.splitlines()))
    assert [record.pop("line") for record in records] == [1, 4, 5, 6, 7]
    names = [record.pop("name", None) for record in records]
    assert names == ["24", "hard-7", None, None, str(FIRST_WINNER)]
    for record, board in zip(
        records, [24, "hard-7", FIRST_WINNER, None, FIRST_WINNER], strict=True
    ):
        if board:
            assert record == json.loads(run("solve", board, "--json").stdout)
    assert list(records[3]) == ["error"]
    assert "1 of 5 lines failed, the first at line 6" in done.stderr


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("1817018 king-run", "835-short-king-run"),
        ("1817018 Spaces: king-run", "835-short-king-run"),
        (str(WINNER).splitlines()[0], "or a whole board"),
    ],
)
def test_a_line_in_another_form_is_told_the_right_one(run, line, advice):
    assert advice in batch(run, stdin=line, status=2).stdout


def test_text_gives_one_line_a_result(run):
    lines = batch(run, stdin=f"1607\n{FIRST_WINNER}\n").stdout.splitlines()
    assert len(lines) == 2
    assert lines[0].startswith("1\t1607\tLost. These 2 cards wait")
    assert lines[1].startswith(f"2\t{FIRST_WINNER}\tWinnable in 73 moves.")


@every_rule_set
def test_the_recipe_for_a_stock_gives_named_and_graded_deals(run, rules):
    flags = "--deck", rules.deck, "--spaces", rules.spaces
    deals = run("deal", "--count", 5, "--seed", 3, "--format", "line", *flags).stdout
    rows = list(csv.DictReader(io.StringIO(batch(run, "--csv", stdin=deals).stdout)))
    assert len(rows) == 5
    for index, row in enumerate(rows):
        position = wish.generate(rules, seed=3, index=index)
        outcome, moves = wish.analyze(position), row["moves"].split()
        assert wish.parse(row["board"]) == position
        assert (row["winnable"], row["level"], row["error"]) == ("true", outcome.level, "")
        assert float(row["chance"]) == outcome.chance
        assert int(row["moves_to_win"]) == len(moves) == outcome.moves_to_win
        for move in moves:
            position = position.play(move)
        assert position.is_won


def test_a_survey_can_be_piped_in_and_its_rules_are_not_lost(run):
    found = run("survey", 1, 2000, "--deck", "short").stdout
    for flags in [], ["--deck", "short"]:
        assert batch(run, *flags, stdin=found).stdout.count("Winnable") == 2
    bare_numbers = found.replace("-short", "")
    done = batch(run, stdin=bare_numbers, status=2)
    assert "again with --deck short --spaces king" in done.stderr


def test_no_cell_becomes_a_formula(run):
    lines = ["=1+1", "@SUM(A1)", "-2+3", "x;=cmd()", "Spaces: x\t=2", "+1;+2", "\x1b[2J"]
    printed = batch(run, "--csv", stdin="\n".join(lines), status=2).stdout
    assert "\x1b" not in printed
    for delimiter in ",;\t":
        rows = list(csv.reader(io.StringIO(printed), delimiter=delimiter))
        assert len(rows) == len(lines) + 1
        assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_each_encoding_and_line_end_gives_the_same_verdicts(run, encoding, ending):
    russian = WINNER.to_text("line").translate(str.maketrans("JQKCDHS", "ВДКтбчп"))
    Path("boards").write_bytes(ending.join(["24", russian] * 150).encode(encoding))
    printed = run("solve", "--batch", "boards").stdout
    assert (printed.count("Lost."), printed.count("Winnable in 73")) == (150, 150)


def test_an_endless_line_is_one_error(run):
    printed = batch(run, stdin="x" * 3_000_000 + "\n24\n", status=2).stdout.splitlines()
    assert ["over 100,000 characters" in printed[0], printed[1][:5]] == [True, "2\t24\t"]


@needs_terminal
def test_a_terminal_shows_progress_when_results_go_elsewhere():
    command = "yes 24 | wish-solitaire solve --batch - > /dev/null"
    child = pexpect.spawn("sh", ["-c", command], env={**os.environ, "TERM": "xterm"}, timeout=60)
    try:
        assert child.expect([r"done, [\d,.]+ (million )?deals/s", pexpect.EOF]) == 0
    finally:
        # The whole pipeline: it never ends, and under nohup it would outlive its shell.
        os.killpg(child.pid, signal.SIGKILL)
        child.close()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "give either a BOARD, or --batch"),
        (["24", "--batch", "-"], "give either a BOARD, or --batch"),
        (["24", "--csv"], "--csv needs --batch"),
        (["24", "--column", "A"], "--column needs --batch"),
        (["--batch", "-", "--csv", "--json"], "give --csv or --json, not both"),
        (["--batch", "absent"], "absent: cannot read the file"),
        (["1.5"], "'1.5': a deal number must be"),
        (["10**10**10"], "a deal number must be"),
        (["835-short", "--deck", "full"], "under 'short', but 'full' was asked for"),
    ],
)
def test_bad_arguments_get_an_error_that_names_them(run, arguments, message):
    assert message in run("solve", *arguments, status=2).stderr


def test_a_file_wins_over_a_name_but_not_over_a_number(run):
    for name in ("hard-7", "24"):
        Path(name).write_text(str(WINNER))
    assert wish.parse(run("deal", "hard-7").stdout) == WINNER
    assert wish.parse(run("deal", "24").stdout) == wish.parse(run("deal", "MS24").stdout) != WINNER


@pytest.mark.parametrize("form", ["columns", "rows", "line", "json"])
def test_a_board_piped_from_deal_keeps_its_rule(run, form):
    board = run("deal", 1817018, "--spaces", "king-run", "--format", form).stdout
    assert "Winnable in 74 moves" in run("solve", "-", stdin=board).stdout


def test_fresh_deals_tell_how_to_get_them_again(run):
    done = run("deal", "--count", 2, "--level", "hard", "--deck", "short", "--format", "line")
    again = run(*shlex.split(done.stderr.partition("wish-solitaire ")[2]))
    names = done.stderr.splitlines(keepends=True)[0]
    assert (again.stdout, again.stderr) == (done.stdout, names)


def test_a_saved_game_stands_for_its_position(run):
    game = wish.Game(wish.deal("1817018-king-run"))
    game.play("2h")
    game.save("game.json")
    assert wish.parse(run("deal", "game.json").stdout) == game.position
    assert "Winnable in 73 moves" in run("solve", "-", stdin=game.dumps()).stdout
    saved = json.dumps(json.loads(game.dumps()))
    assert batch(run, stdin=saved).stdout.startswith("1\t-\tWinnable in 73 moves")


@pytest.mark.parametrize("flags", [[], ["--csv"], ["--json"]])
@pytest.mark.parametrize("header", [[], ["My deals", "", "deal"]])
def test_line_numbers_stay_right_far_into_a_file(run, header, flags):
    board = wish.deal(24).to_text("line")
    lines = [*header, *[board, "", "25", "# " + "x" * 300] * 3000, "hard-", board]
    Path("long").write_text("\n".join(lines))
    done = run("solve", "--batch", "long", *flags, status=2)
    numbers = [int(it) for it in re.findall(r'(?m)^(?:{"line": )?(\d+)', done.stdout)]
    assert numbers == [at for at, it in enumerate(lines, 1) if it in (board, "25", "hard-")]
    assert f"the first at line {len(lines) - 1}" in done.stderr


def test_a_name_alone_may_come_in_a_pipe_or_a_file(run):
    Path("name").write_text("hard-7\n")
    expected = run("solve", "hard-7").stdout
    assert run("solve", "-", stdin="hard-7\n").stdout == run("solve", "name").stdout == expected
    assert "or a whole board" in run("solve", "-", stdin="hello\n", status=2).stderr


@pytest.mark.parametrize("text", ["hard-7\nhard-8\n", "# Spaces: none\n24\n"])
def test_a_list_of_names_points_to_batch(run, text):
    assert "solve --batch" in run("solve", "-", stdin=text, status=2).stderr


def test_play_takes_a_name_from_a_file(run):
    Path("today").write_text("hard-7\n")
    assert "deal hard-7, 0 moves played" in run("play", "today").stdout


def test_a_number_padded_with_a_hundred_zeros_does_not_end_the_run(run):
    assert batch(run, stdin=f"25\n{24:0102}\n").stdout.count("Lost.") == 2


def test_a_board_of_another_deck_is_refused_among_plain_lines(run):
    lines = f"835\n{WINNER.to_text('line')}\n835\n"
    records = batch(run, "--json", "--deck", "short", stdin=lines, status=2).stdout.splitlines()
    assert ["error" in json.loads(it) for it in records] == [False, True, False]


def test_a_line_end_that_is_split_between_two_reads_counts_once(run):
    # Three bytes a line, so that some reads end between the CR and the LF.
    Path("long").write_bytes(b"1\r\n" * 800_000)
    printed = run("solve", "--batch", "long", "--csv", "--encoding", "utf-8").stdout
    assert printed.splitlines()[-1].startswith("800000,")


@needs_sh
@pytest.mark.parametrize("source", ["deals", "- <deals"])
def test_a_batch_does_not_read_its_own_output(source):
    Path("deals").write_text("24\n")
    command = f"ulimit -f 100; wish-solitaire solve --batch {source} >>deals"
    done = subprocess.run(["sh", "-c", command], capture_output=True, text=True)
    assert (done.returncode, Path("deals").read_text()) == (2, "24\n")
    assert "the file that is being read" in done.stderr
