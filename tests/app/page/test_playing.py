"""Whole games, and what the solver adds to them."""

import re
from pathlib import Path

import pytest

import wish
from browser import PHONE, needs_chromium
from samples import FIRST_WINNER, first_trap

pytestmark = needs_chromium
WINNER = wish.deal(FIRST_WINNER)


@pytest.mark.parametrize(
    ("way", "name", "device"),
    [
        ("tap", FIRST_WINNER, PHONE),
        ("click", "5373-short-none", {"reduced_motion": "no-preference"}),
        ("drag", "1817018-king-run", {}),
        ("touch_drag", "21884-short-king-run", {**PHONE, "size": (640, 360)}),
        ("digit", "hard-7", {}),
        ("enter", "38819-short-king-run", {}),
    ],
)
def test_a_game_is_won_by_each_kind_of_input(visit, way, name, device):
    tab, start = visit(name, **device), wish.deal(name)
    page = tab.page

    def enter(move):
        while page.evaluate("document.activeElement.textContent") != str(move.source + 1):
            page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")

    def tap(move):
        page.touchscreen.tap(*tab.grip(move.card))
        page.wait_for_timeout(320)  # Any sooner, and the next would be half of a double tap.

    ways = {
        "tap": tap,
        "click": lambda move: tab.card(move.card).click(),
        "drag": lambda move: tab.drag(move.card, move.target),
        "touch_drag": lambda move: tab.touch_drag(move.card, move.target),
        "digit": lambda move: page.keyboard.press(str(move.source + 1)),
        "enter": enter,
    }
    tab.follow(start, by=ways[way])
    assert page.locator('[data-place="home"]').count() == sum(map(len, start.columns))
    # The moves after the last build went home by themselves.
    own = max(at for at, it in enumerate(wish.solve(start).moves, 1) if it.target is not None)
    assert f"You won in {own} moves. None was wasted." in tab.text()


def test_the_page_deals_and_solves_as_python_does(visit):
    """Through the address, as a link would. The length of a win is read from Check."""
    lines = (Path(__file__).parents[2] / "frozen" / "seeds.tsv").read_text().splitlines()
    seeded = ["{2}-{3}.{4}-{0}-{1}".format(*line.split("\t")) for line in lines]
    names = [*seeded, *map(str, wish.winnable_deals()[::10])]
    found = visit("24").page.evaluate(
        """async (names) => {
          const found = [];
          for (const name of names) {
            location.hash = name;
            await new Promise((done) => addEventListener("hashchange", done, { once: true }));
            document.querySelector("[data-action=check]").click();
            await null;
            const cards = [...document.querySelectorAll("[data-card]")];
            cards.sort((a, b) => a.style.zIndex - b.style.zIndex);
            const column = (n) =>
              cards.filter((it) => it.dataset.place === n).map((it) => it.dataset.card);
            const message = document.querySelector("#message").textContent;
            found.push([[..."12345678"].map(column), message]);
          }
          return found;
        }""",
        names,
    )
    assert len(seeded) > 20
    for name, (columns, message) in zip(names, found, strict=True):
        position = wish.deal(name)
        assert columns == [list(map(str, column)) for column in position.columns], name
        assert message == f"It can still be won, in {len(wish.solve(position).moves)} moves."


def test_check_proves_a_loss_and_goes_back(visit):
    tab, (before, count, losing) = visit(FIRST_WINNER), first_trap(WINNER)
    tab.follow(WINNER, count)
    tab.key_in(losing)
    tab.press("Check")
    reason = wish.explain(before.play(losing))
    assert f"This move lost it: {losing.describe(WINNER.rules)}." in tab.text()
    assert str(reason).split() == tab.text().partition("\n")[2].split()
    assert tab.marked("stuck") == set(map(str, reason.cards)) != set()
    tab.press("Go back to before it")
    assert tab.shows(before)
    tab.press("Redo")
    assert tab.shows(before.play(losing))


def test_a_lost_deal_says_so_and_offers_a_winnable_one(visit):
    tab = visit("24-short-none")
    assert "This deal cannot be won." in tab.text()
    tab.press("Deal one that can be won")
    name = tab.text("#deal-name")
    assert re.fullmatch(r"easy-\d+-short-none", name)
    assert tab.shows(wish.deal(name))


def test_being_stuck_is_noticed(visit):
    tab, position = visit("1"), wish.deal(1)
    while moves := position.legal_moves():
        assert "stuck" not in tab.text()
        tab.key_in(moves[0])
        position = position.play(moves[0])
    assert "You are stuck" in tab.text()
    tab.page.keyboard.press("1")
    assert re.match("It cannot move yet.*You are stuck", tab.text(), re.DOTALL)
    tab.page.locator("#offers").get_by_text("Restart").click()
    assert tab.shows(wish.deal(1))


