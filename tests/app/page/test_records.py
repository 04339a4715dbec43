"""The clock, the statistics, the daily deal and how long games stay, on a clock that we turn."""

import pytest

import wish
from browser import needs_chromium
from records import (
    NAME,
    START,
    daily,
    deal,
    set_day,
    shared,
    statistics,
    stop_clock,
    unfinished,
    wait,
    win_daily,
    win_in,
)
from samples import stuck_game

pytestmark = needs_chromium
DAY = 24 * 60 * 60


@pytest.fixture
def tab(visit):
    # A deal that cannot be won has no result, so its seconds before the clock stops do no harm.
    tab = stop_clock(visit("24"))
    deal(tab)
    return tab


def test_the_clock_runs_from_the_deal_to_the_win_and_not_in_a_review(tab):
    wait(tab, 30)
    assert tab.text("#clock") == "0:30"
    deal(tab, "easy-7")
    wait(tab, 9)
    deal(tab)
    position = tab.follow(START, 2)
    wait(tab, 35)
    tab.reload()
    assert tab.text("#clock") == "1:05"
    tab.press("Review")
    wait(tab, 30)
    tab.press("Close")
    tab.follow(position)
    wait(tab, 30)
    assert tab.text("#clock") == "1:05"


def test_the_best_time_is_the_least(tab):
    for games, (seconds, best) in enumerate([(70, "1:10"), (9, "0:09"), (30, "0:09")], 1):
        win_in(tab, seconds, deal(tab, f"medium-{games}-short"))
        assert ("Your best time" in tab.text(), "A clean win" in tab.text()) == (games < 3, True)
        assert statistics(tab)[0] == f"{games} {games} {games} {best}"


def test_a_deal_that_is_won_again_counts_once_and_sets_no_time(tab):
    win_in(tab, 70)
    tab.press("Restart")
    tab.follow(START)
    set_day(tab, 1)
    win_in(tab, 5, deal(tab))
    assert ("clean" in tab.text(), statistics(tab)[0]) == (False, "1 1 1 1:10")


def test_a_second_game_of_a_deal_is_a_helped_one(tab):
    tab.follow(START, 3)
    tab.open_file("game.json", wish.Game(START).dumps())
    tab.page.wait_for_selector("#moves:text-is('0 moves')")
    tab.follow(START)
    assert statistics(tab)[0] == "1 1 0 –"


@pytest.mark.parametrize("aid", ["Hint", "Check", "Coach", "Review", "Shortest win"])
def test_a_win_with_help_is_not_clean_and_sets_no_time(tab, aid):
    position = tab.follow(START, 1)
    (tab.menu if aid == "Shortest win" else tab.press)(aid)
    tab.reload()
    win_in(tab, 7, position)
    assert ("clean" in tab.text(), statistics(tab)[0]) == (False, "1 1 0 –")


@pytest.mark.parametrize(("button", "clean"), [("Undo", 0), ("Restart", 0), (None, 1)])
def test_going_back_is_no_help_but_the_win_is_not_clean(tab, button, clean):
    position = tab.follow(START, 1)
    if button:
        tab.press(button)
    tab.reload()
    tab.page.keyboard.press("r")
    # This only lights a card.
    tab.page.mouse.click(*tab.grip(START.columns[0][0]))
    win_in(tab, 7, position)
    assert ("clean" in tab.text(), statistics(tab)[0]) == (bool(clean), f"1 1 {clean} 0:07")


def test_the_streak_counts_the_days_that_were_won_in_time(tab):
    win_daily(tab, 1)
    # Begun on its day, and won after midnight.
    set_day(tab, 2, "23:59:50")
    win_in(tab, 20, tab.follow(deal(tab, daily(2)), 1))
    assert (tab.text("#deal-name"), "Streak: 2 days." in tab.text()) == ("★ 2 March 2027 short", 1)
    win_daily(tab, 3, on=4)
    assert "not in the streak" in tab.text()
    assert statistics(tab)[1:] == (0, 2, "1★ 2★ 3·")
    win_daily(tab, 4)
    assert statistics(tab)[1:] == (1, 2, "1★ 2★ 3· 4★")


def test_thinking_past_midnight_before_the_first_move_keeps_the_streak(tab):
    set_day(tab, 1, "23:59:30")
    win_in(tab, 60, deal(tab, daily(1)))
    assert statistics(tab)[1:] == (1, 1, "1★")


def test_a_day_that_is_begun_early_or_finished_two_days_late_is_not_in_the_streak(tab):
    set_day(tab, 1)
    rests = [tab.follow(deal(tab, daily(day)), 1) for day in (1, 2)]
    set_day(tab, 3)
    for day, rest in enumerate(rests, 1):
        deal(tab, daily(day))
        tab.follow(rest)
    assert statistics(tab)[1:] == (0, 0, "1· 2·")


def test_the_streak_goes_on_into_the_next_month(tab):
    win_daily(tab, 31)
    tab.page.clock.set_system_time("2027-04-01T12:00:00")
    tab.follow(deal(tab, "medium-20270401-short"))
    assert statistics(tab)[1:] == (2, 2, "1★")


def test_the_days_deal_counts_though_its_cards_were_played_as_a_board(tab):
    set_day(tab, 1)
    start = wish.deal(daily(1))
    for moves in None, 1:
        tab.open_file("board.txt", str(start))
        tab.page.wait_for_selector("#moves:text-is('0 moves')")
        tab.follow(start, moves)
    tab.follow(deal(tab, daily(1)))
    assert statistics(tab)[1:] == (1, 1, "1?")


