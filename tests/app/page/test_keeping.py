"""Nothing is lost: reloads, tabs, bad storage, and saves both ways."""

import json
from pathlib import Path

import pytest

import wish
from browser import needs_chromium
from records import FILL
from samples import FIRST_WINNER
from saves import GAME, ODD_SAVES, noted

pytestmark = needs_chromium
FROZEN = Path(__file__).parents[2] / "frozen"
WINNER = wish.deal(FIRST_WINNER)
WISH = '<img src=x onerror="alert(1)"> a pony'
STOP_CLOCK = "window.setInterval = () => 0"


def stored(tab):
    return tab.page.evaluate("({...localStorage})")


def saved_text(tab):
    with tab.page.expect_download() as download:
        tab.menu("Save to a file")
    return Path(download.value.path()).read_text()


def test_the_game_settings_and_statistics_survive_a_reload_and_a_closed_tab(visit):
    tab = visit("835-short")
    tab.follow(wish.deal("835-short"))
    tab.press("New game")
    tab.press("Coach")
    position = tab.follow(wish.deal(tab.text("#deal-name")), 4)
    tab.press("Undo")
    tab.reload()
    tab.press("Redo")
    assert tab.shows(position)
    tab.page.close()
    tab = visit(beside=tab)
    assert tab.shows(position)
    assert tab.badges()
    tab.menu("Statistics")
    assert [row.split()[:3] for row in tab.text("#tallies").splitlines()[:2]] == [
        ["Easy", "1", "0"],
        ["Medium", "1", "1"],
    ]


def test_a_move_is_kept_though_the_tab_closes_before_its_frame(visit):
    no_frame = "window.requestAnimationFrame = () => 0"
    tab = visit(FIRST_WINNER, reduced_motion="no-preference", script=no_frame)
    tab.page.keyboard.press("3")
    tab.page.close()
    assert visit(beside=tab).shows(WINNER.play("38"))


def test_two_tabs_on_one_game_follow_each_other(visit):
    first = visit(FIRST_WINNER)
    second = visit(FIRST_WINNER, beside=first)
    position = first.follow(WINNER, 3)
    second.page.wait_for_selector("#moves:text-is('3 moves')")
    position = second.follow(position, 4)
    first.page.wait_for_selector("#moves:text-is('7 moves')")
    assert first.shows(position)


def test_tabs_that_move_at_once_both_keep_their_game(visit):
    first = visit(FIRST_WINNER)
    position = first.follow(WINNER, 3)
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    second = visit(FIRST_WINNER, beside=first, script=deaf)
    ahead = first.follow(position, 9)
    second.page.wait_for_function(
        "() => Object.values(localStorage).some(it => JSON.parse(it).save?.turns.length === 12)"
    )
    behind = second.follow(position, 1)
    for tab, expected in ((first, ahead), (second, behind)):
        tab.reload()
        assert tab.shows(expected)


def test_a_game_left_for_another_can_be_taken_up_again(visit):
    tab = visit(FIRST_WINNER)
    position = tab.follow(WINNER, 5)
    tab.press("New")
    tab.press("hard")
    tab.press("New")
    # Playwright answers no to a question.
    tab.press(f"Delete {FIRST_WINNER}, 5 moves")
    tab.press(f"{FIRST_WINNER}, 5 moves")
    assert tab.shows(position)
    tab.page.go_back()
    tab.page.wait_for_selector("#deal-name:has-text('hard-')")
    tab.page.go_back()
    tab.page.wait_for_selector("#moves:text-is('5 moves')")
    assert tab.shows(position)


def test_a_game_opened_part_way_sets_no_record(visit):
    tab, game = visit("24"), wish.Game(WINNER)
    for move in wish.solve(WINNER).moves[:-1]:
        game.play(move)
    tab.open_file("game.json", game.dumps())
    tab.page.wait_for_selector("#moves:text-is('72 moves')")
    tab.page.keyboard.press("0")
    assert "You won" in tab.text()
    tab.menu("Statistics")
    assert tab.text("#tallies").split()[-5:] == ["Expert", "1", "1", "0", "–"]


