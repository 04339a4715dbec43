"""After any change, the settled table looks as it does when that position is opened afresh."""

import io

import pytest
from PIL import Image, ImageChops

import wish
from browser import needs_chromium
from samples import first_trap, stuck_game

pytestmark = needs_chromium
START = wish.deal("easy-7")
MOVES = wish.solve(START).moves
# Many changes end in the same position, and a page is slow to open.
FRESH = {}

# The cards whose rank is not what a finger would land on.
HIDDEN_CARDS = """() => [...document.querySelectorAll("[data-card]:not([data-place=home])")]
  .filter((card) => {
    const { x, y, width } = card.getBoundingClientRect();
    return document.elementFromPoint(x + width / 5, y + width / 6)?.closest(".card") !== card;
  })
  .map((card) => card.dataset.card)"""
# The table alone: no message over its foot, no ring of the focus, and no mark of the last move.
# The mark is taken out of the style sheet, since each tick of the clock puts it back on its card.
TABLE_ALONE = """() => {
  document.activeElement.blur();
  for (const rule of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])) {
    if (/"last"|#source/.test(rule.selectorText)) rule.style.cssText = "";
  }
  document.querySelector("#answer").style.visibility = "hidden";
}"""


def after(count):
    position = START
    for move in MOVES[:count]:
        position = position.play(move)
    return position


def picture(tab):
    """Nothing here draws the table again, which would mend it."""
    tab.page.evaluate(TABLE_ALONE)
    tab.settle()
    image = tab.page.screenshot(clip=tab.page.locator("#table").bounding_box())
    return Image.open(io.BytesIO(image)).convert("RGB")


def new_deal(tab, visit):
    tab.press("New")
    tab.page.fill("#name", "hard-7")
    tab.press("Deal")
    return wish.deal("hard-7")


def other_deck(tab, visit):
    tab.page.evaluate("location.hash = '835-short'")
    tab.page.wait_for_selector("#deal-name:text-is('#835-short')")
    return wish.deal("835-short")


def undo(tab, visit):
    tab.follow(START, 12)
    tab.press("Undo")
    return after(11)


def redo(tab, visit):
    undo(tab, visit)
    tab.press("Redo")
    return after(12)


def restart(tab, visit):
    tab.follow(START, 20)
    tab.press("Restart")
    return START


def auto(tab, visit):
    game = wish.Game(tab.follow(START, 30))
    tab.press("Auto")
    while len(game.autoplay()) < 3:
        tab.key_in(game.play(game.hint()))
    return game.position


def undo_in_flight(tab, visit):
    auto(tab, visit)
    tab.page.keyboard.press("u")
    tab.press("Restart")
    return START


def review(tab, visit):
    tab.follow(START, 20)
    tab.press("Review")
    for key in ("Home", "ArrowRight", "End", "ArrowLeft"):
        tab.page.keyboard.press(key)
    return after(19)


def review_closed(tab, visit):
    review(tab, visit)
    tab.page.keyboard.press("Home")
    tab.press("Close")
    return after(20)


def lift(tab):
    x, y = tab.grip(MOVES[0].card)
    tab.page.mouse.move(x, y)
    tab.page.mouse.down()
    tab.page.mouse.move(x + 150, y - 90, steps=2)
    return x, y


def drag_put_back(tab, visit):
    tab.page.mouse.move(*lift(tab))
    tab.page.mouse.up()
    return START


def drag_escaped(tab, visit):
    lift(tab)
    tab.page.keyboard.press("Escape")
    tab.page.mouse.up()
    return START


def drag_cancelled(tab, visit):
    """As when a call comes in."""
    tab.touch_drag(MOVES[0].card, 0, ending="touchCancel")
    return START


def drag_refused(tab, visit):
    tab.drag(START.columns[0][-1], None)
    assert "Not possible" in tab.text()
    return START


def other_tab(tab, visit):
    visit("easy-7", beside=tab).follow(START, 15)
    tab.page.bring_to_front()
    tab.page.wait_for_selector("#moves:text-is('15 moves')")
    return after(15)


def resize(tab, visit):
    tab.follow(START, 9)
    tab.page.set_viewport_size({"width": 390, "height": 700})
    return after(9)


def win_undone(tab, visit):
    tab.follow(START)
    tab.press("Undo")
    return after(int(tab.text("#moves").split()[0]))


def lesson_left(tab, visit):
    tab.menu("How to play")
    tab.press("Learn in a minute")
    tab.card("AD").click()
    tab.press("Skip")
    return START


def proof_left(tab, visit):
    tab.play(stuck_game(START).history)
    tab.press("Why?")
    tab.page.click("#offers .primary")
    return first_trap(START)[0]


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
@pytest.mark.parametrize(
    "change",
    [
        *[new_deal, other_deck, undo, redo, restart, auto, undo_in_flight, review, review_closed],
        *[drag_put_back, drag_escaped, drag_cancelled, drag_refused, other_tab, resize, win_undone],
        *[lesson_left, proof_left],
    ],
)
def test_the_settled_table_is_that_of_a_fresh_page(visit, change, motion):
    tab = visit("easy-7", reduced_motion=motion, has_touch=True)
    position = change(tab, visit)
    seen = picture(tab)
    assert tab.page.evaluate(HIDDEN_CARDS) == []
    size = tab.page.viewport_size["width"], tab.page.viewport_size["height"]
    if (position, size) not in FRESH:
        FRESH[position, size] = picture(visit(position.to_text("line"), size=size))
    fresh = FRESH[position, size]
    assert seen.size == fresh.size
    # A card that has glided is smoothed a shade differently.
    difference = ImageChops.difference(seen, fresh).convert("L").point(lambda it: 255 * (it > 24))
    assert difference.getbbox() is None


def test_a_card_in_flight_passes_over_the_rest(visit):
    tab = visit("easy-7", reduced_motion="no-preference")
    count, move = next((at, move) for at, move in enumerate(MOVES) if move.target is not None)
    before = tab.follow(START, count)
    # A card that was lifted and put back must not stay above those that fly.
    other = (move.source + 1) % 8
    tab.drag(before.columns[other][-1], other)
    tab.settle()
    script = """async (column) => {
      document.querySelectorAll(".column")[column].click();
      await null;
      const cards = [...document.querySelectorAll("[data-card]")];
      cards.sort((a, b) => getComputedStyle(b).zIndex - getComputedStyle(a).zIndex);
      return cards[0].dataset.card;
    }"""
    assert tab.page.evaluate(script, move.source) == str(move.card)


def test_a_card_that_waits_to_go_home_stays_under_the_one_on_it(visit):
    tab = visit(
        "KS QS JS TS 9S/KD////// Foundations: C-K D-Q H-K S-8", reduced_motion="no-preference"
    )
    script = """async () => {
      document.querySelector("#home").click();
      await null;
      const cards = ["KS", "QS"].map((card) => document.querySelector(`[data-card=${card}]`));
      return cards.map((card) => +getComputedStyle(card).zIndex);
    }"""
    king, queen = tab.page.evaluate(script)
    assert tab.card("KS").get_attribute("data-place") == "home"
    assert king < queen
