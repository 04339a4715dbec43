"""The moves that `solve` lists are worded under the board's own rules."""

import pytest

from samples import SHORT, endgame


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (endgame("9S TS", rules=SHORT), "10♠ to empty column 2"),
        (endgame("9S TS", "KS QS JS"), "10♠ onto J♠"),
    ],
    ids=["short", "full"],
)
def test_a_ten_is_said_to_go_where_its_deck_lets_it(run, position, words):
    assert f"  1. 12    {words}\n" in run("solve", position.to_text("line")).stdout
