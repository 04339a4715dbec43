"""No move is lost, and every way back into a game opens that game."""

import errno
import json
import os
import re
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

import wish
from answers import arguments_in, board, kept_games, kept_histories, words
from pseudo_terminal import Terminal
from samples import FIRST_WINNER
from systems import IS_WINDOWS, needs_sh
from window import Window
from wish import Game
from wish._app.cli import main
from wish._app.shell import quote_for_cmd

WIN = [str(move) for move in wish.solve(wish.deal(FIRST_WINNER)).moves]
SMALL = board("QS KS/KD")
KEPT_APART = "now kept in a new one"


def on_a_terminal(*arguments, **environment):
    terminal = Terminal("play", *arguments, **environment)
    terminal.wait_for_prompt()
    return terminal


def kill(terminal):
    terminal.child.kill(signal.SIGKILL)
    terminal.child.wait()
    assert terminal.child.signalstatus == signal.SIGKILL


def header(answer):
    return answer.splitlines()[0]


@pytest.mark.usefixtures("each_line_editor")
@pytest.mark.parametrize("end", [Terminal.hang_up, kill])
def test_a_sudden_end_loses_no_move(play, end):
    terminal = on_a_terminal(FIRST_WINNER)
    for line in [*WIN[:4], "undo"]:
        terminal.type(line)
    terminal.child.send("3")
    end(terminal)
    assert kept_histories() == [WIN[:3]]
    assert "4 moves played" in play(["--resume"], "redo")[1]


@pytest.mark.parametrize("first_to_move", [0, 1])
def test_two_windows_on_one_game_both_keep_their_moves(play, first_to_move):
    play([FIRST_WINNER], WIN[0])
    windows = [Window("--resume"), Window("--resume")]
    windows[first_to_move].type(" ".join(WIN[1:40]))
    windows[1 - first_to_move].type(WIN[1])
    assert [KEPT_APART in window.text for window in windows] == [False, True]
    windows[first_to_move].type(WIN[40])
    for window in windows:
        window.kill()
    assert kept_histories() == [WIN[:2], WIN[:41]]


def test_a_second_window_cannot_undo_the_moves_of_an_idle_one(play):
    first = Window(FIRST_WINNER)
    first.type(" ".join(WIN[:40]))
    play(["--resume"], "restart", WIN[0])
    first.kill()
    assert kept_histories() == [WIN[:1], WIN[:40]]


def test_a_window_does_not_overwrite_what_another_played_before_it_closed(play):
    first = Window(FIRST_WINNER)
    first.type(WIN[0])
    second = Window("--resume")
    first.type(" ".join(WIN[1:40]))
    first.kill()
    second.type(WIN[1])
    second.kill()
    assert kept_histories() == [WIN[:2], WIN[:40]]


def test_a_window_that_only_looked_keeps_a_game_that_another_has_won(play):
    first = Window(SMALL)
    first.type("2")
    second = Window("--resume")
    first.type("12 1h 2h")
    assert not kept_games()
    second.quit()
    assert kept_histories() == [["2h"]]
    assert "1 move played" in play(arguments_in(second.text))[0]


def test_a_window_that_only_looked_does_not_name_a_file_that_has_moved_on():
    first = Window(SMALL)
    first.type("2")
    second = Window("--resume")
    first.type("12")
    second.quit()
    assert "is kept" not in second.text
    assert kept_histories() == [["2h", "12"]]


def test_resume_catches_up_with_a_window_that_played_on():
    first = Window(FIRST_WINNER)
    first.type(WIN[0])
    second = Window("--resume")
    first.type(" ".join(WIN[1:6]))
    first.kill()
    second.type("resume")
    second.type(WIN[6])
    second.kill()
    assert kept_histories() == [WIN[:7]]


def test_auto_leaves_the_turns_to_redo(play):
    # After four moves an ace can go home.
    lines = [" ".join(WIN[:20]), "restart", *["redo"] * 4, "auto", *["redo"] * 16]
    answers = play([FIRST_WINNER], *lines)
    assert "Auto is on from your next move" in answers[7]
    assert kept_histories() == [WIN[:20]]