def test_the_coach_marks_every_move_and_is_off_at_first(visit):
    tab, (position, count, _) = visit(FIRST_WINNER), first_trap(WINNER)
    tab.follow(WINNER, count)
    assert not tab.badges()
    tab.press("Coach")
    options = wish.analyze(position).options
    assert len(tab.badges()) == len(options)
    for move, after in options.items():
        assert tab.verdict(move) == str(after.moves_to_win or "✕")


def test_a_card_with_two_moves_has_two_badges_until_it_is_dragged(visit):
    tab = visit("5S AS/3S 2S/4S 6S/7S 8S 9S TS JS QS KS//// Foundations: H-K C-K D-K S-0")
    tab.page.click("#tools [data-action=coach]")
    assert ["⌂" in text for card, _, text in tab.badges() if card == "AS"] == [True, False]
    boxes = [it.bounding_box() for it in tab.page.locator(".wins, .loses").all()[:2]]
    assert boxes[0]["y"] + boxes[0]["height"] < boxes[1]["y"]
    # Of the four empty columns, one stands for all.
    assert [card for card, *_ in tab.badges()].count("KS") == 1
    count = len(tab.badges())
    tab.page.mouse.move(*tab.grip("AS"))
    tab.page.mouse.down()
    assert len(tab.badges()) == count
    tab.page.mouse.move(*tab.place(6), steps=2)
    assert len(tab.badges()) == count - 2


def test_a_badge_is_red_just_when_its_move_loses(visit):
    tab, seen = visit(FIRST_WINNER), set()
    tab.press("Coach")
    script = "all => all.map(it => [it.textContent, getComputedStyle(it).backgroundColor])"
    for move in wish.solve(WINNER).moves[:40]:
        tab.play([move])
        for text, colour in tab.page.eval_on_selector_all("#verdicts > :visible", script):
            red, green, _ = map(int, re.findall(r"\d+", colour))
            seen.add((text.endswith("✕"), red > green))
    assert seen == {(True, True), (False, False)}


def test_a_screen_reader_gets_the_coachs_counts_when_auto_is_switched_in_a_review(visit):
    tab, counts = visit(FIRST_WINNER), []
    tab.follow(WINNER, 3)
    tab.press("Coach")
    tab.menu("Review")
    for _ in range(2):
        tab.page.keyboard.press("a")
        _, column, text = next(it for it in tab.badges() if "✕" not in it[2])
        counts.append(count := text.split()[-1])
        tab.page.wait_for_selector(f'.column:nth-child({column + 1})[aria-label*=" {count} "]')
    assert counts[0] != counts[1]


def test_a_hint_keeps_its_target_when_a_card_is_put_back(visit):
    tab = visit(FIRST_WINNER)
    tab.press("Hint")
    target = tab.page.locator(".target").bounding_box()
    tab.page.keyboard.press(f"Shift+Digit{WINNER.legal_moves()[-1].source + 1}")
    assert tab.marked("held")
    tab.page.keyboard.press("Escape")
    assert tab.page.locator(".target").bounding_box() == target


@pytest.mark.parametrize("key", ["u", "h", "Escape"])
def test_a_key_in_the_middle_of_a_drag_puts_the_card_back(visit, key):
    tab, card = visit(FIRST_WINNER), str(WINNER.columns[0][-1])
    place = tab.card(card).bounding_box()
    tab.page.mouse.move(*tab.grip(card))
    tab.page.mouse.down()
    tab.page.mouse.move(*tab.place(6), steps=2)
    assert tab.card(card).bounding_box() != place
    tab.page.keyboard.press(key)
    assert tab.card(card).bounding_box() == place


def test_an_illegal_move_says_why_and_changes_nothing(visit):
    tab = visit("1")
    tab.drag("6S", 4)
    assert tab.text() == "Not possible: 6♠ can only go on 7♠.\n\nNo line of play gets a card home."
    tab.drag("6S", None)
    assert "6♠ cannot go home before A♠" in tab.text()
    tab.page.mouse.click(*tab.grip("JD"))
    assert "J♦ is under K♦ in column 1" in tab.text()
    assert tab.shows(wish.deal(1))


def test_a_lifted_king_shows_every_place_and_goes_to_the_one_chosen(visit):
    tab = visit("2S KS/AS 3S/4S 5S 6S 7S 8S 9S TS JS QS///// Foundations: H-K C-K D-K S-0")
    tab.page.mouse.move(*tab.grip("KS"))
    tab.page.mouse.down()
    assert tab.page.locator(".target").count() == 5
    tab.page.mouse.move(*tab.place(6), steps=2)
    tab.page.mouse.up()
    assert (tab.card("KS").get_attribute("data-place"), tab.page.locator(".target").count()) == (
        "7",
        0,
    )


