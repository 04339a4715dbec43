"""Every screen fits, and nobody is left out."""

import io
import re
from itertools import pairwise

import pytest
from PIL import Image

import wish
from browser import PHONE, needs_chromium
from samples import FIRST_WINNER, first_trap, stuck_game

pytestmark = needs_chromium

LONGEST = "4C 5C 2D 2H 7D 9C KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"
REST = [card for card in str(wish.deal(1)).split() if card not in LONGEST]
TALL = wish.Position([LONGEST.split(), *(REST[at::7] for at in range(7))]).to_text("line")


def boxes_of(tab, selector):
    script = "all => all.map(it => it.getBoundingClientRect().toJSON())"
    return tab.page.locator(selector).evaluate_all(script)


@pytest.mark.parametrize(
    "size",
    [(360, 640), (640, 360), (412, 915), (844, 390), (768, 1024), (1280, 720), (2560, 1440)],
    ids=str,
)
def test_the_longest_column_fits_and_can_be_read(visit, size):
    tab = visit(TALL, size=size, locale="ru")
    # This board is lost, and the proof of that borrows room from the table.
    tab.page.dispatch_event("#dismiss", "click")
    tab.await_frame()
    table = tab.page.locator("#table").bounding_box()
    boxes = sorted(boxes_of(tab, '.card[data-place="1"]'), key=lambda box: box["y"])
    assert len(boxes) == len(LONGEST.split())
    assert boxes[-1]["y"] + boxes[-1]["height"] <= table["y"] + table["height"] <= size[1]
    assert boxes[0]["width"] >= 38
    assert (boxes[-1]["y"] - boxes[0]["y"]) / 18 >= 0.28 * boxes[0]["width"]
    for box in boxes_of(tab, "#app button:visible, .card:visible"):
        assert 0 <= box["x"] <= box["x"] + box["width"] <= size[0]
        assert 0 <= box["y"] <= box["y"] + box["height"] <= size[1]


@pytest.mark.parametrize(
    ("theme", "language", "size"),
    [("light", "en", (1280, 800)), ("dark", "ru", (360, 640))],
)
def test_axe_finds_nothing(visit, theme, language, size):
    from axe_playwright_python.sync_playwright import Axe

    tab = visit("835-short", color_scheme=theme, locale=language, size=size)

    def audit(*actions):
        for action in actions:
            tab.page.locator(f"[data-action={action}]:visible").last.click()
        found = Axe().run(tab.page)
        assert not found.violations_count, found.generate_report()

    audit("coach", "hint")
    for dialog in ("help", "link", "statistics", "stacking"):
        audit("menu", dialog)
        tab.page.keyboard.press("Escape")
    for dialog in ("menu", "new", "wish"):
        audit(dialog)
        tab.page.keyboard.press("Escape")
    tab.page.click("[data-action=new]")
    tab.page.click("[data-action=entry]")
    tab.page.click("#keypad button")
    audit()
    tab.page.keyboard.press("Escape")
    audit("menu", "help", "lesson")
    tab.page.keyboard.press("Escape")
    tab.follow(wish.deal("835-short"))
    audit()
    audit("menu", "review", "next")
    tab.page.evaluate("location.hash = 1")
    tab.page.wait_for_selector("[data-mark=stuck]")
    audit()


def test_a_screen_reader_is_told_the_table_and_each_move(visit):
    tab = visit(FIRST_WINNER)
    tab.press("Coach")
    column = tab.page.get_by_role("button", name=re.compile("^Column 3: 3 of diamonds"))
    assert "Under it: 9 of clubs, 10 of diamonds," in column.get_attribute("aria-label")
    assert "onto 4 of diamonds wins, in 72 moves more" in column.get_attribute("aria-label")
    # As a screen reader presses it: with no pointer.
    column.dispatch_event("click")
    assert (tab.heard(), tab.text()) == ("3 of diamonds onto 4 of diamonds.", "")