def test_an_opened_save_tells_of_the_moves_played_after_it(play):
    play([FIRST_WINNER], WIN[0], "save mine.json")
    assert "unfinished" not in play(["mine.json"])[0]
    play(["--resume"], *WIN[1:3])
    opening, resumed, _ = play(["mine.json"], "resume")
    assert "unfinished after 3 moves. Type resume" in words(opening)
    assert header(resumed).endswith("3 moves played")
    # Now `resume` would open another deal.
    play([1], "28")
    assert header(play(arguments_in(play(["mine.json"])[0]))[0]) == header(resumed)


@pytest.mark.parametrize("name", ["daily", "Hard-7", "any-1.2", "ms24", "ms24-short"])
def test_a_save_named_like_a_deal_is_given_as_a_path(play, name):
    assert arguments_in(play([SMALL], f"save {name}")[1]) == [f".{os.sep}{name}"]
    assert arguments_in(play([SMALL], f"save {name}.json")[1]) == [f"{name}.json"]


@pytest.mark.usefixtures("each_line_editor")
def test_saving_over_another_deal_asks_first():
    Game(wish.deal(1)).save("game.json")
    terminal = on_a_terminal(FIRST_WINNER)
    for reply, deal in ("n", 1), ("н".encode(), 1), ("", 1), ("y", FIRST_WINNER):
        terminal.type("save game.json")
        assert "or one that has gone further. Replace it? (y/n)" in terminal.text
        terminal.type(reply)
        assert Game.load("game.json").start == wish.deal(deal)
        assert ("Nothing was saved" in terminal.text) == (deal == 1)
    assert "Saved to game.json" in terminal.text
    kill(terminal)


@pytest.mark.parametrize("other", ["1", f"{FIRST_WINNER}-none"])
def test_a_pipe_cannot_save_over_another_deal(play, other):
    Game(wish.deal(other)).save("game.json")
    assert "nothing was saved" in words(play([FIRST_WINNER], "save game.json", "y")[1])
    assert Game.load("game.json").start == wish.deal(other)


def test_a_write_protected_save_of_another_deal_is_refused_with_no_question(play):
    Game(wish.deal(1)).save("game.json")
    Path("game.json").chmod(0o444)
    assert "write-protected" in play([FIRST_WINNER], "save game.json")[1]


@pytest.mark.usefixtures("each_line_editor")
def test_a_bare_enter_or_an_arrow_key_does_not_end_the_game():
    terminal = on_a_terminal(FIRST_WINNER)
    for line in ("", "\x1b[A"):
        terminal.type(line)
        assert "Type a column's number" in terminal.text
    terminal.child.sendeof()
    assert terminal.exit_status() == 0


def test_saving_over_the_same_deal_does_not_ask(play):
    play([FIRST_WINNER], WIN[0], "save game.json", WIN[1], "save game.json")
    assert len(Game.load("game.json").history) == 2


def test_a_killed_window_gives_up_its_game(play):
    first = Window(FIRST_WINNER)
    first.type(WIN[0])
    first.kill()
    play(["--resume"], WIN[1])
    assert kept_histories() == [WIN[:2]]


@pytest.mark.parametrize("harm", ["removed", "replaced"])
def test_a_game_is_kept_again_if_its_file_is_harmed_in_play(harm):
    window = Window(FIRST_WINNER)
    window.type(WIN[0])
    if harm == "removed":
        # Windows keeps the file of the locks, which is open.
        shutil.rmtree("state", ignore_errors=IS_WINDOWS)
    else:
        Game(wish.deal(1)).save(*kept_games())
    window.quit()
    assert kept_histories() == [[]] * (harm == "replaced") + [WIN[:1]]


def test_a_write_protected_kept_game_goes_on_in_another_file(play):
    play([FIRST_WINNER], WIN[0])
    kept_games()[0].chmod(0o444)
    assert KEPT_APART in play(["--resume"], WIN[1])[1]
    assert kept_histories() == [WIN[:1], WIN[:2]]


