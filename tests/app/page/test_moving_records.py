"""Records go to another device, and come from a released page's storage."""

import json
from pathlib import Path

import pytest

import wish
from browser import needs_chromium
from records import (
    FILL,
    START,
    bring,
    daily,
    deal,
    saved_records,
    set_day,
    shared,
    statistics,
    stop_clock,
    unfinished,
    wait,
    win_daily,
)

pytestmark = needs_chromium
FROZEN = Path(__file__).parents[2] / "frozen"


def test_records_merge_both_ways_and_twice_and_lose_nothing(visit):
    phone, desk = (stop_clock(visit("24")) for _ in range(2))
    for tab, day, moves in (phone, 1, 5), (desk, 2, 2):
        win_daily(tab, day)
        set_day(tab, 2)
        tab.follow(deal(tab, "hard-7"), moves)
        deal(tab, "easy-7")
        tab.key_in(wish.deal("easy-7").legal_moves()[day - 1])
    deal(desk, "hard-7")
    desk.page.click("#wish-button")
    desk.page.fill("#wish-text", "a pony")
    desk.press("Done")
    from_phone, from_desk = saved_records(phone), saved_records(desk)
    assert "pony" not in from_desk
    assert bring(desk, from_phone).endswith("added: 1. Games added or brought up to date: 2.")
    assert desk.text("#moves") == "5 moves"
    assert bring(phone, from_desk).endswith("added: 1. Games added or brought up to date: 1.")
    desk.page.click("#wish-button")
    assert desk.page.input_value("#wish-text") == "a pony"
    desk.press("Done")
    for tab in phone, desk:
        for text in from_phone, from_desk:
            assert bring(tab, text).endswith("added: 0. Games added or brought up to date: 0.")
        deal(tab, "24")
        tab.reload()
        assert statistics(tab) == ("4 2 2 0:05", 2, 2, "1★ 2★")
        assert sorted(unfinished(tab)) == ["easy-7, 1 move", "easy-7, 1 move", "hard-7, 5 moves"]


def test_a_game_goes_on_with_its_clock_and_its_aid(visit):
    phone, desk = (stop_clock(visit("24")) for _ in range(2))
    for name, undoes in ("835-short", False), ("medium-1-short", True):
        phone.follow(start := deal(phone, name), 2)
        for label in ("Undo", "Redo") * undoes:
            phone.press(label)
        wait(phone, 9)
        bring(desk, saved_records(phone))
        deal(desk, name)
        desk.play(wish.solve(start).moves[2:])
    assert statistics(desk)[0] == "2 2 1 0:09"


def test_help_and_a_win_on_one_device_hold_on_the_other(visit):
    phone, desk = (stop_clock(visit("24")) for _ in range(2))
    set_day(phone, 1, "09:00:00")
    rest = phone.follow(deal(phone), 2)
    bring(desk, saved_records(phone))
    set_day(desk, 1, "10:00:00")
    deal(desk)
    desk.press("Hint")
    deal(desk, "24")
    bring(phone, saved_records(desk))
    set_day(phone, 1, "11:00:00")
    phone.follow(rest)
    assert (statistics(phone)[0], len(unfinished(desk))) == ("1 1 0 –", 1)
    bring(desk, saved_records(phone))
    assert unfinished(desk) == []


def test_of_two_wins_of_one_deal_the_earlier_is_counted(visit):
    phone, desk = (stop_clock(visit("24")) for _ in range(2))
    for tab, time in (phone, "12:00:00"), (desk, "15:00:00"):
        set_day(tab, 1, time)
        start = deal(tab, daily(1))
        if tab is phone:
            tab.press("Hint")
        tab.follow(start)
    bring(desk, saved_records(phone))
    assert statistics(desk) == ("1 1 0 –", 1, 1, "1?")


def test_a_refusal_is_shown_over_a_won_game_too(visit):
    tab = visit("835-short")
    tab.follow(START)
    assert "is damaged" in bring(tab, '{"records": ')


def test_a_damaged_or_huge_file_is_refused_whole(visit):
    other, tab = stop_clock(visit("24")), visit("24")
    win_daily(other, 1)
    other.follow(deal(other), 2)
    records = json.loads(text := saved_records(other))
    result, game = records["results"][0], records["games"][0]
    wrong = [
        {"day": "1"},
        {"day": 20271399},
        {"aid": "some"},
        {"deal": None},
        {"seconds": -1},
        {"outcome": "lost"},
    ]
    changes = [{"results": [result, result | it]} for it in wrong]
    changes += [{"results": {}}, {"games": None}, {"games": [game, {"save": {}}]}, {"records": 1}]
    files = dict.fromkeys([text[:-9], *(json.dumps(records | it) for it in changes)], "is damaged")
    files[json.dumps(records | {"format": 2})] = "format 2 is newer"
    files[text + " " * 2**23] = "over 8 MiB"
    many = [result | {"name": f"{number:0900}"} for number in range(6000)]
    files[json.dumps(records | {"results": many})] = "will not store"
    for text, cause in files.items():
        assert cause in bring(tab, text)
        assert json.loads(saved_records(tab)) == records | {"results": [], "games": []}


@pytest.fixture
def released(visit):
    """The released page's storage, after these games on the short deck in March 2027.

    Days 1, 2 and 5 were won on time, in 65, 40 and 90 seconds. Day 3 was won late. On day 6 its
    deal was begun, and so was 835-short, with a hint.
    """

    def released(script=""):
        items = (FROZEN / "page-storage-bd66c34.json").read_text(encoding="utf-8")
        tab = stop_clock(visit("24"))
        set_day(tab, 7)
        tab.page.evaluate(f"localStorage.clear(), Object.assign(localStorage, {items}); {script}")
        tab.reload()
        return tab

    return released


def test_the_released_pages_records_are_all_there_and_go_on(released):
    tab = released()
    for _ in "migrated", "reloaded":
        assert statistics(tab) == ("6 4 0 0:40", 0, 2, "1✓ 2✓ 3· 5✓")
        assert sorted(unfinished(tab)) == ["6 March 2027 short, 2 moves", "835-short, 2 moves"]
        tab.reload()
    tab.play(wish.solve(deal(tab, "medium-20270306-short")).moves[2:])
    assert shared(tab)[2] == "Streak: 2 days."
    deal(tab)
    tab.play(wish.solve(START).moves[2:])
    tab.follow(deal(tab, "medium-20270301-short"))
    assert shared(tab)[1:3] == ["I won the deal of the day.", "Streak: 1 day."]
    row, *days = statistics(tab)
    assert (row.split()[:3], days) == (["6", "6", "0"], [2, 2, "1✓ 2✓ 3· 5✓ 6✓"])


def test_counters_stay_until_a_full_storage_has_taken_their_results(released):
    tab = released(FILL)
    assert statistics(tab)[0] == "6 4 0 0:40"
    tab.reload()
    tab.page.evaluate("for (let key = 0; key < 999; key++) localStorage.removeItem(key)")
    tab.follow(deal(tab, "medium-1-short"), 1)
    tab.reload()
    assert statistics(tab)[0] == "7 4 0 0:40"
