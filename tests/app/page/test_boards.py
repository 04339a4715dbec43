"""The page opens a board in any form, pasted or from a file."""

import pytest

import wish
from samples import FIRST_WINNER

DEAL = wish.deal(FIRST_WINNER)
RUSSIAN = str(DEAL).replace("T", "10").translate(str.maketrans("AJQKCDHS", "ТВДКтбчп"))


@pytest.mark.parametrize("form", ["columns", "rows", "line", "json"])
def test_a_pasted_board_is_dealt(visit, form):
    start = wish.deal("966-short-king-run")
    position, tab = start.play(wish.solve(start).moves[0]), visit("24")
    tab.press("New")
    tab.page.fill("#name", f"Look at this one\n{position.to_text(form)}")
    tab.press("Deal")
    assert tab.shows(position)
    assert "king-run" in tab.page.url


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1251"])
def test_a_file_of_russian_cards_is_opened(visit, encoding):
    tab, data = visit("24"), f"Партия в пятницу\r\n{RUSSIAN}".encode(encoding)
    tab.page.set_input_files("#file", {"name": "b.txt", "mimeType": "text/plain", "buffer": data})
    tab.page.wait_for_url(lambda url: not url.endswith("#24"))
    assert tab.shows(DEAL)


def test_the_error_is_in_the_players_language_and_the_text_stays(visit):
    tab, typed = visit("24", locale="ru-RU"), RUSSIAN.replace("Тб", "<b>")
    tab.press("Новая")
    tab.page.fill("#name", typed)
    tab.page.click("form:has(#name) button")
    assert "(строка 2)" in tab.text("#name-error")
    assert tab.page.input_value("#name") == typed
    assert tab.shows(wish.deal(24))
