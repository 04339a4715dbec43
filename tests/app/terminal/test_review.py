"""The terminal's review, its ladder, and a save that would lose moves."""

import re

import pytest

import wish
from samples import FIRST_WINNER

DECISION = "QS JS/KH TC TS 9S//JC/KC 8S/6S 7S QC/KS/ Foundations: H-Q C-9 D-K S-5"


def words(answer):
    return " ".join(answer.split())


@pytest.mark.parametrize(
    ("language", "command", "said"),
    [
        ("en", "review", "Move 1: J♣ onto Q♣. It throws the win away. Better: 8♠ onto 9♠."),
        ("ru", "разбор", "Ход 1 — развилка: В♣ на Д♣ не нарушает советов, но проигрывает."),
    ],
    ids=["en", "ru"],
)
def test_a_review_names_the_move_that_lost_and_the_better_one(play, language, command, said):
    assert said in words(play([DECISION, "--lang", language], "4", command)[2])


def test_a_review_needs_a_move_of_the_players_own(play):
    assert "no move has been played yet" in play(["easy-7"], "auto", "review")[2]


def test_a_won_puzzle_offers_the_next_rung(play):
    moves = " ".join(map(str, wish.solve(wish.deal("puzzle2-1-short")).moves))
    opening, won, fresh, same, asked, _ = play(["puzzle2-1-short"], moves, "n", "n", "n задача 7")
    assert "This puzzle has 2 decisions" in opening
    assert "The next puzzle has 3 decisions." in won
    rungs = [re.search(r"deal puzzle(\d+)-\d+-short", it)[1] for it in (fresh, same, asked)]
    assert rungs == ["3", "3", "7"]
    assert "from 0 to 12 decisions" in words(play([1], "new puzzle 13")[1])


@pytest.mark.parametrize(
    ("moves", "is_saved"), [("u", 0), ("38", 0), ("38 46", 0), ("38 37 57", 1)]
)
def test_a_pipe_saves_only_over_a_game_that_it_goes_on_from(play, moves, is_saved):
    play([FIRST_WINNER], "38 37", "save game.json")
    answer = play([FIRST_WINNER], moves, "save game.json", "y")[2]
    assert ("nothing was saved" in words(answer)) != is_saved
    assert " ".join(map(str, wish.Game.load("game.json").history)) == (moves * is_saved or "38 37")


def test_a_game_in_python_takes_what_the_terminal_takes():
    game = wish.Game(wish.deal(FIRST_WINNER))
    played = [str(game.play(it)) for it in ("3♦", "3-7", "5", "58", "5ф")]
    assert played == ["38", "37", "57", "58", "5h"]
    for text in "h3", "38 37", "":
        with pytest.raises(wish.IllegalMoveError) as caught:
            game.play(text)
        assert caught.value.kind == "notation"


def test_an_unfinished_game_is_mentioned_with_the_players_own_moves(play):
    play(["puzzle3-7"], "auto", "38")
    assert "unfinished after 1 move." in words(play([])[0])


def test_only_the_last_move_of_a_line_gets_a_note_on_its_other_meaning(play):
    board = "5H 4H/KS/KH QH JH TH 9H 8H 7H 6H/QS//// Foundations: C-K D-K H-3 S-J"
    assert "For the card 4♥" in words(play([board], "4h")[1])
    assert "For the card" not in words(play([board], "4h 1h")[1])