def test_hint_auto_undo_and_restart_act_as_in_python(visit):
    tab, game = visit(FIRST_WINNER), wish.Game(WINNER)
    tab.press("Auto")
    for _ in range(8):
        tab.press("Hint")
        assert tab.marked("hint") == {str(game.hint().card)}
        tab.key_in(game.play(game.hint()))
        game.autoplay()
    assert len(game.history) > 8
    for label, act in (
        ("Undo", game.undo),
        ("Redo", game.redo),
        ("Restart", game.restart),
        ("Redo", game.redo),
    ):
        tab.press(label)
        act()
        assert tab.shows(game.position)


def test_a_review_shows_waste_and_plays_on_from_any_point(visit):
    tab, position, played = visit("easy-7"), wish.deal("easy-7"), []
    while not played or wish.analyze(position).moves_to_win < played[-1][1]:
        outcome = wish.analyze(position)
        move = max(
            (move for move, after in outcome.options.items() if after),
            key=lambda move: outcome.options[move].moves_to_win,
        )
        tab.key_in(move)
        played.append((position, outcome.moves_to_win))
        position = position.play(move)
    tab.press("Review")
    assert "1 move was wasted in all" in tab.text()
    assert tab.page.locator("#steps [data-cost=moves]").count() == 1
    tab.page.keyboard.press("ArrowRight")
    assert re.search(rf"Move {len(played)}: .* It wastes 1 move", tab.text())
    tab.page.keyboard.press("ArrowLeft")
    assert tab.shows(played[-1][0])
    tab.press("Play from here")
    tab.reload()
    assert tab.shows(played[-1][0])


def test_the_shortest_win_plays_itself_and_leaves_the_game_alone(visit):
    tab = visit("835-short")
    position = tab.follow(wish.deal("835-short"), 3)
    tab.page.clock.install()
    tab.menu("Shortest win")
    tab.page.clock.run_for(60_000)
    assert (tab.columns(), tab.text("#moves")) == ([[]] * 8, "54 moves")
    tab.press("Close")
    assert tab.shows(position)


def test_new_games_by_level_day_and_name(visit):
    tab = visit("24", timezone_id="Pacific/Kiritimati")
    tab.page.clock.set_fixed_time("2027-03-04T12:00:00Z")
    tab.press("New")
    tab.page.click("#rules summary")
    assert not tab.page.is_visible("#ten-as-king")
    tab.page.select_option("#deck", "short")
    assert tab.page.is_visible("#ten-as-king")
    tab.press("expert")
    assert wish.analyze(wish.deal(tab.text("#deal-name"))).level == "expert"
    tab.press("New")
    tab.press("Deal of the day · 5 decisions")
    assert tab.page.url.endswith("#puzzle5-20270305-short")
    assert tab.text("#deal-name") == "5 March 2027 short"
    tab.press("New")
    tab.page.fill("#name", "<b>tough")
    tab.press("Deal")
    assert "“<b>tough” is not a deal's name" in tab.text("#name-error")
    tab.page.fill("#name", "Hard-7.3-none")
    tab.press("Deal")
    assert tab.shows(wish.deal("hard-7.3-none"))


def test_a_typed_name_takes_only_rules_that_were_just_chosen(visit):
    tab = visit("easy-5-king-run")
    for deck, name in (None, "easy-1"), ("short", "easy-1-short"):
        tab.press("New")
        if deck:
            tab.page.click("#rules summary")
            tab.page.select_option("#deck", deck)
        tab.page.fill("#name", "easy-1")
        tab.press("Deal")
        assert tab.shows(wish.deal(name))


def test_auto_leaves_the_turns_to_redo(visit):
    tab = visit("easy-1")
    position = tab.follow(wish.deal("easy-1"), 8)
    tab.press("Restart")
    tab.press("Auto")
    assert "from your next move" in tab.text()
    for _ in range(8):
        tab.page.keyboard.press("r")
    assert tab.shows(position)


@pytest.mark.parametrize("way", ["Escape", "Close"])
def test_a_wish_is_kept_however_its_dialog_is_left(visit, way):
    tab = visit("easy-1")
    tab.page.click("#wish-button")
    tab.page.fill("#wish-text", "snow")
    (tab.page.keyboard.press if way == "Escape" else tab.press)(way)
    tab.reload()
    tab.page.click("#wish-button")
    assert tab.page.input_value("#wish-text") == "snow"


def test_a_stray_key_leaves_the_ending_alone(visit):
    tab = visit("KS/////// Foundations: H-K C-K D-K S-Q")
    tab.page.keyboard.press("1")
    offers = tab.text("#offers")
    tab.page.keyboard.press("0")
    assert ("You won" in tab.text(), "Review" in offers, tab.text("#offers")) == (1, 1, offers)


@pytest.mark.parametrize("name", ["fair-7", f"fair-{2**64 - 1}.{2**63 - 2}-short-none"])
def test_a_fair_shuffle_opens_by_its_name(visit, name):
    tab = visit(name)
    assert tab.shows(wish.deal(name))
    assert tab.text("#deal-name") == name