def test_a_file_system_with_no_locks_still_keeps_one_file(play, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("msvcrt.locking" if IS_WINDOWS else "fcntl.lockf", refuse)
    play([FIRST_WINNER], *WIN[:3])
    assert kept_histories() == [WIN[:3]]


def test_an_unchanged_game_is_not_written(play):
    play([FIRST_WINNER], WIN[0], "save mine.json")
    (kept,) = kept_games()
    before = kept.stat().st_mtime_ns
    for start in ("--resume", "mine.json"):
        play([start], "hint", "check", "15", "auto off")
    assert (kept_games(), kept.stat().st_mtime_ns) == ([kept], before)


def test_a_failure_to_keep_is_told_once_and_at_once(play):
    Path("state").touch()
    answers = play([FIRST_WINNER], *WIN[:3])
    assert ["could not be kept" in answer for answer in answers] == [0, 1, 0, 0, 0]
    assert "To play on from this position" in answers[-1]
    assert "3 moves played" in answers[3]


def test_a_user_with_no_home_can_still_play(play, monkeypatch):
    def refuse(*_, **__):
        raise RuntimeError("could not determine the home directory")

    monkeypatch.setattr("wish._app.kept.user_state_path", refuse)
    assert "no home directory" in words(play([], "new 1", "28")[-2])


def test_keeping_starts_again_when_it_can():
    Path("state").touch()
    window = Window(FIRST_WINNER)
    window.type(WIN[0])
    Path("state").unlink()
    window.type("hint")
    window.kill()
    assert kept_histories() == [WIN[:1]]


def test_resume_opens_the_last_game_that_is_not_won(play):
    play([1], "28")
    play([FIRST_WINNER], WIN[0])
    play([SMALL], "2")
    play(["--resume"], "12 1h 2h")
    assert header(play(["--resume"])[0]) == f"Wish: deal {FIRST_WINNER}, 1 move played"
    assert kept_histories() == [["28"], WIN[:1]]


def test_a_win_that_is_undone_is_kept_again(play):
    play([board("KS")], "1", "undo")
    assert "K♠ home" in play(["--resume"], "redo")[1]


def test_resume_tells_of_a_damaged_game_and_leaves_it(play):
    play([1], "28")
    (damaged,) = arguments_in(play([FIRST_WINNER], WIN[0])[-1])
    Path(damaged).write_text("{")
    os.utime(damaged, (2**32, 2**32))
    opening = play(["--resume"])[0]
    assert header(opening) == "Wish: deal 1, 1 move played"
    assert f"cannot be opened: {damaged}: broken JSON" in words(opening)
    assert Path(damaged).read_text() == "{"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "no unfinished game was left"),
        (["1"], "cannot go with a deal or board"),
        (["--level", "hard"], "--level is for fresh deals: it cannot go with --resume"),
    ],
)
def test_resume_with_a_contradicting_argument_is_refused(capsys, arguments, message):
    assert main(["play", "--resume", *arguments]) == 2
    assert message in capsys.readouterr().err


def test_a_bare_play_mentions_an_unfinished_game_and_can_go_back_to_it(play):
    assert "unfinished" not in play([])[0]
    play([FIRST_WINNER], *WIN[:2])
    opening, resumed, _ = play([], "resume")
    assert "You left a game unfinished after 2 moves" in opening
    assert header(resumed) == f"Wish: deal {FIRST_WINNER}, 2 moves played"


def test_resume_in_mid_game_keeps_both(play):
    play([FIRST_WINNER], WIN[0])
    play([1], "28", "resume", WIN[1])
    assert kept_histories() == [["28"], WIN[:2]]


@pytest.mark.parametrize("start", ["--resume", "mine.json"])
def test_a_resumed_game_has_its_name_level_and_auto(play, start):
    move = wish.solve(wish.deal("hard-7")).moves[0]
    left = play(["hard-7"], move, "auto", "save mine.json")[2]
    opening, fresh, _ = play([start], "new")
    assert re.fullmatch(r"Wish: deal hard-7, \d+ moves? played, auto on", header(opening))
    assert header(opening) == header(left)
    assert header(fresh).startswith("Wish: deal hard-")


