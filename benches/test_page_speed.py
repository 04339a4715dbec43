"""The page in Chromium, also with the CPU throttled six times to stand in for a cheap phone."""

from datetime import date, timedelta
from statistics import mean, median

import pytest

import wish
from browser import PRACTISED, Tab, chromium, needs_chromium
from wish._app.bench.timing import Ratio
from wish._app.page.assemble import assemble

pytestmark = needs_chromium

# From an act at the start of a frame to the end of its painting, with the cards at rest.
TIME_FRAME = """window.timeFrame = async (act) => {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 400)));
  await new Promise(requestAnimationFrame);
  const started = performance.now();
  act();
  await scheduler.postTask(() => {}, { priority: "user-blocking" });
  return performance.now() - started;
}"""

TAP = """(card) => {
  const element = document.querySelector(`[data-card="${card}"]`);
  const { x, y } = element.getBoundingClientRect();
  const where = { bubbles: true, pointerId: 1, pointerType: "touch", clientX: x, clientY: y };
  element.dispatchEvent(new PointerEvent("pointerdown", where));
  return timeFrame(() => element.dispatchEvent(new PointerEvent("pointerup", where)));
}"""

KEY = """(card) => {
  const key = document.querySelector(`[data-card="${card}"]`).dataset.place;
  return timeFrame(() => dispatchEvent(new KeyboardEvent("keydown", { key })));
}"""
WAYS = {"tap": TAP, "key": KEY}

# The least that a move can cost: the same page, with no game behind it.
MOVE_ONE_CARD = """(card) => {
  const { style } = document.querySelector(`[data-card="${card}"]`);
  return timeFrame(() => style.transform += " translate(9px, 9px)");
}"""

# The time until the deal is shown, and the longest for which the page did not answer.
DEAL = """async (level) => {
  document.querySelector("[data-action=new]").click();
  const act = () => document.querySelector(`[data-new=${level}]`).click();
  let [longest, whole] = Array(2).fill(await timeFrame(act));
  while (document.querySelector("[aria-busy]")) {
    const started = performance.now();
    await new Promise((done) => setTimeout(done));
    longest = Math.max(longest, performance.now() - started);
    whole += performance.now() - started;
  }
  return [whole, longest];
}"""

# What a new deal would cost if the first seed were always taken.
DEAL_BY_NAME = """(name) => {
  document.querySelector("[data-action=new]").click();
  document.querySelector("#name").value = name;
  return timeFrame(() => document.querySelector("#name").form.requestSubmit());
}"""


@pytest.fixture
def tab(tmp_path):
    (file := tmp_path / "wish.html").write_text(assemble(), encoding="utf-8")
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 360, "height": 640}, locale="en")
        page.add_init_script(f"{PRACTISED}; {TIME_FRAME}")
        yield Tab(page).go(f"{file.as_uri()}#137129478")


def throttle(tab, slowdown):
    session = tab.page.context.new_cdp_session(tab.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("slowdown", [1, 6])
def test_a_move_against_only_moving_its_card(tab, benchmark, report, slowdown, way):
    tab.press("Coach")
    throttle(tab, slowdown)
    moves = wish.solve(wish.deal(137129478)).moves[: 2 if benchmark.disabled else 40]

    def time_both(card):
        return tab.page.evaluate(MOVE_ONE_CARD, card), tab.page.evaluate(WAYS[way], card)

    times = benchmark.pedantic(lambda: [time_both(str(move.card)) for move in moves])
    least, ours = zip(*times, strict=True)
    middle, spread = Ratio.of(ours, least).as_text()
    figure = f"{median(ours):.1f} ms against {median(least):.1f} ms: {middle}× ({spread})"
    report(f"page, a {way}'s frame, CPU at 1/{slowdown}", figure)
    tab.settle()
    assert tab.text("#moves") == f"{len(moves)} moves"


def test_a_new_expert_deal_against_one_by_name(tab, benchmark, report):
    throttle(tab, 6)

    def time_both(seed):
        return tab.page.evaluate(DEAL_BY_NAME, f"expert-{seed}"), *tab.page.evaluate(DEAL, "expert")

    times = benchmark.pedantic(lambda: [*map(time_both, range(1 if benchmark.disabled else 60))])
    named, whole, pauses = zip(*times, strict=True)
    figure = f"{mean(whole):.0f} ms against {mean(named):.0f} ms: {mean(whole) / mean(named):.1f}×"
    report("page, a new expert deal, CPU at 1/6, one by name", figure)
    report("the same, the longest pause", f"{max(pauses):.0f} ms against {max(named):.0f} ms")
    assert wish.careful_chance(wish.deal(tab.page.evaluate("location.hash.slice(1)"))) < 0.11


def test_sundays_puzzle_on_a_slow_phone(tab, benchmark, report):
    throttle(tab, 6)
    weeks = range(1 if benchmark.disabled else 52)
    names = [f"puzzle10-{date(2027, 1, 3) + timedelta(weeks=it):%Y%m%d}" for it in weeks]
    times = benchmark.pedantic(lambda: [tab.page.evaluate(DEAL_BY_NAME, it) for it in names])
    figure = f"{mean(times):.0f} ms; slowest {max(times):.0f} ms"
    report("page, the Sundays of 2027, CPU at 1/6", figure)
    assert tab.shows(wish.deal(names[-1]))
