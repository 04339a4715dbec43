"""What the game answers to each line. The command runs in this process, which is quicker."""

import re
from pathlib import Path

import pyte
import pytest

import wish
from answers import arguments_in, board, flags, words
from samples import FIRST_WINNER, SHORT, every_rule_set, stuck_game
from systems import make_link
from wish import Game, Rules
from wish._app.cli import main

FIRST_STEPS = "Type a column's number to play its card. Also: auto, hint, undo, help, quit."
OFFER_NEW = "Would you like a winnable deal instead? (y/n)"
UNKNOWN = "is not a move or a command: type a column number, or help."
NOT_NOTATION = "is not a move: write 37 for column 3 to column 7, or 3h for home."
WON = "You have won: your wish will come true!"


ONE_MORE = "The best play gets 49 of 52 cards home, in 1 move."
SMALL, LOST = board("QS KS/KD"), board("JS KS QS/KD")
KNOT = "Q♠ lies on both K♠ and J♠, so it can never move: it can only go onto K♠, or home after J♠."


@pytest.mark.parametrize(
    ("start", "lines", "answer"),
    [
        (SMALL, [""], FIRST_STEPS),
        (SMALL, ["2"], "K♦ home."),
        (SMALL, ["2", "u"], "Took back: K♦ home."),
        (SMALL, ["2", "1", "U"], "Took back: K♠ to empty column 2."),
        (SMALL, ["2", "1", "u", "r"], "Played again: K♠ to empty column 2."),
        (SMALL, ["2", "rs"], "Back at the deal. Redo still replays your moves."),
        (SMALL, ["2", "restart", "redo"], "Played again: K♦ home."),
        (SMALL, ["2", "h"], "Hint: K♠ to empty column 2. Type 12."),
        (SMALL, ["c"], "It can still be won, in 4 moves."),
        (SMALL, ["a"], "Auto is on: cards go home by themselves. Home by themselves: K♦."),
        (SMALL, ["a", "auto ON"], "Auto is on: cards go home by themselves."),
        (SMALL, ["a", "a"], "Auto is off."),
        (SMALL, ["auto  off"], "Auto is off."),
        (SMALL, ["a", "1", "u"], "Took back: K♠ to empty column 2, and 2 cards sent home."),
        (SMALL, ["auto yes", "auto no"], "Auto is off."),
        (board("KS/KD"), ["1", "a", "u"], "Took back: K♠ home, and 1 card sent home."),
        (SMALL, ["UNDO"], "There is nothing to undo."),
        (SMALL, ["undo 2"], f"No: 'undo 2' {UNKNOWN}"),
        (SMALL, ["y"], f"No: 'y' {UNKNOWN}"),
        (SMALL, ["²"], f"No: '²' {NOT_NOTATION}"),
        (SMALL, ["0"], "No: there is no column 0: they run from 1 to 8."),
        (SMALL, ["123"], f"No: '123' {NOT_NOTATION}"),
        (SMALL, ["1 3"], "K♠ to empty column 3."),
        (SMALL, ["2 H"], "K♦ home."),
        (SMALL, ["2h 12, 1"], "Played 3 moves, the last Q♠ home."),
        (SMALL, ["2h 12 1", "u"], "Took back: Q♠ home."),
        (SMALL, ["2h 1h 12"], "K♦ home. Stopped at '1h': K♠ cannot go home before Q♠."),
        (SMALL, ["1h 2h", "u"], "There is nothing to undo."),
        (SMALL, ["2h undo"], "No: 'undo' is not a move, so nothing on this line was played."),
        (SMALL, ["2 x", "u"], "There is nothing to undo."),
        (SMALL, ["2h 123", "u"], "There is nothing to undo."),
        (SMALL, ["2 s"], "No: 2♠ is home, and a card never leaves a foundation."),
        (SMALL, ["k d 12 1 h"], "Played 3 moves, the last Q♠ home."),
        (SMALL, ["2 h 5"], "K♦ home. Stopped at '5': column 5 is empty."),
        (board("TS/JS QS KS"), ["ts"], "10♠ home."),
        (SMALL, ["1h"], "No: K♠ cannot go home before Q♠."),
        (SMALL, ["kd"], "K♦ home."),
        (SMALL, ["K♠"], "K♠ to empty column 3."),
        (SMALL, ["kd ks qs"], "Played 3 moves, the last Q♠ home."),
        (SMALL, ["qs"], "No: Q♠ is under K♠ in column 1."),
        (SMALL, ["h5"], "No: a card never leaves a foundation."),
        (SMALL, ["H 5"], "No: a card never leaves a foundation."),
        (board("9H/TH", deck="short"), ["9h"], "9♥ home."),
        (board("9H/TH", deck="short"), ["kh"], "No: K♥ is not in the short deck."),
        (
            board("3H/4H 5H/6H 7H 8H 9H TH", deck="short"),
            ["3h"],
            "No: 10♥ cannot go home before 3♥. "
            "Here 3h is a column going home. For the card 3♥, type its column, 1.",
        ),
        (
            board("JS KS QS", spaces="king-run"),
            ["ks"],
            "K♠ and its run (2 cards) to empty column 2.",
        ),
        (SMALL, ["2", "solution"], "A shortest win from here takes 3 moves: 12 1h 2h"),
        (LOST, ["solution"], "The best line from here takes 1 move: 2h"),
        (LOST, ["2", "solution"], "No more cards can go home. Type check to see why."),
        (SMALL, ["resume"], "No: nothing to resume: no unfinished game was left."),
        (SMALL, ["2", "resume"], "No: nothing to resume: no unfinished game was left."),
        (SMALL, ["new 0"], "No: '0': a deal number must be from 1 to 8589934591."),
        (SMALL, ["as"], "No: A♠ is home, and a card never leaves a foundation."),
        (LOST, ["h"], "Hint: K♦ home. Type 2h."),
        (LOST, ["c"], f"This deal cannot be won. {KNOT} {ONE_MORE} {OFFER_NEW}"),
        (LOST, ["c", "n"], FIRST_STEPS),
        (LOST, ["c", "No"], FIRST_STEPS),
        (LOST, ["c", "h", "y"], f"No: 'y' {UNKNOWN}"),
        (board("9S TS", deck="short"), ["1"], "10♠ to empty column 2."),
        (board("9S TS", deck="short"), ["h"], "Hint: 10♠ to empty column 2. Type 12."),
        (board("9S TS", deck="short"), ["1", "u"], "Took back: 10♠ to empty column 2."),
        (board("9S TS/KS QS JS"), ["1"], "10♠ onto J♠."),
    ],
)
def test_each_typed_command_gets_its_sentence(play, start, lines, answer):
    assert words(play([start], *lines)[-2]) == answer