def test_a_coach_that_was_left_on_is_help_in_the_next_deal(tab):
    tab.press("Coach")
    tab.follow(deal(tab, "medium-1-short"))
    assert statistics(tab)[0] == "2 1 0 –"


def test_clearing_does_not_make_a_known_deal_clean(tab):
    tab.press("Hint")
    tab.follow(START)
    tab.page.on("dialog", lambda question: question.accept())
    tab.menu("Statistics")
    tab.press("Clear")
    tab.press("Close")
    set_day(tab, 1)
    tab.follow(deal(tab))
    assert statistics(tab)[0] == "1 1 0 –"


def test_winning_an_earlier_day_again_leaves_the_streak(tab):
    for day in 1, 2:
        win_daily(tab, day)
    start = deal(tab, daily(1))
    tab.press("Restart")
    tab.follow(start)
    assert statistics(tab)[1:] == (2, 2, "1★ 2★")


def test_a_future_day_counts_only_when_it_is_won_on_that_day(tab):
    win_daily(tab, 2, on=1)
    assert "Its day has not come" in tab.text()
    set_day(tab, 2)
    tab.reload()
    assert statistics(tab)[1:] == (0, 0, "")
    tab.page.click("#offers .primary")
    tab.follow(wish.deal(daily(2)))
    assert statistics(tab)[1:] == (1, 1, "2?")


@pytest.mark.parametrize("way", ["the shortest win", "a file"])
def test_a_daily_deal_that_is_taken_up_part_way_counts_as_helped(tab, way):
    win_daily(tab, 1)
    set_day(tab, 2)
    game = wish.Game(wish.deal(daily(2)))
    for move in wish.analyze(game.start).best_line[:3]:
        game.play(move)
    if way == "a file":
        tab.open_file("game.json", game.dumps().replace("{", f'{{"name": "{daily(2)}",', 1))
        tab.page.wait_for_selector("#moves:text-is('3 moves')")
    else:
        deal(tab, daily(2))
        tab.menu("Shortest win")
        tab.page.click("[data-step='3']")
        tab.press("Play from here")
    tab.follow(game.position)
    assert statistics(tab) == ("2 2 1 0:05", 2, 2, "1★ 2?")
    assert shared(tab)[1:3] == ["? I won the deal of the day, with help.", "Streak: 2 days."]


def test_the_first_result_is_shared_and_stays_within_reach(tab):
    first = [
        "Wish, 1 March 2027, 1 decision",
        "★ A clean win in 0:05: no undo and no help.",
        "Streak: 1 day.",
        f"The deal is {daily(1)}",
    ]
    win_daily(tab, 1)
    tab.press("Restart")
    win_in(tab, 60, wish.deal(daily(1)))
    tab.press("Share")
    assert tab.page.input_value("#link").splitlines() == first
    tab.press("Close")
    deal(tab)
    assert shared(tab) == first
    set_day(tab, 31)
    tab.page.click("#today")
    tab.press("1 March 2027: a clean win")
    assert tab.page.input_value("#link").splitlines() == first


@pytest.mark.parametrize("is_won", [True, False])
def test_the_new_day_is_offered_in_a_tab_left_open_and_on_opening(tab, is_won):
    win_daily(tab, 1)
    if not is_won:
        tab.follow(deal(tab), 2)
    assert (tab.text("#streak"), tab.page.locator("#today.waiting").count()) == ("1", 0)
    set_day(tab, 2)
    wait(tab, 1)
    for _ in "left open", "opened anew":
        assert "Deal of the day · streak 1" in tab.text("#offers")
        assert (tab.text("#streak"), tab.page.locator("#today.waiting").count()) == ("1", 1)
        tab.reload()
    tab.press("Deal of the day · streak 1")
    assert tab.shows(wish.deal(daily(2)))


def test_a_missed_day_is_played_from_the_calendar(tab):
    set_day(tab, 2)
    tab.page.click("#today")
    assert tab.page.locator("#calendar button").count() == 2
    for label in "Next month", "Previous month":
        tab.press(label)
    # February 2027 begins on a Monday.
    assert tab.page.locator("#calendar > *").all_inner_texts()[6:9] == ["Sun", "1", "2"]
    tab.press("28 February 2027: play")
    assert tab.shows(wish.deal("puzzle10-20270228-short"))


def test_clearing_empties_the_table_and_keeps_the_days(tab):
    tab.follow(START)
    win_daily(tab, 1)
    tab.page.on("dialog", lambda question: question.accept())
    tab.menu("Statistics")
    tab.press("Clear")
    tab.reload()
    assert statistics(tab) == ("0 0 0 –", 1, 1, "1★")


def test_a_won_game_is_not_unfinished_and_a_dead_end_is_marked(tab):
    tab.follow(START)
    tab.press("Undo")
    stuck = stuck_game(deal(tab, "easy-7"))
    tab.play(stuck.history)
    tab.follow(again := deal(tab, "1607-short"))
    tab.press("Restart")
    tab.follow(again, 2)
    deal(tab, "24")
    listed = {f"easy-7, {len(stuck.history)} moves, dead end", "1607-short, 2 moves"}
    assert set(unfinished(tab)) == listed


def test_an_unfinished_game_is_kept_for_years_and_a_won_one_for_a_day(tab):
    def come_back(at):
        tab.page.clock.set_system_time(at)
        tab.reload()
        return tab.page.evaluate("Object.values(localStorage).some(it => JSON.parse(it).won)")

    tab.follow(START)
    position = tab.follow(deal(tab), 3)
    deal(tab, "24")
    assert (come_back(DAY - 1000), come_back(DAY + 9000)) == (True, False)
    come_back(1000 * DAY)
    tab.press("New")
    tab.press(f"{NAME}, 3 moves")
    assert tab.shows(position)