def test_spoken_russian_declines_the_cards(visit):
    tab = visit("easy-1", locale="ru")
    tab.page.keyboard.press("3")
    assert tab.heard() == (
        "У этой карты пока нет хода. шестёрка червей из столбца 3 "
        "ходит на семёрку червей (столбец 3) или на фундамент после пятёрки червей (столбец 2)."
    )
    tab.page.click("[data-action=language]")
    assert "goes onto 7 of hearts" in tab.heard()
    proof = visit("137129479", locale="ru").heard()
    assert "десятка червей ждёт валета червей (под шестёркой бубен) или, " in proof


@pytest.mark.parametrize("size", [(568, 320), (640, 300), (740, 280)], ids=str)
def test_a_review_fits_a_phone_on_its_side(visit, size):
    tab = visit("easy-1", size=size, locale="ru")
    tab.drag("AC", 3)
    tab.press("Меню")
    tab.press("Разбор")
    parts = ["#message p >> nth=1", "#offers button", "#steps", "#review .row"]
    boxes = [tab.page.locator(part).bounding_box() for part in parts]
    edges = [edge for box in boxes for edge in (box["y"], box["y"] + box["height"])]
    assert [0, *edges, size[1]] == sorted([0, *edges, size[1]])


def test_the_proof_of_a_loss_covers_no_card(visit):
    tab = visit("137129479", size=(360, 560), locale="ru")
    tab.await_frame()
    boxes = [card.bounding_box() for card in tab.page.locator("[data-card]").all()]
    top = tab.page.locator("#answer").bounding_box()["y"]
    assert max(box["y"] + box["height"] for box in boxes) <= top
    assert tab.marked("stuck") == {"TH", "6D"}


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_proof_in_a_review_keeps_the_cards_legible_and_still_on_a_small_phone(visit, language):
    tab = visit("easy-7", size=(320, 568), locale=language)
    game = stuck_game(wish.deal("easy-7"))
    tab.play(game.history)
    tab.page.dispatch_event("[data-action=review]", "click")
    tab.play([first_trap(wish.deal("easy-7"))[2]])
    tab.await_frame()
    assert tab.marked("stuck")
    box = tab.card("3D").bounding_box()
    assert box["width"] >= 30
    tab.page.mouse.click(*tab.grip("3D"))
    tab.await_frame()
    assert tab.card("3D").bounding_box() == box
    note, room = (tab.page.locator(it).last.bounding_box() for it in ("#message p", "#message"))
    assert room["y"] <= note["y"] <= room["y"] + room["height"] - note["height"] + 1


def test_the_browsers_language_is_used_until_the_player_switches(visit):
    tab = visit("1", locale="ru-RU")
    assert (tab.page.get_attribute("html", "lang"), tab.card("JD").text_content()) == ("ru", "В")
    tab.page.keyboard.press("2")
    assert tab.text("#moves") == "1 ход"
    assert tab.heard().startswith("девятка треф на десятку треф.")
    tab.page.click("[data-action=language]")
    assert tab.heard().startswith("9 of clubs onto 10 of clubs.")
    tab.reload()
    assert (tab.page.get_attribute("html", "lang"), tab.card("JD").text_content()) == ("en", "J")
    assert visit(locale="de").page.get_attribute("html", "lang") == "en"


@pytest.mark.parametrize(("motion", "glides"), [("reduce", False), ("no-preference", True)])
def test_cards_glide_unless_motion_is_reduced(visit, motion, glides):
    tab = visit("1", reduced_motion=motion)
    script = """async () => {
      await document.querySelectorAll(".column")[1].click();
      return document.querySelector("[data-card='9C']").getAnimations().length > 0;
    }"""
    assert tab.page.evaluate(script) == glides


def test_the_timer_and_the_statistics_can_be_hidden(visit):
    tab = visit("1")
    assert tab.page.is_visible("#clock")
    tab.press("Menu")
    for label in ("Show the timer", "Show statistics"):
        tab.page.get_by_label(label).uncheck()
    assert not tab.page.is_visible("#clock")
    assert tab.page.locator("[data-action=statistics]:visible").count() == 0