def test_the_wish_is_shown_at_the_end_as_text_and_never_leaves(visit):
    tab = visit("835-short")
    tab.page.locator("#offers button").first.click()
    tab.page.fill("#wish-text", WISH)
    # As a phone's keyboard is put away.
    tab.page.mouse.click(5, 5)
    position = tab.follow(wish.deal("835-short"), 2)
    tab.reload()
    tab.menu("Link to this deal")
    assert tab.page.input_value("#link") == tab.page.url
    assert tab.page.url.endswith(".html#835-short")
    tab.press("Close")
    assert "pony" not in saved_text(tab) + tab.text("#app")
    tab.follow(position)
    assert tab.text("#ending-wish") == WISH


def test_python_and_the_page_open_each_others_saves(visit, run):
    start = wish.deal("21884-short-king-run")
    moves = list(map(str, wish.solve(start).moves))
    count = next(at for at, move in enumerate(moves) if "v" in move) + 2
    run("play", "21884-short-king-run", stdin="\n".join([*moves[:count], "undo", "save game.json"]))
    game, tab = wish.Game.load("game.json"), visit("24")
    tab.open_file("game.json", Path("game.json").read_text())
    tab.page.wait_for_url("**#21884-short-king-run")
    assert tab.shows(game.position)
    tab.press("Redo")
    game.redo()
    Path("back.json").write_text(saved_text(tab))
    assert wish.Game.load("back.json").history == game.history
    assert f"deal 21884-short-king-run, {count} moves played" in run("play", "back.json").stdout


def test_a_released_save_and_released_storage_open(visit):
    tab, game = visit("24"), wish.Game.load(FROZEN / "save-format-1.json")
    tab.open_file("old.json", (FROZEN / "save-format-1.json").read_text())
    tab.page.wait_for_selector("#message:has-text('Your game goes on')")
    assert tab.shows(game.position)
    items = (FROZEN / "page-storage-1.json").read_text(encoding="utf-8")
    fill = "([key, value]) => localStorage[key] = JSON.stringify(value)"
    tab = visit(script=f"Object.entries({items}).forEach({fill}); {STOP_CLOCK}")
    assert tab.shows(WINNER.play("38").play("37"))
    assert tab.page.get_attribute("html", "lang") == "ru"
    assert tab.text("#clock") == "1:15"
    tab.page.click("#wish-button")
    assert tab.page.input_value("#wish-text") == "снег"
    tab.press("Закрыть")
    tab.press("Меню")
    tab.press("Статистика")
    assert tab.text("#tallies").split()[:5] == ["Лёгкий", "3", "2", "0", "4:10"]


def damaged(**changes):
    return json.dumps({**json.loads(wish.Game(WINNER).dumps()), **changes})


def test_a_bad_file_or_address_leaves_the_game_alone(visit):
    tab = visit(FIRST_WINNER)
    position = tab.follow(WINNER, 2)
    files = {
        "": "the input is empty",
        '{"oops': "opened: broken JSON at character 6",
        "null": "or a whole board",
        damaged(format=2): "format 2 is newer",
        damaged(
            turns=[["38"], ["15"]]
        ): 'turn 2 of "turns" has an illegal move: 6♠ can only go on 7♠',
        damaged(redo=[["<b>"]]): "“<b>” is not a move",
        damaged(turns=[["3"]]): "“3” is not a move",
        damaged(rules={"deck": "short", "spaces": "king"}): "its rules or its cards are damaged",
        damaged(start=None): '"start" must be an object',
    }
    for number, (text, cause) in enumerate(files.items()):
        tab.open_file(f"<i>{number}", text)
        tab.page.wait_for_selector(f"#message:has-text('<i>{number}')")
        assert cause in tab.text()
    for name, cause in {
        "hard-": "not a whole name",
        "%ff": "not a deal's name",
        "AS/KS": "or a whole board",
    }.items():
        tab.page.evaluate("(name) => location.hash = name", name)
        tab.page.wait_for_selector(f'#message:has-text("{cause}")')
        assert tab.page.url.endswith(f"#{FIRST_WINNER}")
    assert tab.shows(position)
    other = visit("0", beside=tab)
    assert (other.shows(position), "from 1 to 8589934591" in other.text()) == (True, True)


