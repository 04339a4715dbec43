"""The clock, the statistics, the daily deal and how long games stay, on a clock that we turn."""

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


def win_in(tab, seconds, start=START):
    position = tab.follow(start, 1)
    wait(tab, seconds)
    tab.follow(position)


def deal(tab, name=NAME):
    tab.press("New")
    tab.page.fill("#name", name)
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


def test_the_best_time_is_the_least(tab):
    for games, (seconds, best) in enumerate([(70, "1:10"), (9, "0:09"), (30, "0:09")], 1):
        deal(tab, name := f"medium-{games}-short")
        win_in(tab, seconds, wish.deal(name))
        assert ("Your best time" in tab.text()) == (games < 3)
        assert tally(tab) == ["Medium", str(games), str(games), best]


def test_a_deal_that_is_won_again_counts_once_and_sets_no_time(tab):
    win_in(tab, 70)
    tab.press("Restart")
    tab.follow(START)
    deal(tab)
    win_in(tab, 5)
    assert tally(tab) == ["Medium", "1", "1", "1:10"]


@pytest.mark.parametrize("aid", ["Hint", "Check", "Coach", "Review", "Shortest win"])
def test_only_an_unaided_win_sets_a_time(tab, aid):
    position = tab.follow(START, 1)
    (tab.menu if aid == "Shortest win" else tab.press)(aid)
    tab.reload()
    win_in(tab, 7, position)
    assert tally(tab) == ["Medium", "1", "1", "–"]


def test_undo_and_lighting_a_card_are_no_aid(tab):
    tab.follow(START, 2)
    tab.press("Undo")
    tab.page.mouse.click(*tab.grip(START.columns[0][0]))
    wait(tab, 7)
    tab.press("Redo")
    tab.play(wish.solve(START).moves[2:])
    assert tally(tab) == ["Medium", "1", "1", "0:07"]


def win_daily(tab, day, *, opened_on=None):
    tab.page.clock.set_system_time(f"2027-03-{opened_on or day:02}T12:00:00")
    deal(tab, name := f"medium-202703{day:02}")
    win_in(tab, 65, wish.deal(name))


def daily_facts(tab):
    tab.press("New")
    facts = tab.text("#daily-facts")
    tab.press("Close")
    return facts


def test_the_daily_deal_has_its_date_a_mark_and_a_streak(tab):
    win_daily(tab, 1)
    tab.page.clock.set_system_time("2027-03-02T23:58:00")
    assert daily_facts(tab) == "2 March 2027 · Streak: 1 day."
    tab.reload()
    tab.page.click("#offers .primary")
    assert tab.text("#deal-name") == "2 March 2027"
    # Begun on its day, and won after midnight.
    win_in(tab, 200, wish.deal("medium-20270302"))
    assert (tab.text("#deal-name"), "Streak: 2 days." in tab.text()) == ("✓ 2 March 2027", True)
    win_daily(tab, 3, opened_on=4)
    assert (tab.text("#deal-name"), daily_facts(tab)) == ("✓ 3 March 2027", "4 March 2027")
    win_daily(tab, 4)
    # From a friend further east.
    win_daily(tab, 5, opened_on=4)
    tab.page.clock.set_system_time("2027-03-05T12:00:00")
    assert daily_facts(tab) == "✓ 5 March 2027 · Streak: 2 days."


def test_the_days_result_spoils_nothing(tab):
    win_daily(tab, 1)
    tab.press("Share")
    assert tab.page.input_value("#link").splitlines() == [
        "★ Wish, 1 March 2027",
        "I won the deal of the day in 1:05, with no help.",
        "Streak: 1 day.",
        "The deal is medium-20270301",
    ]


def test_an_unfinished_game_is_kept_for_years_and_a_won_one_for_a_day(tab):
    def kept():
        return tab.page.evaluate("Object.keys(localStorage).filter(it => it.includes('.game.'))")

    def come_back(at):
        tab.page.clock.set_system_time(at)
        tab.reload()
        return kept()

    tab.follow(START)
    (won,) = kept()
    deal(tab)
    position = tab.follow(START, 3)
    tab.press("New")
    tab.press("easy")
    assert won in come_back(DAY - 1000)
    assert won not in come_back(DAY + 9000)
    come_back(1000 * DAY)
    tab.press("New")
    tab.press(f"{NAME}, 3 moves")
    assert tab.shows(position)
