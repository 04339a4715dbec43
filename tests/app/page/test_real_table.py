"""Entering the layout of real cards, and stacking a real deck."""

import pytest

import wish
from browser import PHONE, needs_chromium
from samples import every_rule_set

pytestmark = needs_chromium
START = wish.deal("hard-7")
CARDS = [str(card) for column in START.columns for card in column]


def played(position, count):
    for move in wish.solve(position).moves[:count]:
        position = position.play(move)
    return position


def open_entry(tab):
    tab.press("New")
    tab.press("Enter the layout on my table")
    return tab


def enter(tab, cards):
    """With no wait for a key to look enabled, so that a used one can be pressed too."""
    for card in cards:
        tab.page.dispatch_event(f'#keypad [value="{card}"]', "click")


def entered(tab):
    script = "all => all.map(it => [...it.querySelectorAll('[data-suit]')].map(it => it.value))"
    return tab.page.eval_on_selector_all("#entered > div", script)


@pytest.mark.parametrize("name", ["hard-7", "835-short"])
def test_a_whole_deal_takes_as_many_taps_as_it_has_cards(visit, name):
    tab, start = open_entry(visit(name.replace("hard", "easy"), **PHONE)), wish.deal(name)
    for card in [card for column in start.columns for card in column][:-1]:
        box = tab.page.locator(f'#keypad [value="{card}"]').bounding_box()
        tab.page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    tab.page.tap("[data-entry=finish]")
    assert tab.shows(start)
    assert tab.text() == f"This layout can be won, in {len(wish.solve(start).moves)} moves."
    tab.press("Shortest win")
    tab.press("Next move")
    assert tab.shows(played(start, 1))


def test_a_card_cannot_be_doubled_and_a_slip_can_be_mended(visit):
    tab = open_entry(visit("easy-7"))
    enter(tab, ["AS", "2S", "AS"])
    assert tab.text("#entry-says").startswith("A♠ is already in column 1.")
    enter(tab, ["3S", "4S"])
    assert entered(tab)[0] == ["AS", "2S", "3S", "4S"]
    tab.page.click("[data-entry=undo]")
    tab.press("Take out 2 of spades")
    enter(tab, ["KD", "5S"])
    tab.press("Done")
    assert "Some cards are left" in tab.text("#entry-says")
    tab.reload()
    assert entered(open_entry(tab))[0] == ["AS", "KD", "3S", "5S"]
    tab.press("Clear the table")
    assert entered(tab) == [[]] * 8
    tab.page.click("[data-entry=undo]")
    assert entered(tab)[0] == ["AS", "KD", "3S", "5S"]


def test_two_swapped_cards_are_mended_from_the_verdict(visit):
    tab, columns = open_entry(visit("easy-7")), [list(column) for column in START.columns]
    first, second = columns[0][1], columns[1][1]
    columns[0][1], columns[1][1] = second, first
    enter(tab, [card for column in columns for card in column])
    tab.press("Done")
    tab.reload()
    tab.press("Edit")
    for card in second, first:
        tab.page.click(f'#entered [value="{card}"]')
    enter(tab, [second])
    tab.press("Done")
    assert tab.shows(START)


@pytest.mark.parametrize(("name", "line"), [("hard-7", "Shortest win"), (1817018, "Best line")])
def test_the_verdict_and_the_way_to_edit_outlast_a_look_at_the_best_line(visit, name, line):
    start = wish.deal(name)
    tab = visit(start.to_text("line"))
    verdict = tab.text("#answer")
    tab.press(line)
    tab.press("Close")
    assert tab.text("#answer") == verdict
    tab.press("Hint")
    tab.menu("Edit this layout")
    assert entered(tab) == [list(map(str, column)) for column in start.columns]


@pytest.mark.parametrize("undo", ["Backspace", "u", "Control+z"])
def test_the_keys_enter_cards(visit, undo):
    tab = open_entry(visit("easy-7"))
    for key in ["Enter", "ArrowDown", "ArrowRight", "Enter", "ArrowRight", "Enter", undo]:
        tab.page.keyboard.press(key)
    assert entered(tab)[0] == ["AC", "2D"]
    tab.page.keyboard.press("Enter")
    assert tab.text("#entry-spoken").startswith("3 of diamonds in column 1.")


def test_a_game_under_way_gets_its_verdict_and_the_coach(visit):
    tab, position = open_entry(visit("easy-7", is_new=True)), played(START, 30)
    assert sum(position.foundations) > 2
    tab.page.get_by_label("Mid-game").check()
    for number, column in enumerate(position.columns, 1):
        tab.page.locator("#entered").get_by_label(f"Column {number}").click()
        enter(tab, column)
    king = next(card for column in position.columns for card in column[::-1] if card.rank == 13)
    tab.page.click(f'#entered [value="{king}"]')
    tab.press("Done")
    assert "too high to be home" in tab.text("#entry-says")
    enter(tab, [king])
    tab.press("Done")
    assert tab.shows(position)
    tab.page.locator("#offers").get_by_text("Coach").click()
    assert tab.verdict(wish.solve(position).moves[0]).isdigit()