@pytest.mark.parametrize(
    "lines", [["1"], ["a"], ["1", "h"], ["1", "c"], ["1", "solution"], ["1", "u", "r"]]
)
def test_every_way_to_a_win_announces_it(play, lines):
    answer = words(play([board("KS")], *lines)[-2])
    moves = "0 moves" if lines == ["a"] else "1 move"
    assert answer.endswith(f"{WON} You won in {moves}. None was wasted. Type new, review or quit.")


@pytest.mark.parametrize("lines", [["1"], ["h"], ["1", "u"]])
def test_the_card_in_question_is_marked(play, monkeypatch, lines):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")
    screen = pyte.Screen(80, 24)
    pyte.Stream(screen).feed(play([board("QS KS")], *lines)[-2].replace("\n", "\r\n"))
    spades = [char for row in screen.buffer.values() for char in row.values() if char.data == "♠"]
    jack, queen, king = (char.bg for char in spades[:3])
    assert jack == queen != king


@pytest.mark.parametrize("line", ["q", "quit", "exit"])
def test_nothing_is_read_after_quitting(play, line):
    assert len(play([SMALL], line, "2")) == 2


def test_the_opening_names_the_game(play):
    invitation = "Make a wish. Win the game, and it will come true."
    (opening, *_) = play([FIRST_WINNER], "38", "s game.json")
    assert opening.startswith(f"Wish: deal {FIRST_WINNER}, 0 moves played\n")
    assert words(opening) == f"{invitation} {FIRST_STEPS}"
    assert words(play(["game.json"])[0]) == f"Welcome back. Remember your wish. {FIRST_STEPS}"
    assert play(["--seed", 0])[0].startswith("Wish: deal easy-0, 0 moves played\n")
    assert "You are stuck" in play([board("JS KS QS")])[0]
    why, best = wish.explain(wish.deal(24)), "The best play gets 1 of 52 cards home, in 1 move."
    assert words(play([24])[0]) == f"This deal cannot be won. {why} {best} {OFFER_NEW}"


