"""What a newcomer is taught: the first game, what a card waits for, and why a move lost."""

import pytest

import wish
from browser import PHONE, needs_chromium
from samples import endgame, every_rule_set, first_trap, stuck_game

pytestmark = needs_chromium
START = wish.deal("easy-7")
BEFORE, COUNT, LOSING = first_trap(START)


@pytest.mark.parametrize("way", ["tap", "key"])
@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_first_game_guides_to_a_win_and_then_deals_a_real_one(visit, way, language):
    tab = visit(is_new=True, locale=language, **PHONE)

    def play_the_lit_card():
        (card,) = tab.marked("hint")
        if way == "tap":
            tab.touch(tab.grip(card))
        else:
            tab.page.keyboard.press(tab.card(card).get_attribute("data-place"))
        return tab.card(card).get_attribute("data-place")

    assert [play_the_lit_card() for _ in range(4)] == ["home", "3", "2", "5"]
    assert (tab.marked("stuck"), tab.marked("needed")) == ({"4D"}, {"5D", "2D"})
    tab.page.click("#offers .primary")
    play_the_lit_card()
    assert tab.page.is_visible("#ending")
    tab.page.click("#offers .primary")
    tab.reload()
    assert tab.text("#deal-name").startswith("easy-")


def test_the_first_game_takes_only_its_own_move_and_can_be_skipped(visit):
    tab = visit(is_new=True)
    table = tab.columns()
    tab.card("8D").click()
    tab.page.keyboard.press("n")
    assert (tab.columns(), tab.text().splitlines()[-1]) == (table, "Not that card yet.")
    tab.page.mouse.click(*tab.grip("2D"))
    assert "2♦ is under 5♦" in tab.text()
    tab.page.mouse.click(*tab.grip("QD"))
    assert tab.marked("hint") == {"AD"}
    tab.reload()
    assert tab.text().startswith("1 of 5.")
    tab.press("Skip")
    tab.reload()
    assert tab.text("#deal-name").startswith("easy-")


def test_a_newcomer_with_a_link_gets_that_deal_a_rule_and_auto(visit):
    tab, game = visit("easy-7", is_new=True, **PHONE), wish.Game(START)
    assert game.autoplay()
    assert tab.shows(game.position)
    assert "Only the last card of a column moves" in tab.text()
    assert tab.text("#offers .primary") == "Learn in a minute"
    tab.press("Menu")
    tab.page.get_by_label("Cards go home by themselves").uncheck()
    assert visit("835-short", beside=tab).shows(wish.deal("835-short"))


@every_rule_set
def test_pressing_any_card_lights_what_it_waits_for(visit, rules):
    start = wish.generate(rules, seed=1)
    tab, cards = visit(start.to_text("line")), [card for it in start.columns for card in it]
    lit = tab.page.evaluate(
        """(cards) => Array.fromAsync(cards, async (card) => {
          const element = document.querySelector(`[data-card="${card}"]`);
          const { x, y } = element.getBoundingClientRect();
          const where = { bubbles: true, pointerId: 1, clientX: x + 9, clientY: y + 9 };
          element.dispatchEvent(new PointerEvent("pointerdown", where));
          await null;
          const place = (it) => JSON.stringify(it.getBoundingClientRect());
          const targets = [...document.querySelectorAll(".target")].map(place);
          const lit = [...document.querySelectorAll("[data-card]")]
            .filter((it) => it.dataset.mark === "needed" || targets.includes(place(it)));
          element.dispatchEvent(new PointerEvent("pointercancel", where));
          return lit.map((it) => it.dataset.card).sort();
        })""",
        list(map(str, cards)),
    )
    assert lit == [
        sorted(str(it) for it in cards if it.suit == card.suit and abs(it.rank - card.rank) == 1)
        for card in cards
    ]


