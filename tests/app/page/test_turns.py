"""Turns, and the ways back through them."""

import wish
from browser import needs_chromium

pytestmark = needs_chromium
START = wish.deal("easy-7")


def test_a_new_move_ends_the_turns_to_redo(visit):
    tab = visit("easy-7")
    before = tab.follow(START, 3)
    tab.follow(before, 2)
    for _ in range(2):
        tab.press("Undo")
    other = next(move for move in before.legal_moves() if move != wish.solve(before).moves[0])
    tab.key_in(other)
    tab.page.keyboard.press("r")
    assert tab.text() == "There is nothing to redo."
    assert tab.shows(before.play(other))


def test_a_review_goes_back_by_whole_turns(visit):
    tab, game = visit("easy-7"), wish.Game(START)
    tab.press("Auto")
    while len(game.autoplay()) < 3:
        tab.key_in(game.play(game.hint()))
    assert tab.text("#moves") == f"{len(game.turns) - 1} moves"
    tab.press("Review")
    for key in ("End", "ArrowLeft"):
        tab.page.keyboard.press(key)
    tab.press("Play from here")
    middle = START
    for move in game.history[: -len(game.turns[-1])]:
        middle = middle.play(move)
    assert tab.shows(middle)
    tab.reload()
    tab.press("Redo")
    assert tab.shows(game.position)


def test_auto_spares_even_one_turn_to_redo(visit):
    tab = visit("easy-7")
    position = tab.follow(START, 1)
    tab.press("Undo")
    tab.press("Auto")
    assert tab.shows(START)
    tab.press("Redo")
    assert tab.shows(position)


def test_every_key_for_undo_and_redo(visit):
    tab = visit("easy-7")
    position = tab.follow(START, 1)
    for undo, redo in ("u", "r"), ("Control+z", "Control+y"), ("Control+z", "Control+Shift+Z"):
        tab.page.keyboard.press(undo)
        assert tab.shows(START)
        tab.page.keyboard.press(redo)
        assert tab.shows(position)


def test_the_arrows_go_round_the_columns_and_home(visit):
    tab, visited = visit("easy-7"), []
    for key in ["ArrowRight"] * 3 + ["ArrowLeft"] * 4:
        tab.page.keyboard.press(key)
        visited.append(tab.page.evaluate("document.activeElement.textContent || 'home'"))
    assert visited == ["1", "2", "3", "2", "1", "home", "8"]
