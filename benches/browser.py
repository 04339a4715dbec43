"""The page in a real Chromium. The tests and the benchmarks share this."""

import os
import shutil
from contextlib import contextmanager

import pytest

import wish

# The shell opens a tab in less than half the time.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
CHROMIUM = os.environ.get("WISH_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)

needs_chromium = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("CI"),
    reason="needs Chromium: apt-get install chromium-headless-shell, or set WISH_CHROMIUM",
)

# A player who has had the lesson and has turned Auto off, so that a tap is one move.
PRACTISED = """localStorage["wish-solitaire.settings"] ??=
  JSON.stringify({ format: 1, auto: false, isTaught: true })"""

# Keys sent from inside the page reach a position many times sooner than real ones.
PLAY_MOVES = """async (moves) => {
  for (const [source, target] of moves) {
    if (!document.querySelector("#ending").hidden) return;
    dispatchEvent(new KeyboardEvent("keydown", { code: `Digit${source}`, shiftKey: true }));
    dispatchEvent(new KeyboardEvent("keydown", { key: target === "h" ? "0" : target }));
    await null;
  }
}"""

# Each badge that shows, from the top down: the card under it, its column, and its text.
BADGES = """() => [...document.querySelectorAll("#verdicts > *")]
  .filter((it) => getComputedStyle(it).visibility === "visible")
  .map((it) => [it.getBoundingClientRect(), it.textContent])
  .sort(([a], [b]) => a.y - b.y)
  .map(([{ x, y, width }, text]) => {
    const card = document.elementsFromPoint(x + width / 2, y + 2).find((it) => it.dataset.card);
    return [card.dataset.card, card.dataset.place - 1, text];
  })"""

PHONE = {"size": (360, 640), "has_touch": True, "is_mobile": True}


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    assert CHROMIUM, "no Chromium was found"
    flags = ["--disable-background-networking", "--no-proxy-server"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=flags)


class Tab:
    """What a player sees and does, through the page's own elements."""

    def __init__(self, page):
        self.page = page

    def go(self, address):
        self.page.goto(address)
        self.page.wait_for_selector("[data-card]")
        return self

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector("[data-card]")

    def await_frame(self):
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def settle(self):
        """Waits until nothing moves."""
        self.await_frame()
        while self.page.evaluate("document.getAnimations().some(it => it.playState == 'running')"):
            self.await_frame()

    def card(self, name):
        return self.page.locator(f'[data-card="{name}"]')

    def columns(self):
        cards = self.page.eval_on_selector_all(
            "[data-card]",
            "cards => cards.map(it => [+it.style.zIndex, it.dataset.place, it.dataset.card])",
        )
        return [[card for _, place, card in sorted(cards) if place == n] for n in "12345678"]

    def shows(self, position):
        return self.columns() == [list(map(str, column)) for column in position.columns]

    def text(self, selector="#message"):
        return self.page.inner_text(selector).replace("\ufe0e", "")

    def heard(self):
        """What a screen reader was last told."""
        return self.page.get_by_role("status").first.text_content()

    def marked(self, mark):
        script = "cards => cards.map(it => it.dataset.card)"
        return set(self.page.eval_on_selector_all(f'[data-mark="{mark}"]', script))

    def badges(self):
        return self.page.evaluate(BADGES)

    def verdict(self, move):
        """What the coach's badge says of a move, without its mark."""
        texts = [text for _, column, text in self.badges() if column == move.source]
        [text] = [it for it in texts if it.startswith("⌂") == (move.target is None)]
        return text.split()[-1]

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).last.click()
        self.page.wait_for_selector("[aria-busy]", state="detached")

    def menu(self, label):
        self.press("Menu")
        self.press(label)

    def open_file(self, name, text):
        file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
        self.page.set_input_files("#file", file)

    def grip(self, name):
        """A point on the strip of a card that always shows."""
        box = self.card(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + 6

    def place(self, column):
        box = self.page.locator(
            "#home" if column is None else f".column >> nth={column}"
        ).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + (6 if column is None else 60)

    def drag(self, name, column):
        self.page.mouse.move(*self.grip(name))
        self.page.mouse.down()
        self.page.mouse.move(*self.place(column), steps=2)
        self.page.mouse.up()

    def touch(self, *path, ending="touchEnd"):
        session = self.page.context.new_cdp_session(self.page)
        for at, (x, y) in enumerate(path):
            event = {"type": "touchMove" if at else "touchStart", "touchPoints": [{"x": x, "y": y}]}
            session.send("Input.dispatchTouchEvent", event)
        session.send("Input.dispatchTouchEvent", {"type": ending, "touchPoints": []})
        session.detach()

    def touch_drag(self, name, column, ending="touchEnd"):
        (x, y), end = self.grip(name), self.place(column)
        self.touch((x, y), ((x + end[0]) / 2, y + 30), end, ending=ending)

    def key_in(self, move):
        self.page.keyboard.press(f"Shift+Digit{move.source + 1}")
        self.page.keyboard.press("0" if move.target is None else str(move.target + 1))

    def play(self, moves):
        self.page.evaluate(PLAY_MOVES, list(map(str, moves)))

    def follow(self, position, count=None, by=None):
        """Plays a shortest win, or its first moves, and gives the position on the table."""
        assert self.shows(position)
        game = wish.Game(position)
        for move in wish.solve(position).moves[:count]:
            if by and not self.page.is_visible("#ending"):
                assert self.shows(game.position)
                by(move)
            game.play(move)
        if not by:
            self.play(game.history)
        assert self.shows(game.position) or self.page.is_visible("#ending")
        return game.position
