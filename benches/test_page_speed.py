"""The page in Chromium, with the CPU throttled six times to stand in for a cheap phone."""

from statistics import median

import pytest

import wish
from browser import Tab, chromium, needs_chromium
from wish._page.assemble import assemble

pytestmark = needs_chromium

# From the click to the end of the script, and of the style and layout that it causes.
TIME_CLICKS = """async (selectors) => {
  const times = [];
  for (const selector of selectors) {
    if (selector.includes("data-new")) document.querySelector("[data-action=new]").click();
    // Until the cards have come to rest.
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 400)));
    const started = performance.now();
    document.querySelector(selector).click();
    const script = performance.now() - started;
    document.body.getBoundingClientRect();
    times.push([script, performance.now() - started]);
  }
  return times;
}"""


@pytest.fixture
def throttled(tmp_path):
    (file := tmp_path / "wish.html").write_text(assemble(), encoding="utf-8")
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 360, "height": 640}, locale="en")
        tab = Tab(page).go(f"{file.as_uri()}#137129478")
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 6})
        yield tab


def figure(times):
    script, whole = zip(*times, strict=True)
    return (
        f"script {median(script):.0f} ms, all {median(whole):.0f} ms, longest {max(whole):.0f} ms"
    )


def test_a_move_with_the_coach_on(throttled, benchmark, report):
    throttled.press("Coach")
    moves = wish.solve(wish.deal(137129478)).moves[: 3 if benchmark.disabled else 40]
    clicks = [f".column:nth-child({move.source + 1})" for move in moves]
    times = benchmark.pedantic(throttled.page.evaluate, (TIME_CLICKS, clicks))
    assert throttled.text("#moves") == f"{len(moves)} moves"
    report("page, a move with its analysis, CPU throttled 6×", figure(times))


def test_a_new_deal(throttled, benchmark, report):
    levels = ["easy", "medium", "hard", "expert"] * (1 if benchmark.disabled else 10)
    clicks = [f"[data-new={level}]" for level in levels]
    times = benchmark.pedantic(throttled.page.evaluate, (TIME_CLICKS, clicks))
    assert throttled.text("#deal-name").startswith("expert-")
    report("page, a new deal, CPU throttled 6×", figure(times))
