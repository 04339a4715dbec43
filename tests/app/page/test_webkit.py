"""A whole game in WebKit, the engine of every iPhone."""

import os
import shutil
import subprocess
import sys

import pytest

import wish

DRIVER = shutil.which("WebKitWebDriver")
pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not (DRIVER or os.environ.get("CI")),
    reason="needs WebKitGTK: apt-get install webkit2gtk-driver xvfb",
)
PLACES = """return Object.fromEntries(
  [...document.querySelectorAll("[data-card]")].map((it) => [it.dataset.card, it.dataset.place]))"""


@pytest.fixture
def webkit(monkeypatch):
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            monkeypatch.setenv("DISPLAY", f":{screen.stdout.readline().strip()}")
            monkeypatch.setenv("SE_OFFLINE", "true")
            with WebKitGTK(WebKitGTKOptions(), WebKitGTKService(DRIVER)) as driver:
                driver.implicitly_wait(30)
                yield driver
        finally:
            screen.terminate()


@pytest.mark.filterwarnings("ignore::DeprecationWarning:selenium")
def test_the_lesson_and_a_whole_game_by_clicks_drags_and_keys(webkit, address):
    from selenium.webdriver import ActionChains

    def find(selector):
        return webkit.find_element("css selector", selector)

    def act():
        return ActionChains(webkit, duration=20)

    def at_rest(card):
        while webkit.execute_script("return document.getAnimations().length"):
            pass
        return find(f'[data-card="{card}"]')

    webkit.get(address)
    find("[data-card=AD][data-mark=hint]")
    at_rest("AD").click()
    find('[data-card="8D"][data-mark=hint]')
    at_rest("8D")
    find("#offers button").click()
    webkit.execute_script("location.hash = '835-short'")
    game = wish.Game(wish.deal("835-short"))
    game.autoplay()
    webkit.refresh()
    turn = 0
    while move := game.hint():
        card = at_rest(move.card)
        columns = enumerate(game.position.columns, 1)
        places = webkit.execute_script(PLACES).items()
        assert {it: place for it, place in places if place != "home"} == {
            str(it): str(number) for number, column in columns for it in column
        }
        if turn % 3 == 0 and (target := game.position.columns[move.target]):
            act().drag_and_drop(card, at_rest(target[-1])).perform()
        elif turn % 3 == 1:
            act().click(card).perform()
        else:
            act().send_keys(str(move.source + 1)).perform()
        game.play(move)
        game.autoplay()
        if (turn := turn + 1) == 5:
            find("[data-action=language]").click()
            webkit.refresh()
    find("#ending:not([hidden])")
    assert f"Вы выиграли за {turn} " in find("#message").text