def test_going_back_stops_just_before_the_mistake(play):
    game = Game(wish.deal(FIRST_WINNER))
    for move in ("38", "37"):
        game.play(move)
    options = wish.analyze(game.position).options
    blunder = game.play(next(move for move, after in options.items() if not after))
    reason = words(str(wish.explain(game.position)))
    game.play(game.position.legal_moves()[0])
    answers = play([FIRST_WINNER], *game.history, "check", "YES")
    verdict = f"This move lost it: {blunder.describe(Rules())}. The table is shown just after it."
    assert words(answers[-3]) == f"{verdict} {reason} Go back to before that move? (y/n)"
    assert answers[-3].rpartition("\n\n")[0] == answers[3].rpartition("\n\n")[0]
    assert words(answers[-2]) == "Back before that move. From here it can be won."
    assert answers[-2].rpartition("\n\n")[0] == answers[2].rpartition("\n\n")[0]


def test_check_names_the_cards_to_blame_when_stuck_and_then_the_game_goes_on(play):
    game = stuck_game(wish.deal(FIRST_WINNER))
    *_, stuck, checked, declined, _ = play([FIRST_WINNER], *game.history, "check", "no")
    assert "can never move" in words(checked)
    assert "No move exists" not in checked
    tables = [answer.rpartition("\n\n")[0] for answer in (stuck, checked, declined)]
    assert tables[0] == tables[2] != tables[1]


@pytest.mark.parametrize("lines", [["n"], ["check", "y"]], ids=["asked", "offered"])
def test_a_new_game_has_the_same_rules(play, lines):
    answer = play([board("8S TS 9S", deck="short", spaces="none")], *lines)[-2]
    assert re.match(r"Wish: deal easy-\d+-short-none,", answer)
    assert play(arguments_in(answer))[0] == answer


def test_a_new_game_has_the_same_level_and_another_deal(play):
    arguments = ["--level", "medium", "--seed", 7, *flags(SHORT)]
    answers = play(arguments, "new", "new")[:3]
    assert len(set(answers)) == 3
    for answer in answers:
        assert wish.analyze(wish.parse(answer.split("\n\n")[2])).level == "medium"
        assert play(arguments_in(answer))[0] == answer


def test_new_takes_a_level_and_keeps_to_it(play):
    for answer in play([1, *flags(SHORT)], "new HARD", "n")[1:3]:
        assert re.match(r"Wish: deal hard-\d+-short,", answer)
        assert wish.analyze(wish.parse(answer.split("\n\n")[2])).level == "hard"


def test_new_takes_a_name_as_it_stands(play):
    assert play([1, *flags(SHORT)], "new hard-7")[1] == play(["hard-7"])[0]


def test_the_daily_deal_is_shown_by_its_date(play, monkeypatch):
    monkeypatch.setattr("time.strftime", lambda _: "20270301")
    opening = play(["puzzle1-20270301"])[0]
    assert play(["daily"])[0] == play([1], "new daily")[1] == opening


