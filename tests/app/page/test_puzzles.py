"""The ladder of puzzles, the day's puzzle, the marks, and the decisions in a review."""

import json
from pathlib import Path

import pytest

import wish
from browser import needs_chromium
from records import (
    START,
    bring,
    daily,
    deal,
    saved_records,
    set_day,
    shared,
    statistics,
    stop_clock,
    wait,
    win_daily,
)

pytestmark = needs_chromium
FROZEN = Path(__file__).parents[2] / "frozen"
AUTO = 'localStorage["wish-solitaire.settings"] = \'{"format": 1, "isTaught": true}\''


@pytest.fixture
def tab(visit):
    return stop_clock(visit("24-short"))


def on_the_table(tab):
    return wish.deal(tab.page.url.partition("#")[2])


def test_the_page_composes_the_same_puzzles_as_python(visit):
    tab = visit("24")
    for name, line in (it.split("\t") for it in (FROZEN / "puzzles.tsv").read_text().splitlines()):
        deal(tab, name)
        assert tab.shows(wish.parse(line)), name


def test_a_win_offers_the_next_rung_and_the_statistics_show_the_climb(tab):
    tab.press("New")
    tab.press("A puzzle: 2 decisions")
    assert wish.decisions(on_the_table(tab)) == 2
    assert tab.text("#level").startswith("2 decisions")
    tab.follow(on_the_table(tab))
    tab.press("Next: 3 decisions")
    assert wish.decisions(on_the_table(tab)) == 3
    tab.press("Hint")
    tab.follow(on_the_table(tab))
    tab.press("Next: 4 decisions")
    start = on_the_table(tab)
    tab.follow(start, 1)
    tab.press("Undo")
    tab.follow(start)
    tab.reload()
    tab.press("New")
    assert tab.text("#ladder").split()[:5] == ["1", "2★", "3?", "4✓", "5"]
    tab.press("Close")
    tab.menu("Statistics")
    assert tab.text("#climbed").endswith("you won: 4. In a clean win: 2.")


@pytest.mark.parametrize(("button", "sign"), [(None, "★"), ("Undo", "✓"), ("Check", "?")])
def test_a_win_has_the_same_sign_wherever_it_stands(tab, button, sign):
    set_day(tab, 2)
    tab.press("New")
    tab.press("Deal of the day · 2 decisions")
    rest = tab.follow(wish.deal(daily(2)), 1)
    if button:
        tab.press(button)
        tab.page.keyboard.press("r")
    tab.follow(rest)
    title, result, *_ = shared(tab)
    said = [it for it in tab.text().splitlines() if it and it[0] in "★✓?"]
    places = [tab.text("#ending-sign"), tab.text("#deal-name"), result, *said]
    assert [it[0] for it in places] + [statistics(tab)[3][1]] == [sign] * 5
    assert title == "Wish, 2 March 2027, 2 decisions"


@pytest.mark.parametrize("days_later", [0, 3])
def test_a_day_that_is_won_says_so_in_a_new_tab(tab, days_later):
    win_daily(tab, 1)
    deal(tab, "24")
    set_day(tab, 1 + days_later)
    tab.reload()
    deal(tab, daily(1))
    assert ("already won" if days_later else "You won in") in tab.text()


def test_the_released_pages_days_go_on_into_the_puzzles(tab):
    """It won its `medium` deals on 1 and 2 March, began that of the 3rd, and left the coach on."""
    items = (FROZEN / "page-storage-ed2e324.json").read_text(encoding="utf-8")
    set_day(tab, 3)
    tab.page.evaluate(f"localStorage.clear(), Object.assign(localStorage, {items})")
    tab.reload()
    tab.press("New")
    tab.press("Deal of the day · 3 decisions")
    assert not tab.badges()
    tab.play(wish.solve(wish.deal("medium-20270303-short")).moves[2:])
    win_daily(tab, 4)
    assert statistics(tab) == ("4 4 4 0:00", 4, 4, "1★ 2★ 3★ 4★")
    tab.page.click("#today")
    tab.press("2 March 2027: a clean win")
    assert tab.page.input_value("#link").endswith("The deal is medium-20270302-short")


def test_the_released_pages_file_of_records_is_counted_truly(tab):
    set_day(tab, 3)
    text = (FROZEN / "records-ed2e324.json").read_text(encoding="utf-8")
    assert bring(tab, text).endswith("Wins added: 2. Games added or brought up to date: 1.")
    assert statistics(tab) == ("3 2 2 0:30", 2, 2, "1★ 2★")
    tab.page.on("dialog", lambda question: question.accept())
    tab.menu("Statistics")
    tab.press("Clear")
    tab.press("Close")
    assert bring(tab, text).endswith("Wins added: 2. Games added or brought up to date: 0.")


