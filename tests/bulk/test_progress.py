"""The bar of `progress=True`, and an explanation, in a real notebook."""

from unittest.mock import Mock

import nbformat
from nbclient import NotebookClient

from wish._shared.progress import ProgressBar, _line

SURVEY = """
import wish, wish._shared.progress
wish._shared.progress._DELAY_SECONDS = 0
found = wish.survey(range(1, 60_000_001), threads=1, progress=True)
"""


def test_a_notebook_keeps_an_explanations_sentence_and_nothing_of_the_bar():
    cells = map(nbformat.v4.new_code_cell, [SURVEY, "wish.explain(wish.deal(24))"])
    notebook, drawn = nbformat.v4.new_notebook(cells=list(cells)), []

    class Watched(NotebookClient):
        def process_message(self, message, *arguments):
            if message["msg_type"] == "update_display_data":
                drawn.append(message["content"]["data"]["text/plain"])
            return super().process_message(message, *arguments)

    Watched(notebook, kernel_name="python3").execute()
    assert any("deals/s" in line and "%" in line for line in drawn)
    (bar,), (why,) = (cell.outputs for cell in notebook.cells)
    assert bar.data == {"text/plain": ""}
    assert why.data["text/plain"].startswith("8♣ lies on both 9♣ and 2♣")


def test_the_time_left_is_in_hours_minutes_and_seconds():
    assert _line(1801, 7204, 1.0) == "[#####---------------] 25% 1 deals/s 1:30:03 left"


def test_the_bar_is_drawn_ten_times_a_second(monkeypatch):
    clock, drawn = iter(range(3001)), []
    monkeypatch.setattr("wish._shared.progress.time", Mock(monotonic=lambda: next(clock) / 1000))
    monkeypatch.setattr(ProgressBar, "_draw", lambda bar, line: drawn.append(line))
    bar = ProgressBar()
    for done in range(3000):
        bar.update(done, None)
    assert 26 <= len(drawn) <= 28
