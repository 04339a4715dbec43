"""Fingers, mice and the browser's Back."""

import time

import pytest

import wish
from browser import PHONE, needs_chromium
from samples import FIRST_WINNER, endgame, stuck_game

pytestmark = needs_chromium
WINNER = wish.deal(FIRST_WINNER)


def double_tap(tab, way, x, y, pause=0.06):
    """With its own times, so that a slow machine makes the same gesture."""
    session, now = tab.page.context.new_cdp_session(tab.page), time.time()
    for step in range(4):
        when, spot = {"timestamp": now + step * 0.06 + step // 2 * (pause - 0.06)}, {"x": x, "y": y}
        if way == "mouse":
            kind = "mouseReleased" if step % 2 else "mousePressed"
            click = {"type": kind, "button": "left", "clickCount": step // 2 + 1}
            session.send("Input.dispatchMouseEvent", when | spot | click)
        else:
            kind, points = ("touchEnd", []) if step % 2 else ("touchStart", [spot])
            session.send("Input.dispatchTouchEvent", when | {"type": kind, "touchPoints": points})
    tab.settle()


@pytest.mark.parametrize("way", ["finger", "mouse"])
def test_a_double_tap_that_closes_a_dialog_never_reaches_the_card_beneath(visit, way):
    tab = visit(FIRST_WINNER, **{**PHONE, "size": (390, 844)})
    x, y = tab.grip("3D")
    # The buttons of a dialog are far apart, so this one is put over the card that can move.
    tab.press("Menu")
    tab.page.locator("#menu-dialog .close").evaluate(
        "(it, [x, y]) => Object.assign(it.style, {position: 'fixed', left: x, top: y})",
        [f"{x - 20}px", f"{y - 20}px"],
    )
    double_tap(tab, way, x, y)
    assert (tab.page.is_visible("#menu-dialog"), tab.shows(WINNER)) == (False, True)
    assert not tab.marked("held")
    tab.page.wait_for_timeout(600)
    tab.page.touchscreen.tap(x, y)
    assert tab.shows(WINNER.play("38"))


@pytest.mark.parametrize(("pause", "place"), [(0.09, "1"), (0.25, "1"), (0.35, "home")])
def test_a_double_tap_plays_one_card_and_two_quick_taps_play_two(visit, pause, place):
    tab = visit(endgame("KS JS TS", "QS", "QD KD").to_text("line"), **PHONE)
    double_tap(tab, "finger", *tab.grip("TS"), pause)
    assert [tab.card(it).get_attribute("data-place") for it in ("TS", "JS")] == ["home", place]


@pytest.mark.parametrize("way", ["finger", "mouse"])
def test_a_double_tap_presses_one_button_twice_but_never_its_successor(visit, way):
    tab, game = visit("easy-7", **PHONE), stuck_game(wish.deal("easy-7"))
    tab.play(game.history)

    def press_twice(label):
        box = tab.page.get_by_role("button", name=label, exact=True).last.bounding_box()
        x, y = box["x"] + 20, box["y"] + box["height"] / 2
        double_tap(tab, way, x, y)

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