@pytest.mark.parametrize(("here", "there"), [(50, 9), (9, 50)])
def test_a_game_that_is_brought_in_keeps_the_longer_of_two_clocks(tab, here, there):
    rest = tab.follow(deal(tab), 2)
    wait(tab, here)
    records = json.loads(saved_records(tab))
    game = wish.Game(START)
    for move in wish.solve(START).moves[:3]:
        game.play(move)
    records["games"][0]["save"]["turns"] = json.loads(game.dumps())["turns"]
    records["games"][0]["seconds"] = there
    bring(tab, json.dumps(records))
    assert (tab.shows(rest), tab.text("#clock")) == (False, "0:50")


def test_counts_and_a_review_are_of_the_players_own_moves(visit):
    tab, game = visit("puzzle3-7", script=AUTO), wish.Game(wish.deal("puzzle3-7"))
    assert tab.text("#moves") == "0 moves"
    builds = [it for it in wish.solve(game.start).moves if it.target is not None]
    tab.play(builds)
    assert f"You won in {len(builds)} moves. None was wasted." in tab.text()
    tab.press("Review")
    chips = tab.page.locator("#steps button").all_inner_texts()
    decided = [at for at, it in enumerate(chips) if "◆" in it]
    assert (len(chips), f"Decisions met: {len(decided)}." in tab.text()) == (len(builds), True)
    tab.page.click(f"[data-step='{decided[-1]}']")
    game.autoplay()
    for move in builds[: decided[-1]]:
        game.play(move)
        game.autoplay()
    assert tab.shows(game.position)
    assert f"Move {decided[-1] + 1} is a decision" in tab.text()
    tempting = tab.marked("tempts")
    tab.page.click("#offers button")
    trials = [
        game.position.play(it) for it in game.position.legal_moves() if str(it.card) in tempting
    ]
    assert [bool(wish.solve(it)) for it in trials if tab.shows(it)] == [False]
    tab.press("Previous move")
    tab.press("Play from here")
    assert (tab.shows(game.position), tab.text("#moves")) == (True, f"{decided[-1]} moves")


def test_a_review_opens_at_the_move_that_lost_and_not_at_an_earlier_waste(visit):
    board = "QS JS/KH TC TS 9S/KD/JC/KC 8S/6S 7S QC/KS/QD Foundations: QH 9C JD 5S"
    tab = visit(board, script=AUTO)
    tab.play(["83", "46"])
    tab.press("Review")
    assert "Move 2, J♣ onto Q♣, threw the win away." in tab.text()
    tab.play(["52"])
    after = wish.parse(board).play("83").play("52")
    builds = sum(it.target is not None for it in wish.solve(after).moves)
    assert tab.text().startswith(f"Yes! 8♠ onto 9♠ wins, in {builds} move")


def test_the_reminder_of_the_rules_goes_after_three_wins(tab):
    for seed in range(4):
        deal(tab, f"easy-{seed}-short")
        rest = tab.follow(on_the_table(tab), 1)
        assert tab.page.is_visible("#reminder") == (seed < 3)
        tab.follow(rest)


def test_the_browser_is_asked_to_keep_its_storage_only_after_a_win(visit):
    tab = visit("835-short", script="navigator.storage.persist = async () => window.asked = true")
    rest = tab.follow(START, 5)
    assert tab.page.evaluate("window.asked") is None
    tab.follow(rest)
    assert tab.page.evaluate("window.asked")


def test_looking_back_through_a_clean_win_leaves_it_clean(tab):
    tab.follow(deal(tab))
    won = tab.text()
    for key in "aaur":
        tab.page.keyboard.press(key)
    assert (tab.text(), tab.text("#ending-sign")) == (won, "★")


def test_the_header_follows_the_day_past_midnight(tab):
    win_daily(tab, 1)
    tab.follow(deal(tab), 1)
    assert tab.page.locator("#today.waiting").count() == 0
    set_day(tab, 1, "23:59:59")
    wait(tab, 3)
    assert tab.page.locator("#today.waiting").count() == 1


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (390, 844), (412, 915), (530, 900)])
def test_a_phone_shows_the_header_the_wreath_and_a_reviews_cards_whole(visit, size):
    tab = visit("puzzle12-7", script=AUTO, locale="ru", size=size)
    builds = [it for it in wish.solve(on_the_table(tab)).moves if it.target is not None]
    hidden = """() => [...document.querySelectorAll("[data-card]")].filter((it) =>
      it.getBoundingClientRect().bottom > answer.getBoundingClientRect().top
    ).map((it) => it.dataset.card)"""
    tab.play(builds)
    tab.settle()
    assert tab.page.locator("#facts p").evaluate("(it) => it.scrollWidth <= it.clientWidth")
    assert (tab.page.is_visible("#ending"), tab.page.evaluate(hidden)) == (True, [])
    tab.press("Разбор")
    tab.settle()
    assert tab.page.evaluate(hidden) == []


@pytest.mark.parametrize("size", [(640, 360), (900, 620)])
def test_the_header_beside_the_table_shows_the_whole_clock(visit, size):
    tab = visit("puzzle12-7", locale="ru", size=size)
    assert tab.page.locator("#facts p").evaluate("(it) => it.scrollWidth <= it.clientWidth")
