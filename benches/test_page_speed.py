"""The page in Chromium, with the CPU throttled six times to stand in for a cheap phone."""

from statistics import median

import pytest

import wish
from browser import Tab, chromium, needs_chromium
from wish._app.page.assemble import assemble

pytestmark = needs_chromium

# From a click at the start of a frame to the end of its script, and of the frame's painting.
TIME_CLICKS = """async (selectors) => {
  const times = [];
  for (const selector of selectors) {
    if (selector.includes("data-new")) document.querySelector("[data-action=new]").click();
    // Until the cards have come to rest.
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 400)));
    await new Promise(requestAnimationFrame);
    const [button, started] = [document.querySelector(selector), performance.now()];
    button.click();
    const script = performance.now() - started;
    await scheduler.postTask(() => {}, { priority: "user-blocking" });
    times.push([script, performance.now() - started]);
  }
  return times;
}"""

# The least that a move can cost in any page.
ONE_BOX = """
<div id="box" style="width: 40px; height: 56px; background: red; transition: transform 0.24s"></div>
<button onclick="box.style.transform = `translate(${++this.textContent}px)`">0</button>
"""


@pytest.fixture
def page():
    with chromium() as browser:
        yield browser.new_page(viewport={"width": 360, "height": 640}, locale="en")


@pytest.fixture
def tab(page, tmp_path):
    (file := tmp_path / "wish.html").write_text(assemble(), encoding="utf-8")
    return Tab(page).go(f"{file.as_uri()}#137129478")


@pytest.fixture
def time_clicks(page, benchmark, report):
    def time_clicks(title, selectors, slowdown=6):
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        times = benchmark.pedantic(page.evaluate, (TIME_CLICKS, selectors))
        script, frame = zip(*times, strict=True)
        figure = f"script {median(script):.1f} ms, frame {median(frame):.1f} ms"
        report(f"page, {title}, CPU at 1/{slowdown}", f"{figure}, longest {max(frame):.0f} ms")

    return time_clicks


@pytest.mark.parametrize("slowdown", [1, 6])
def test_a_move_with_the_coach_on(tab, benchmark, time_clicks, slowdown):
    tab.press("Coach")
    moves = wish.solve(wish.deal(137129478)).moves[: 3 if benchmark.disabled else 40]
    clicks = [f".column:nth-child({move.source + 1})" for move in moves]
    time_clicks("a move with its analysis", clicks, slowdown)
    assert tab.text("#moves") == f"{len(moves)} moves"


def test_a_page_with_one_box(page, benchmark, time_clicks):
    page.set_content(ONE_BOX)
    count = 3 if benchmark.disabled else 40
    time_clicks("only a box and a number", ["button"] * count)
    assert page.inner_text("button") == str(count)


def test_a_new_deal(tab, benchmark, time_clicks):
    levels = ["easy", "medium", "hard", "expert"] * (1 if benchmark.disabled else 10)
    time_clicks("a new deal", [f"[data-new={level}]" for level in levels])
    assert tab.text("#deal-name").startswith("expert-")