def test_a_shuffled_deal_gets_its_proof_and_its_best_score(visit):
    tab, start = open_entry(visit("easy-7")), wish.deal(1817018)
    enter(tab, [card for column in start.columns for card in column])
    tab.press("Done")
    assert tab.text().endswith("The best play gets 10 of 52 cards home, in 18 moves.")
    assert tab.marked("stuck") == set(map(str, wish.explain(start).cards))


@pytest.mark.parametrize("name", ["hard-7", "835-short"])
def test_dealing_the_stacked_deck_gives_the_game(visit, name):
    tab = visit(name, is_new=True)
    tab.menu("Stack a real deck")
    deck = tab.text("#stack").split()
    assert wish.Position(
        [deck[at::8] for at in range(8)], rules=wish.deal(name).rules
    ) == wish.deal(name)


@every_rule_set
def test_a_file_in_each_form_opens(visit, rules):
    tab, start = visit("24"), wish.generate(rules, seed=1)
    for count, form in enumerate(["columns", "line", "rows", "json"]):
        position = played(start, 8 * count)
        tab.open_file("board.txt", "\ufeff" + position.to_text(form).replace("\n", "\r\n"))
        left = len(wish.solve(position).moves)
        tab.page.wait_for_selector(f"#message:has-text('can be won, in {left} moves')")
        assert tab.shows(position)


def test_pysolfcs_export_opens_and_lines_that_could_be_rows_do_not(visit):
    tab = visit("24")
    export = "Founds: C-K D-J H-K S-9\nFC: - - - -\n\nTS KS QD\nJS KD\n\nQS\n\n\n\n"
    tab.open_file("board.txt", export)
    tab.page.wait_for_selector("#deal-name:text-is('your board')")
    assert tab.shows(wish.parse("/TS KS QD/JS KD//QS/// Foundations: H-K C-K D-J S-9"))
    narrow = "KC 8S\nKD 7S\nKH\nKS\nQS\nJS\nTS\n9S"
    tab.open_file("narrow.txt", f"Foundations: H-Q C-Q D-Q S-6\n{narrow}")
    tab.page.wait_for_selector("#message:has-text('cannot be opened')")


@pytest.mark.parametrize("deck", ["full", "short"])
def test_a_slip_in_a_file_or_an_address_is_named(visit, deck):
    tab, start = visit("24"), wish.generate(wish.Rules(deck=deck), seed=1)
    before = tab.columns()
    slips = {"5H": "missing: 4D", "4D 4D": "doubled: 4D"}
    for typed, cause in slips.items():
        for form in ["columns", "line"]:
            tab.open_file(form, start.to_text(form).replace("4D", typed))
            tab.page.wait_for_selector(f"#message:has-text('“{form}”')")
            assert cause in tab.text()
        tab.page.evaluate("it => location.hash = it", start.to_text("line").replace("4D", typed))
        tab.page.wait_for_selector("#message:has-text('address')")
        assert cause in tab.text()
    assert tab.columns() == before


def columns_of(position):
    return [list(map(str, column)) for column in position.columns]


@pytest.mark.parametrize("skipped", [0, 6, 7, 30, 50])
def test_a_skipped_card_is_shown_and_goes_to_its_place_in_two_taps(visit, skipped):
    tab, cards = open_entry(visit("easy-7")), CARDS
    enter(tab, cards[:skipped] + cards[skipped + 1 :])
    assert "entered itself" in tab.text("#entry-says")
    assert tab.page.get_attribute("#entered .last", "value") == cards[skipped]
    tab.press("Insert")
    tab.page.click(f'#entered [value="{cards[skipped + 1]}"]')
    assert entered(tab) == columns_of(START)


@pytest.mark.parametrize("is_mid_game", [False, True])
def test_a_card_is_inserted_before_the_layout_is_whole(visit, is_mid_game):
    tab, cards = open_entry(visit("easy-7")), CARDS[:9]
    tab.page.get_by_label("Mid-game").set_checked(is_mid_game)
    enter(tab, cards[:2] + cards[3:8])
    tab.press("Insert")
    tab.page.click(f'#entered [value="{cards[3]}"]')
    enter(tab, [cards[2], cards[8]])
    assert entered(tab)[:2] == ([cards, []] if is_mid_game else [cards[:7], cards[7:]])


def test_undo_after_done_and_edit_goes_back_through_the_entry(visit):
    tab, counts = open_entry(visit("easy-7")), []
    enter(tab, CARDS[:-1])
    tab.press("Done")
    tab.press("Edit")
    for _ in range(4):
        counts.append(sum(map(len, entered(tab))))
        tab.page.click("[data-entry=undo]")
    assert counts == [52, 50, 49, 48]


def test_a_layout_outlasts_clear_undo_and_a_reload_and_a_look_at_another(visit):
    tab = open_entry(visit(START.to_text("line")))
    enter(tab, ["AS", "2S"])
    tab.press("Clear the table")
    tab.page.click("[data-entry=undo]")
    tab.reload()
    tab.press("Edit")
    tab.press("Close")
    assert entered(open_entry(tab))[0] == ["AS", "2S"]


def test_edit_and_done_keep_the_rule(visit):
    start = wish.deal("1817018-king-run")
    tab = visit(start.to_text("line"))
    tab.press("Edit")
    tab.press("Done")
    assert tab.text() == "This layout can be won, in 74 moves."