def test_a_refused_new_leaves_the_game_as_it_is(play):
    _, _, refusal, undone, _ = play([SMALL], "2", "new tricky", "u")
    assert words(refusal).startswith("No: 'tricky' is not a level or a deal's name")
    assert words(undone) == "Took back: K♦ home."


@every_rule_set
@pytest.mark.parametrize("auto", ["auto on", "auto off"])
def test_the_solution_typed_back_wins_by_a_shortest_line(play, rules, auto):
    arguments = ["--seed", 3, *flags(rules)]
    line = play(arguments, auto, "solution")[2].partition(":\n")[2]
    answer = words(play(arguments, auto, *line.splitlines())[-2])
    assert "None was wasted" in answer
    assert "Stopped" not in answer


@every_rule_set
def test_the_help_gives_the_rules_in_play(play, rules):
    king = {"full": "king", "short": "ten"}[rules.deck]
    takes = {
        "king": f"only a {king}",
        "king-run": f"only a {king}, alone or with its run in suit",
        "none": "nothing",
    }
    _, page, table, _ = play([1, *flags(rules)], "?", "")
    assert f"from ace to {king}.\n" in page
    assert f"An empty column takes {takes[rules.spaces]}.\n" in page
    assert ("Bury nothing" in page, "Move the higher card first" in page) == (True, True)
    assert table.startswith("Wish: deal 1")


@pytest.mark.parametrize("taking_back", ["undo", "restart"])
def test_a_game_with_every_move_undone_is_kept(play, taking_back):
    farewell = play([SMALL], "2", taking_back)[-1]
    assert words(play(arguments_in(farewell), "redo")[1]) == "Played again: K♦ home."


def test_a_kept_game_that_is_won_later_is_not_offered_again(play):
    resume = arguments_in(play([SMALL], "2")[-1])
    assert not play(resume, "auto", "1")[-1].strip()
    assert WON in play(resume)[0]


@pytest.mark.parametrize("name", ["my  game", '"my  game"', "'my  game'"])
def test_a_save_takes_its_name_as_typed(play, name):
    assert words(play([SMALL], f"s {name}")[1]).startswith("Saved to my game.")
    assert Game.load(Path("my  game")).start == wish.parse(SMALL)


@pytest.mark.parametrize("lines", [[], ["auto", "1"]], ids=["untouched", "won"])
def test_a_game_with_nothing_to_resume_is_not_kept(play, lines):
    Game(wish.parse(SMALL)).save("mine.json")
    for start in (SMALL, "mine.json"):
        assert not play([start], *lines)[-1].strip()
    assert not list(Path("state").rglob("*.json"))


def test_two_games_from_one_file_are_kept_apart(play):
    Game(wish.parse(SMALL)).save("mine.json")
    first, second = (arguments_in(play(["mine.json"], move)[-1]) for move in "12")
    assert words(play(first, "undo")[1]) == "Took back: K♠ to empty column 3."
    assert words(play(second, "undo")[1]) == "Took back: K♦ home."


@pytest.mark.parametrize("linked", ["the game", "the folder"])
def test_a_game_resumed_through_a_link_stays_one_game(play, linked):
    if linked == "the folder":
        Path("elsewhere").mkdir()
        make_link("state", "elsewhere")
    (kept,) = arguments_in(play([SMALL], "2")[-1])
    make_link("link", kept)
    assert arguments_in(play(["link"], "1")[-1]) == [kept]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (' {"game": "wish-solitaire"}', '"format" is missing'),
        ('{"turns": []}', "this is not a saved game"),
    ],
)
def test_a_damaged_save_is_not_taken_for_a_board(capsys, text, message):
    Path("file").write_text(text)
    assert main(["play", "file"]) == 2
    assert message in capsys.readouterr().err


def test_a_board_is_not_taken_for_a_save(play):
    for text in (wish.parse(SMALL).to_text("json"), f'# from "wish-solitaire"\n{SMALL}'):
        Path("file").write_text(text)
        assert play(["file"])[0].startswith("Wish: your board")
