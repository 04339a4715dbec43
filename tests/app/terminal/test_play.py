"""Whole games through the real command."""

import re
import signal
import time
from pathlib import Path

import pytest

import wish
from answers import kept_games
from pseudo_terminal import Terminal
from samples import FIRST_WINNER, endgame
from systems import split_command
from wish import Game, Rules

WON = "your wish will come true"
EASY = wish.generate(level="easy", seed=7)


@pytest.fixture
def play(run):
    """Plays lines through a pipe. Returns the opening screen and the answer to each line."""

    def play(arguments, *lines):
        output = run("play", *arguments, stdin="".join(f"{line}\n" for line in lines)).stdout
        return re.split(r"(?m)^> .*\n", output)

    return play


def last_command(output):
    return split_command(re.findall(r"wish-solitaire (play .*)", output)[-1])[1:]


def losing_move(position):
    return next(move for move, after in wish.analyze(position).options.items() if not after)


@pytest.mark.usefixtures("each_line_editor")
@pytest.mark.parametrize(
    "environment",
    [{}, {"NO_COLOR": "1", "LC_ALL": "C"}],
    ids=["colour", "no colour, ascii"],
)
def test_hints_win_a_game_on_a_terminal_that_never_scrolls(environment, monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING")
    terminal = Terminal("play", "--seed", 7, **{"LC_ALL": "C.UTF-8", **environment})
    terminal.wait_for_prompt()
    assert "Make a wish" in terminal.text
    assert wish.parse(terminal.text.split("\n\n")[2]) == EASY
    inks = {char.fg for line in terminal.screen.buffer.values() for char in line.values()}
    terminal.type("help")
    assert "Bury nothing" in terminal.text
    shortest = len(wish.solve(EASY).moves)
    for _ in range(shortest):
        terminal.type("h")
        terminal.type(re.search(r"Type (\w+)\.", terminal.text)[1])
        assert terminal.text.startswith("Wish: deal easy-")
    assert WON in terminal.text
    assert f"{shortest} moves. None was wasted." in terminal.text
    assert not terminal.screen.history.top
    terminal.child.sendline("q")
    assert terminal.exit_status() == 0
    assert (terminal.output.isascii(), len(inks)) == ((True, 1) if environment else (False, 5))
    assert kept_games() == []


@pytest.mark.parametrize(
    ("number", "rules"), [(FIRST_WINNER, Rules()), (21884, Rules("short", "king-run"))]
)
def test_column_numbers_alone_win_a_piped_game(play, number, rules):
    moves = wish.solve(wish.deal(number, rules)).moves
    arguments = [number, "--deck", rules.deck, "--spaces", rules.spaces]
    _, *answers = play(arguments, *(move.source + 1 for move in moves))
    assert all(m.describe(rules) in answer for m, answer in zip(moves, answers, strict=True))
    assert [WON in answer for answer in answers] == [False] * (len(moves) - 1) + [True]


def test_a_win_is_measured_against_the_shortest(play):
    answers = play([endgame("QS", "KS").to_text("line")], "1 2", "2H", "2")
    assert "You won in 3 moves, where 2 would have done." in answers[-1]


def test_a_run_moves_without_its_count(play):
    board = endgame("JS KS QS", rules=Rules(spaces="king-run")).to_text("line")
    assert "K♠ and its run (2 cards) to empty column 5" in play([board], "15")[1]


def test_a_fresh_game_is_easy_and_says_how_to_deal_it_again(play):
    (opening,) = play([])
    assert wish.analyze(wish.parse(opening.split("\n\n")[2])).level == "easy"
    assert play(last_command(opening)) == [opening]
    assert kept_games() == []


def test_a_lost_deal_says_so_and_offers_another(play):
    opening, answer = play([24], "y")
    assert "This deal cannot be won.\n8♣ lies on both" in opening
    assert "Wish: deal easy-" in answer
    assert "Wish: deal easy-" not in play([24], "n")[1]
    assert "9♣ onto 10♣" in play([1], "28")[1]


def test_being_lost_is_told_only_when_asked(play):
    blunder = losing_move(wish.deal(FIRST_WINNER))
    answers = play([FIRST_WINNER], "check", blunder, "hint", "c", "y", "check")
    assert "can still be won, in 73 moves" in answers[1]
    assert not re.search("won|lost", answers[2])
    assert "No hint" in answers[3]
    assert f"This move lost it: {blunder.describe()}" in answers[4]
    assert "0 moves played" in answers[5]
    assert "can still be won" in answers[6]


def test_being_stuck_is_announced(play):
    board = endgame("JS KS QS", "KD").to_text("line")
    assert ["stuck" in answer for answer in play([board], "2")] == [False, True]


def test_one_undo_takes_back_a_move_with_all_that_it_set_off(play):
    answers = play([FIRST_WINNER], "auto", "38", "37", "57", "58", "u", "r", "u", "a", "58", "rs")
    assert "Home by themselves: A♥" in answers[5]
    played = [re.search(r"(\d+) moves? played", answer)[1] for answer in answers[5:]]
    assert played == ["4", "3", "4", "3", "3", "4", "0"]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("15", "6♠ can only go on 7♠"),
        ("1", "6♠ cannot move now: it can only go on 7♠, or home after A♠"),
        ("9", "there is no column 9"),
        ("4c", "4♣ is under"),
        ("save a\0b", "NUL character"),
        ("save ~\0", "NUL character"),
        ("save new/", "names a directory"),
        ("[bold]x[/]\x1b[2J", r"'[bold]x[/]\x1b[2J' is not a move or a command"),
        ("undo", "nothing to undo"),
        ("redo", "nothing to redo"),
        ("save", "needs a file's name"),
        ("save absent/game", "No such file"),
        ("auto maybe", "auto on or auto off"),
    ],
)
def test_a_slip_is_explained_and_changes_nothing(play, line, answer):
    answers = play([FIRST_WINNER], line, "38")
    assert answer in answers[1]
    assert "1 move played" in answers[2]


