"""The clock and the statistics, and how long games are kept, on a clock that the test turns."""

import pytest

import wish
from browser import needs_chromium

pytestmark = needs_chromium
NAME = "835-short"
START = wish.deal(NAME)
DAY = 24 * 60 * 60


@pytest.fixture
def tab(visit):
    tab = visit(NAME)
    tab.page.clock.install(time=0)
    tab.page.clock.pause_at(1000)
    tab.reload()
    return tab


def wait(tab, seconds):
    tab.page.clock.run_for(1000 * seconds)


def win_in(tab, seconds):
    position = tab.follow(START, 1)
    wait(tab, seconds)
    tab.follow(position)


def deal_again(tab):
    tab.press("New")
    tab.page.fill("#name", NAME)
    tab.press("Deal")


def tally(tab):
    tab.menu("Statistics")
    row = tab.text("#tallies").splitlines()[1].split()
    tab.press("Close")
    return row


def test_the_clock_runs_from_the_first_move_to_the_win_and_not_in_a_review(tab):
    wait(tab, 30)
    assert tab.text("#clock") == "0:00"
    position = tab.follow(START, 2)
    wait(tab, 65)
    assert tab.text("#clock") == "1:05"
    tab.press("Review")
    wait(tab, 30)
    tab.press("Close")
    assert tab.text("#clock") == "1:05"
    tab.follow(position)
    wait(tab, 30)
    assert tab.text("#clock") == "1:05"


def test_the_best_time_is_the_least_and_each_game_counts_once(tab):
    for games, (seconds, best) in enumerate([(70, "1:10"), (9, "0:09"), (30, "0:09")], 1):
        win_in(tab, seconds)
        assert tally(tab) == ["Medium", str(games), str(games), best]
        deal_again(tab)
        assert tab.shows(START)


def test_an_unfinished_game_is_kept_for_years_and_a_won_one_for_a_day(tab):
    def kept():
        return tab.page.evaluate("Object.keys(localStorage).filter(it => it.includes('.game.'))")

    def come_back(at):
        tab.page.clock.set_system_time(at)
        tab.reload()
        return kept()

    tab.follow(START)
    (won,) = kept()
    deal_again(tab)
    position = tab.follow(START, 3)
    tab.press("New")
    tab.press("easy")
    assert won in come_back(DAY - 1000)
    assert won not in come_back(DAY + 9000)
    come_back(1000 * DAY)
    tab.press("New")
    tab.press(f"{NAME}, 3 moves")
    assert tab.shows(position)