def test_a_false_name_in_a_save_is_not_shown(visit):
    tab = visit("24")
    tab.open_file("game.json", damaged(name="hard-7"))
    tab.page.wait_for_selector("#deal-name:text-is('your board')")
    tab.reload()
    assert tab.shows(WINNER)


BLOCK = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); },
})"""


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (BLOCK, "stores nothing"),
        (FILL, "storage is full"),
        *[
            (f"localStorage['wish-solitaire.{key}'] = {value!r}", "was damaged")
            for key, value in [
                ("settings", "{"),
                ("statistics", '{"format": 1, "easy": 7}'),
                ("results", '{"format": 1, "results": [{}]}'),
                ("game.x", '{"format": 1, "save": {"turns": [], "redo": []}}'),
            ]
        ],
    ],
    ids=["blocked", "full", "settings", "statistics", "results", "game"],
)
def test_with_bad_storage_the_game_plays_and_says_so(visit, script, message):
    tab = visit(FIRST_WINNER, script=script)
    tab.press("Coach")
    assert tab.shows(tab.follow(WINNER, 3))
    assert message in tab.text("#trouble")
    assert tab.badges()
    if "damaged" in message:
        assert any(key.startswith("wish-solitaire.damaged.") for key in stored(tab))


def test_what_a_newer_page_stored_is_never_replaced(visit):
    newer = '{"format": 2, "coach": "gentle"}'
    tab = visit("24", script=f"localStorage['wish-solitaire.settings'] = {newer!r}")
    tab.press("Coach")
    assert "newer version" in tab.text("#trouble")
    assert stored(tab)["wish-solitaire.settings"] == newer


def test_the_chosen_level_is_that_of_the_next_game(visit):
    tab = visit("24")
    tab.press("New")
    tab.press("hard")
    tab.page.evaluate("location.hash = 1")
    tab.press("Deal one that can be won")
    assert tab.text("#deal-name").startswith("hard-")


def test_a_wish_follows_the_player_to_another_deal_and_to_the_shortest_win(visit):
    tab = visit("easy-1")
    tab.page.click("#wish-button")
    tab.page.fill("#wish-text", "snow")
    tab.press("Done")
    tab.press("New")
    tab.press("easy")
    tab.menu("Shortest win")
    tab.page.keyboard.press("End")
    tab.press("Play from here")
    assert tab.text("#ending-wish") == "snow"


def test_full_storage_that_has_room_again_keeps_the_later_moves(visit):
    tab = visit(FIRST_WINNER)
    tab.page.evaluate(FILL)
    tab.press("Coach")
    position = tab.follow(WINNER, 2)
    tab.page.evaluate("for (let key = 0; key < 999; key++) localStorage.removeItem(key)")
    position = tab.follow(position, 3)
    tab.press("New")
    tab.press("easy")
    tab.press("New")
    tab.press(f"{FIRST_WINNER}, 5 moves")
    assert tab.shows(position)


def test_the_page_opens_every_save_that_python_opens(visit):
    tab = visit("24")
    for name, text in ODD_SAVES.items():
        tab.page.evaluate("location.hash = 24")
        tab.page.wait_for_selector("#deal-name:text-is('#24')")
        tab.open_file("game.json", text)
        tab.page.wait_for_selector("#deal-name:text-is('your board')")
        assert tab.shows(GAME.position), name
    assert saved_text(tab) == wish.Game.loads(noted(auto=False)).dumps()


def test_a_saves_level_is_kept_and_is_what_new_deals(visit):
    tab = visit("24")
    tab.open_file("game.json", noted(level="expert"))
    tab.page.wait_for_selector("#deal-name:text-is('your board')")
    assert json.loads(saved_text(tab))["level"] == "expert"
    tab.follow(GAME.position)
    tab.press("New game")
    assert tab.text("#deal-name").startswith("expert-")


def test_a_kept_game_of_a_newer_save_format_is_left_alone(visit):
    value = json.dumps({"format": 1, "save": json.loads(noted(format=2))})
    tab = visit("24", script=f"localStorage['wish-solitaire.game.x'] = {value!r}")
    assert "A newer version" in tab.text("#trouble")
    assert [key for key in stored(tab) if key.endswith("game.x")] == ["wish-solitaire.game.x"]