def test_a_save_opens_and_is_not_changed_by_playing_on(play, run):
    saved = play([FIRST_WINNER], "38", "save My Game.json")[2]
    before = Path("My Game.json").read_text()
    assert "2 moves played" in play(last_command(saved.partition("game is kept")[0]), "37")[1]
    assert Path("My Game.json").read_text() == before
    assert "saved with --deck full" in run("play", "My Game.json", "--deck=short", status=2).stderr
    assert "Winnable in 72 moves" in run("solve", "My Game.json").stdout
    Path("My Game.json").write_text(before.replace('"format": 1', '"format": 2'))
    assert "format 2 is newer" in run("play", "My Game.json", status=2).stderr


@pytest.mark.parametrize("leaving", [["quit"], ["new"], []], ids=["quit", "new", "end of input"])
def test_leaving_keeps_the_game_in_one_file(play, leaving):
    def leave(arguments, move):
        return last_command(play(arguments, move, *leaving)[-1].partition("Make a wish")[0])

    resume = leave([FIRST_WINNER], "38")
    assert leave(resume, "37") == resume
    (kept,) = kept_games()
    assert list(map(str, Game.load(kept).history)) == ["38", "37"]
    play([FIRST_WINNER], "38", *leaving)
    assert len(kept_games()) == 2


@pytest.mark.usefixtures("each_line_editor")
@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP", "SIGTERM"])
def test_a_signal_keeps_the_game(name):
    number = signal.Signals[name]
    terminal = Terminal("play", FIRST_WINNER)
    terminal.wait_for_prompt()
    terminal.type("38")
    time.sleep(0.3)  # Readline shows its prompt a moment before it starts to heed signals.
    terminal.child.kill(number)
    assert terminal.exit_status() == 128 + number
    (kept,) = kept_games()
    assert last_command(terminal.output.decode()) == [str(kept.resolve())]
    assert len(Game.load(kept).history) == 1


def test_a_game_that_cannot_be_kept_is_printed(play):
    Path("state").touch()
    farewell = play([FIRST_WINNER], "38")[-1]
    assert "could not be kept" in farewell
    assert wish.parse(*last_command(farewell)) == wish.deal(FIRST_WINNER).play("38")