def test_the_cards_change_language_with_the_page(visit):
    tab = visit("easy-7")
    assert tab.card("QS").text_content() == "Q"
    tab.press("RU: по-русски")
    assert tab.card("QS").text_content() == "Д"


def pixels(tab, box):
    return Image.open(io.BytesIO(tab.page.screenshot(clip=box))).convert("RGB")


def test_a_tall_phone_has_the_cards_near_the_thumb_and_no_sliver_of_a_picture(visit):
    tab = visit("easy-7", **{**PHONE, "size": (390, 844)})
    columns = wish.deal("easy-7").columns
    assert min(tab.grip(column[-1])[1] for column in columns) > 844 / 2
    for column in columns[:2]:
        for card, cover in pairwise(column):
            box, edge = tab.card(card).bounding_box(), tab.grip(cover)[1] - 10
            below = box["y"] + 0.66 * box["width"]
            strip = {"x": box["x"] + 5, "y": below, "width": box["width"] - 10}
            darkest = pixels(tab, {**strip, "height": edge - below}).convert("L").getextrema()[0]
            assert darkest > 220, card


def underlined(tab):
    """The columns with a blue line under their number."""
    boxes = [it.bounding_box() for it in tab.page.locator(".column").all()]
    spots = [{"x": it["x"] + 0.3 * it["width"], "y": it["y"] + 14} for it in boxes]
    strips = [pixels(tab, {**it, "width": 1, "height": 10}) for it in spots]
    return [column for column, it in enumerate(strips) if it.getextrema()[2][1] > 200]


def test_the_first_column_is_underlined_too(visit):
    tab = visit("3S AS/2S 4S/5S 6S 7S 8S 9S TS JS QS KS///// Foundations: H-K C-K D-K S-0")
    assert underlined(tab) == []
    tab.page.keyboard.press("1")
    assert underlined(tab) == [0]


def test_the_last_move_is_marked(visit):
    tab, start = visit("easy-7"), wish.deal("easy-7")
    assert not tab.marked("last")
    tab.follow(start, 2)
    for move in reversed(wish.solve(start).moves[:2]):
        assert tab.marked("last") == {str(move.card)}
        assert underlined(tab) == [move.source]
        box = tab.card(move.card).bounding_box()
        beside = pixels(tab, {"x": box["x"] - 3, "y": box["y"] + 50, "width": 1, "height": 1})
        assert beside.getpixel((0, 0))[2] > 200
        tab.press("Undo")
    assert not tab.marked("last")


@pytest.mark.parametrize(("device", "has_keys"), [(PHONE, False), ({}, True)])
def test_the_keys_are_explained_only_where_there_are_some(visit, device, has_keys):
    tab = visit("easy-7", **device)
    tab.menu("How to play")
    assert ("With Shift" in tab.text("#help-dialog")) == has_keys


def test_the_welcome_covers_no_card_on_the_smallest_phone(visit):
    tab = visit("medium-20260928", is_new=True, locale="ru", **{**PHONE, "size": (320, 568)})
    tab.settle()
    top = tab.page.locator("#answer").bounding_box()["y"]
    assert max(box["bottom"] for box in boxes_of(tab, "[data-card]")) <= top


def test_a_proof_leaves_the_foundations_in_their_place_on_the_smallest_phone(visit):
    tab = visit("easy-7", locale="ru", **{**PHONE, "size": (320, 568)})
    tab.play(stuck_game(wish.deal("easy-7")).history)
    tab.settle()
    before = boxes_of(tab, "#home")[0]
    tab.press("Почему?")
    tab.settle()
    after = boxes_of(tab, "#home")[0]
    assert tab.marked("stuck")
    assert (after["x"], after["width"]) == (before["x"], before["width"])


def colour_at(tab, selector, x=4, y=12):
    box = tab.page.locator(selector).first.bounding_box()
    spot = {"x": box["x"] + x, "y": box["y"] + y, "width": 1, "height": 1}
    return pixels(tab, spot).getpixel((0, 0))