@pytest.mark.parametrize("way", ["touch", "mouse", "keys", "screen reader"])
def test_a_buried_card_stays_lit_and_says_where_its_cards_are(visit, way):
    tab = visit("easy-7", has_touch=True)
    if way == "keys":
        for key in ["ArrowRight"] * 3 + ["ArrowUp"] * 6:
            tab.page.keyboard.press(key)
    elif way == "screen reader":
        tab.page.get_by_label("Find a card").select_option(label="queen of spades")
    else:
        (tab.page.touchscreen.tap if way == "touch" else tab.page.mouse.click)(*tab.grip("QS"))
    assert (tab.marked("held"), tab.marked("needed")) == ({"QS"}, {"JS", "KS"})
    assert "goes onto K♠ (column 4), or home after J♠ (column 2)." in tab.text()
    assert "king of spades (column 4)" in tab.heard()
    assert tab.shows(START)


@pytest.mark.parametrize("name", ["easy-7", "hard-7", "835-short", "21884-short-king-run"])
def test_why_shows_the_table_after_the_move_that_lost_with_its_proof(visit, name):
    tab, game = visit(name), stuck_game(wish.deal(name))
    before, _, losing = first_trap(wish.deal(name))
    tab.play(game.history)
    tab.press("Why?")
    assert tab.shows(before.play(losing))
    assert f"This move lost it: {losing.describe()}." in tab.text()
    assert "ever move" in tab.text()
    assert tab.marked("stuck") == set(map(str, wish.explain(before.play(losing)).cards))
    tab.reload()
    assert tab.shows(game.position)
    tab.press("Why?")
    tab.press("Go back to before it")
    assert tab.shows(before)


@pytest.fixture
def review(visit):
    tab = visit("easy-7")
    tab.play(stuck_game(START).history)
    tab.press("Review")
    return tab


def test_a_review_opens_before_the_losing_move_and_tells_only_when_asked(review):
    better = wish.solve(BEFORE).moves[0]
    assert review.shows(BEFORE)
    assert "Better" not in review.text() + review.heard()
    assert not review.marked("hint")
    review.press("Why?")
    assert review.shows(BEFORE.play(LOSING))
    assert review.marked("stuck") == set(map(str, wish.explain(BEFORE.play(LOSING)).cards))
    review.press("Try another move")
    review.press("Show the better move")
    assert (review.shows(BEFORE), review.marked("hint")) == (True, {str(better.card)})


def test_tries_in_a_review_are_judged_and_change_the_game_only_if_played_on(review):
    better = wish.solve(BEFORE).moves[0]
    review.key_in(LOSING)
    assert "can never move" in review.text()
    review.press("Try another move")
    review.key_in(better)
    assert review.text().startswith("Yes!")
    review.press("Close")
    assert review.shows(stuck_game(START).position)
    review.press("Review")
    review.key_in(better)
    review.press("Play from here")
    review.reload()
    assert review.shows(BEFORE.play(better))


def test_a_reviews_main_button_never_resumes_a_dead_position(review):
    review.page.keyboard.press("End")
    review.page.click("#review .primary")
    assert review.shows(BEFORE)


def test_undo_takes_back_what_is_on_the_table_and_never_a_move_behind_it(review):
    review.key_in(LOSING)
    review.page.keyboard.press("u")
    assert review.shows(BEFORE)
    review.press("Close")
    assert review.shows(stuck_game(START).position)
    review.press("Why?")
    review.press("Undo")
    assert review.shows(BEFORE)


def test_a_card_that_is_built_or_next_for_home_says_so(visit):
    tab = visit(endgame("KS TS 9S", "QS JS", "8S KD").to_text("line"))
    tab.card("9S").click()
    assert "goes only home after 8♠ (column 3), since it lies on 10♠ already." in tab.text()
    tab.page.mouse.click(*tab.grip("8S"))
    assert tab.text().endswith("goes onto 9♠ (column 1), or straight home.")


def test_the_first_tap_after_auto_is_not_called_a_later_move(visit):
    start = wish.deal("medium-5")
    tab, game = visit("medium-5", is_new=True), wish.Game(start)
    assert game.autoplay()
    losing = next(move for move, after in wish.analyze(game.position).options.items() if not after)
    tab.key_in(losing)
    tab.press("Check")
    assert f"This move lost it: {losing.describe()}." in tab.text()
    tab.press("Go back to before it")
    assert tab.shows(game.position)
