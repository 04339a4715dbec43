"""Fingers, mice and the browser's Back."""

import time

import pytest

import wish
from browser import PHONE, needs_chromium
from samples import FIRST_WINNER, endgame, stuck_game

pytestmark = needs_chromium
WINNER = wish.deal(FIRST_WINNER)


def test_a_quick_second_tap_on_the_same_spot_plays(visit):
    tab = visit(endgame("KS JS TS", "QS", "QD KD").to_text("line"), **PHONE)
    spot = tab.grip("TS")
    for _ in range(2):
        tab.page.touchscreen.tap(*spot)
    assert tab.card("JS").get_attribute("data-place") == "home"


@pytest.mark.parametrize("way", ["finger", "mouse"])
def test_a_double_tap_presses_one_button_twice_but_never_its_successor(visit, way):
    tab, game = visit("easy-7", **PHONE), stuck_game(wish.deal("easy-7"))
    tab.play(game.history)

    def press_twice(label):
        box = tab.page.get_by_role("button", name=label, exact=True).last.bounding_box()
        x, y = box["x"] + 20, box["y"] + box["height"] / 2
        if way == "mouse":
            tab.page.mouse.dblclick(x, y)
        else:
            # With its own times, so that a slow machine makes the same gesture.
            session, now = tab.page.context.new_cdp_session(tab.page), time.time()
            for step, kind in enumerate(["touchStart", "touchEnd"] * 2):
                points = [] if step % 2 else [{"x": x, "y": y}]
                event = {"type": kind, "touchPoints": points, "timestamp": now + step * 0.06}
                session.send("Input.dispatchTouchEvent", event)
        tab.settle()

    press_twice("Why?")
    assert "lost it" in tab.text()
    tab.press("Close")
    press_twice("Undo")
    assert tab.text("#moves") == f"{len(game.history) - 2} moves"
    press_twice("Menu")
    assert tab.page.is_visible("#menu-dialog")
    tab.page.mouse.click(1, 1)
    assert not tab.page.is_visible("#menu-dialog")


@pytest.mark.parametrize("slip", [(12, 0), (0, -12), (-13, 13)], ids=str)
def test_a_tap_that_slips_plays(visit, slip):
    tab = visit(FIRST_WINNER, **PHONE)
    x, y = tab.grip("3D")
    tab.touch((x, y), (x + slip[0], y + slip[1]))
    assert tab.shows(WINNER.play("38"))


def test_a_touch_that_the_system_cancels_plays_nothing(visit):
    tab = visit(FIRST_WINNER, has_touch=True)
    tab.touch(tab.grip("3D"), ending="touchCancel")
    tab.settle()
    assert tab.shows(WINNER)
    assert not tab.marked("held")


def test_no_move_is_played_that_was_not_meant(visit):
    tab, one_move = visit(FIRST_WINNER), WINNER.play("38")
    x, _ = tab.grip("8D")
    tab.page.mouse.click(x, 740)
    assert tab.shows(WINNER)
    tab.page.mouse.dblclick(*tab.grip("3D"))
    assert tab.shows(one_move)
    tab.press("Undo")
    for _ in range(3):
        tab.page.keyboard.down("3")
    assert tab.shows(one_move)


def test_back_closes_a_dialog_and_only_then_leaves_the_game(visit):
    tab = visit(FIRST_WINNER)
    position = tab.follow(WINNER, 2)
    tab.press("New")
    tab.press("hard")
    name = tab.text("#deal-name")
    for buttons in (["New"], ["Menu", "Statistics"], ["New", "Enter the layout on my table"]):
        for label in buttons:
            tab.press(label)
        tab.page.evaluate("history.back()")
        tab.page.wait_for_selector("dialog[open]", state="detached")
        assert (tab.text("#deal-name"), tab.page.url.endswith(name)) == (name, True)
    tab.press("Menu")
    tab.press("Close")
    tab.page.evaluate("history.back()")
    tab.page.wait_for_selector("#moves:text-is('2 moves')")
    assert tab.shows(position)


def test_back_closes_a_review_after_the_dialog_over_it(visit):
    tab = visit(FIRST_WINNER)
    position = tab.follow(WINNER, 2)
    tab.menu("Review")
    tab.page.keyboard.press("Home")
    tab.press("Menu")
    tab.page.evaluate("history.back()")
    tab.page.wait_for_selector("dialog[open]", state="detached")
    assert tab.shows(WINNER)
    tab.page.evaluate("history.back()")
    tab.page.wait_for_selector("#review", state="hidden")
    assert tab.shows(position)