def test_the_theme_follows_the_device_with_nothing_that_ios_16_lacks(visit):
    tab = visit("easy-7")
    assert not re.search(r"light-dark\(|color-mix\(|&[ :.]", tab.page.inner_html("style"))
    assert min(colour_at(tab, "header")) > 200
    tab.page.emulate_media(color_scheme="dark")
    tab.page.wait_for_selector("[data-theme=dark]", state="attached")
    assert max(colour_at(tab, "header")) < 50
    tab.reload()
    assert max(colour_at(tab, "header")) < 50


def test_the_cards_keep_their_edges_when_the_browser_forces_dark_mode(visit):
    tab = visit("easy-7", **PHONE)
    session = tab.page.context.new_cdp_session(tab.page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    tab.settle()
    box = tab.card(wish.deal("easy-7").columns[0][2]).bounding_box()
    strip = pixels(tab, {"x": box["x"] + 8, "y": box["y"] - 1, "width": 1, "height": 4})
    darkest, lightest = strip.convert("L").getextrema()
    assert lightest - darkest > 50


def test_the_page_needs_nothing_that_firefox_115_lacks(visit):
    lacking = "delete String.prototype.toWellFormed; for (const it in Element.prototype)"
    lacking += " if (it.startsWith('aria')) delete Element.prototype[it]"
    tab = visit("easy-7", script=lacking)
    tab.press("Coach")
    assert tab.page.get_by_role("button", name="Coach", pressed=True).count() == 1
    assert tab.page.get_by_role("button", name=re.compile("^Column")).count() == 8
    assert ":has(" not in tab.page.inner_html("style")


def test_the_win_and_the_entry_of_a_table_fit_the_smallest_phone(visit):
    tab = visit("835-short", locale="ru", **{**PHONE, "size": (320, 568)})
    tab.follow(wish.deal("835-short"))
    tab.settle()
    top = tab.page.locator("#answer").bounding_box()["y"]
    assert max(box["bottom"] for box in boxes_of(tab, "[data-card]")) <= top
    tab.page.evaluate("location.hash = 'easy-7'")
    tab.press("Новая")
    tab.page.click("[data-action=entry]")
    assert tab.page.eval_on_selector("#entered", "it => it.scrollHeight <= it.clientHeight")
    assert min(box["height"] for box in boxes_of(tab, "#keypad button")) > 32


def test_a_browser_older_than_ios_16_4_is_told_so(browser, address):
    page = browser.new_page()
    page.add_init_script("delete window.DecompressionStream")
    with page.expect_event("pageerror"):
        page.goto(address)
    assert ("iOS 16.4" in page.inner_text("body"), page.is_visible("#app")) == (True, False)
    page.close()


def test_forced_colours_keep_the_coach_the_last_move_and_the_foundations(visit):
    tab, start = visit("easy-7", forced_colors="active"), wish.deal("easy-7")
    off = colour_at(tab, "#tools [data-action=coach]")
    tab.press("Coach")
    assert colour_at(tab, "#tools [data-action=coach]") != off
    tab.follow(start, 2)
    assert colour_at(tab, "[data-mark=last]", -3, 50)[2] > 200 > colour_at(tab, "#table")[2]
    assert colour_at(tab, ".slot >> nth=2", 6, 6) != colour_at(tab, ".slot >> nth=2", -6, 6)


def test_the_header_has_the_levels_word(visit):
    assert visit("hard-7", locale="ru").text("#facts p").startswith("трудный · 0 ходов")


@pytest.mark.parametrize("size", [(320, 568), (900, 600), (1100, 700)])
def test_no_russian_text_is_cut_off_at_the_side(visit, size):
    tab = visit("easy-7", size=size, locale="ru-RU")
    cut_off = """() => [...document.querySelectorAll("h1, dialog[open], dialog[open] > div")]
      .filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.outerHTML.slice(0, 40))"""
    for action in "statistics", "new", "entry", "menu", "help":
        tab.page.evaluate(f"dispatchEvent(new CustomEvent('action', {{detail: '{action}'}}))")
        assert tab.page.evaluate(cut_off) == [], action
