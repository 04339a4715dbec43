"""What Python adds to the core's reader, whose own tests are in Rust."""

import pickle

import pytest

import wish
from samples import FIRST_WINNER, every_rule_set, positions
from wish import BoardError, Card, Position

DEAL = wish.deal(FIRST_WINNER)


@every_rule_set
@pytest.mark.parametrize("form", ["columns", "rows", "line", "json"])
def test_each_form_is_read_back(rules, form):
    for position in positions(rules, 3):
        assert wish.parse(position.to_text(form)) == position


def test_options_fill_in_and_may_not_contradict():
    assert wish.parse(str(DEAL), spaces="none").rules == wish.Rules(spaces="none")
    with pytest.raises(BoardError, match="the cards are the full deck"):
        wish.parse(str(DEAL), deck="short")
    with pytest.raises(BoardError, match=r'says "Spaces: none", but "Spaces: king" was asked'):
        wish.parse(f"{DEAL}\nSpaces: none", spaces="king")


def test_an_error_names_the_line_in_either_language():
    with pytest.raises(BoardError) as caught:
        wish.parse(str(DEAL).replace("AD", "AX"))
    assert str(caught.value).startswith("unknown: 'AX' (line 2); missing: AD")
    assert "(строка 2)" in caught.value.describe("ru")


@pytest.mark.parametrize(
    ("text", "advice"), [("hard-7", "wish.deal"), (wish.Game(DEAL).dumps(), "Game.load")]
)
def test_a_name_or_a_save_is_sent_to_its_own_call(text, advice):
    with pytest.raises(BoardError, match=advice):
        wish.parse(text)


def test_a_stored_line_opens_though_it_could_be_rows():
    cards = DEAL.to_text("rows").split()
    rows = [cards[at : at + 8] for at in range(0, 64, 8)]
    position = Position(rows)
    old_line = "/".join(map(" ".join, rows)).encode()
    assert pickle.loads(b"cwish\nparse\n(V" + old_line + b"\ntR.") == position
    assert pickle.loads(pickle.dumps(position)) == position


@pytest.mark.parametrize("name", ["дама пик", "Queen of Spades", "Дп", "12s", "♠Q", "\U0001f0ad"])
def test_a_card_is_spelled_as_in_a_board(name):
    assert str(Card.parse(name)) == "QS"
    columns = [[name if str(it) == "QS" else str(it) for it in cards] for cards in DEAL.columns]
    assert Position(columns) == DEAL
