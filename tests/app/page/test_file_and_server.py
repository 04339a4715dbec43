"""`play --html` and `play --browser`."""

import http.client
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import wish
from browser import needs_chromium
from samples import FIRST_WINNER
from wish._app.page.serve import USUAL_PORT, PageServer


@contextmanager
def serving(*arguments, **environment):
    plain = {
        name: value
        for name, value in os.environ.items()
        if "DISPLAY" not in name and name != "BROWSER"
    }
    command = ["wish-solitaire", "play", "--browser", *arguments]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=plain | environment
    ) as process:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0], process
        finally:
            process.terminate()


def ask(address, method="GET", path="/", **headers):
    connection = http.client.HTTPConnection(address.split("/")[2], timeout=30)
    connection.request(method, path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.read()


def test_the_file_is_small_and_only_an_earlier_copy_is_replaced(run):
    for _ in range(2):
        run("play", "--html", "wish.html")
    assert Path("wish.html").stat().st_size < 450_000
    assert run("play", "--html", "-").stdout == Path("wish.html").read_text(encoding="utf-8")
    Path("notes.html").write_text("<p>mine")
    assert "was not replaced" in run("play", "--html", "notes.html", status=2).stderr
    assert Path("notes.html").read_text() == "<p>mine"
    assert "No such file" in run("play", "--html", "absent/wish.html", status=2).stderr
    assert "names a directory" in run("play", "--html", "new/", status=2).stderr


@needs_chromium
def test_the_file_opens_its_game_and_then_remembers_the_moves(run, visit):
    game = wish.Game(wish.deal(FIRST_WINNER))
    game.play("38")
    Path("game.json").write_text(
        game.dumps().replace('"turns"', '"name": "</script><!--", "auto": false, "turns"')
    )
    run("play", "game.json", "--html", "wish.html", "--lang", "ru")
    # A new player, since a script that sets up the storage can cut a `file:` tab off it.
    tab = visit(at=(address := Path("wish.html").resolve().as_uri()), is_new=True)
    assert (tab.shows(game.position), tab.page.get_attribute("html", "lang")) == (True, "ru")
    position = tab.follow(game.position, 2)
    assert visit(at=address, beside=tab).shows(position)


@needs_chromium
def test_the_policy_lets_no_other_script_run(browser, address):
    page = browser.new_page()
    page.goto(address)
    script = "Object.assign(document.createElement('script'), {text: 'window.ran = 1'})"
    page.evaluate(f"document.head.append({script})")
    assert page.evaluate("window.ran") is None


# One test, because all of it needs the usual port to itself.
@needs_chromium
def test_play_browser_serves_the_game_and_opens_its_address(visit):
    Path("browser.py").write_text("import sys; print('opened', sys.argv[1])")
    browser = f"'{sys.executable}' browser.py %s"
    with serving("hard-7", BROWSER=browser) as (address, process):
        assert process.stdout.readline() == f"opened {address}\n"
        tab = visit(at=address)
        position = tab.follow(wish.deal("hard-7"), 3)
        assert ask(address, path="/../etc/passwd")[0] == ask(address, path="/engine.wasm")[0] == 404
        assert ask(address, "POST")[0] == ask(address, "PUT")[0] == 501
        for host in ("localhost", "LocalHost:24517", "127.0.0.1"):
            assert ask(address, Host=host) == (200, ask(address)[1])
        status, body = ask(address, Host="elsewhere.example")
        assert (status, b"wish" in body) == (421, False)
        with serving() as (second, process):
            assert second != address
            assert f"The usual port, {USUAL_PORT}, is in use" in process.stdout.readline()
    with serving() as (again, _):
        assert again == address
        assert visit(at=address, beside=tab).shows(position)


def test_the_server_listens_on_the_loopback_address_alone():

    with PageServer("", 0) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


def test_the_view_draws_only_what_it_is_handed():
    scripts = (Path(wish.__file__).parent / "_app" / "page" / "scripts" / "view").glob("*.js")
    source = "".join(script.read_text(encoding="utf-8") for script in scripts)
    assert set(re.findall(r'} from "\.\./(.*)";', source)) == {"embedded.js", "words.js"}
