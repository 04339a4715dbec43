"""The page in a real Chromium. The tests and the benchmarks share this."""

import os
import shutil
from contextlib import contextmanager

import pytest

import wish

_NAMES = ("chromium", "chromium-browser", "google-chrome")
CHROMIUM = os.environ.get("WISH_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)

needs_chromium = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("CI"),
    reason="needs Chromium: apt-get install chromium, or give its path in WISH_CHROMIUM",
)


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

    def marked(self, mark):
        script = "cards => cards.map(it => it.dataset.card)"
        return set(self.page.eval_on_selector_all(f'[data-mark="{mark}"]', script))

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).last.click()

    def menu(self, label):
        self.press("Menu")
        self.press(label)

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

    def touch_drag(self, name, column, ending="touchEnd"):
        session = self.page.context.new_cdp_session(self.page)
        (x, y), (to_x, to_y) = self.grip(name), self.place(column)
        path = [
            ("touchStart", x, y),
            ("touchMove", (x + to_x) / 2, y + 30),
            ("touchMove", to_x, to_y),
        ]
        for kind, x, y in path:
            session.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        session.send("Input.dispatchTouchEvent", {"type": ending, "touchPoints": []})
        session.detach()

    def key_in(self, move):
        self.page.keyboard.press(f"Shift+Digit{move.source + 1}")
        self.page.keyboard.press("0" if move.target is None else str(move.target + 1))

    def follow(self, position, count=None, by=None):
        """Plays a shortest win, or its first moves, and gives the position on the table."""
        for move in wish.solve(position).moves[:count]:
            if self.page.is_visible("#ending"):
                return wish.Position(
                    [[]] * 8, [13 if position.rules.deck == "full" else 10] * 4, position.rules
                )
            assert self.shows(position)
            (by or self.key_in)(move)
            position = position.play(move)
        return position