def test_resuming_with_auto_on_spares_the_turns_to_redo(play):
    play([SMALL], "13", "auto", "restart")
    assert "Played again: K♠ to empty column 3" in play(["--resume"], "redo")[1]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("MS24", "deal 24"),
        *[(name, "saved game") for name in ["25", "24-short", "\x1b[2J", "\ud800", "", 24]],
        (f"expert-{2**64 - 1}.{2**64 - 1}", "saved game"),
    ],
    ids=ascii,
)
def test_a_saved_name_is_shown_only_if_it_is_true(play, name, shown):
    saved = json.loads(Game(wish.deal(24)).dumps())
    Path("file").write_text(json.dumps({**saved, "name": name}))
    assert header(play(["file"])[0]) == f"Wish: {shown}, 0 moves played"


def test_a_save_with_a_name_but_no_level_takes_the_names(play):
    saved = json.loads(Game(wish.deal("hard-7")).dumps())
    Path("file").write_text(json.dumps({**saved, "name": "hard-7"}))
    assert header(play(["file"], "new")[1]).startswith("Wish: deal hard-")


def pasted(command, shell="sh"):
    done = subprocess.run([shell, "-c", command], input=b"", capture_output=True, check=True)
    return done.stdout.decode()


NAMES = [
    "1",
    "1e3",
    "-",
    "-x.json",
    "#24",
    "daily",
    "a&b $(c) `d` 'e\"!",
    "%s\\n\x1b\tя",
    "партия 1",
]


@needs_sh
@pytest.mark.parametrize("name", NAMES, ids=ascii)
@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_the_printed_command_opens_the_saved_game(monkeypatch, name, locale):
    monkeypatch.delenv("PYTHONIOENCODING")
    monkeypatch.setenv("LC_ALL", locale)
    typed = f"38\nsave {name}\n".encode()
    output = subprocess.check_output(["wish-solitaire", "play", str(FIRST_WINNER)], input=typed)
    command = re.search("wish-solitaire play .*", output.decode())[0]
    assert Path(name).is_file()
    assert command.isprintable()
    assert f"deal {FIRST_WINNER}, 1 move played" in pasted(command)


@pytest.mark.usefixtures("each_line_editor")
def test_a_russian_name_typed_on_an_ascii_terminal(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING")
    terminal = on_a_terminal(FIRST_WINNER, LC_ALL="C")
    # Readline takes letters that arrive in one burst with "save" more kindly than typed ones.
    terminal.child.send("save ")
    terminal.wait_until(lambda: terminal.text.endswith("> save"))
    terminal.type("игра".encode())
    kill(terminal)
    assert Path("игра").is_file()
    command = re.search(rb"wish-solitaire play [^\r]*", terminal.output)[0]
    assert f"deal {FIRST_WINNER}" in pasted(command, "bash")


@pytest.mark.parametrize(
    ("word", "quoted"),
    [
        (r"C:\Игры\a-1.json", r"C:\Игры\a-1.json"),
        (r"C:\R&D\a^(1).json", r'"C:\R&D\a^(1).json"'),
        ("my game", '"my game"'),
        (r"a\%PATH%.json", r'"a\\"^%"PATH"^%".json"'),
    ],
)
def test_a_file_name_is_quoted_for_cmd_exe(word, quoted):
    assert quote_for_cmd(word) == quoted


def test_a_closed_pipe_ends_the_game_quietly():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(["wish-solitaire", "play", str(FIRST_WINNER)], **pipes) as game:
        while b"Type a column" not in game.stdout.readline():
            pass
        game.stdout.close()
        game.stdin.write(b"38\n")
        game.stdin.close()
        assert (game.stderr.read(), game.wait()) == (b"", 0)


@pytest.mark.parametrize(("platform", "status"), [("win32", 0), ("linux", 1)])
def test_only_windows_calls_a_closed_pipe_an_invalid_argument(monkeypatch, capfd, platform, status):
    def fail(_):
        monkeypatch.setattr("sys.platform", platform)
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("wish._app.cli.play.run", fail)
    assert main(["play"]) == status
    assert bool(capfd.readouterr().err) == bool(status)


def test_opening_a_save_replays_no_kept_game_of_another_deal(play):
    """Only a replay would find that this one is won, and clear it away."""
    play([1], "28")
    (kept,) = kept_games()
    won = Game(wish.deal("easy-7"))
    while move := won.hint():
        won.play(move)
    won.save(kept)
    Game(wish.deal(FIRST_WINNER)).save("mine.json")
    play(["mine.json"])
    assert kept.exists()
