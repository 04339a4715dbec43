"""The ends of each argument's range, and the name by which a refusal calls it."""

import pytest

import wish
from samples import SHORT, endgame
from wish import BoardError, Card, IllegalMoveError, Move, Position, Rules, WishError

KING = Card.parse("KS")
EMPTY = [[]] * 8


def refusal(error, call, *arguments):
    with pytest.raises(error) as caught:
        call(*arguments)
    assert caught.type is error
    return str(caught.value)


@pytest.mark.parametrize(
    ("name", "low", "high", "error", "make"),
    [
        ("rank", 1, 13, BoardError, lambda n: Card(n, 0)),
        ("suit", 0, 3, BoardError, lambda n: Card(1, n)),
        ("source", 0, 7, IllegalMoveError, lambda n: Move(KING, n, None)),
        ("target", 0, 7, IllegalMoveError, lambda n: Move(KING, 1, n)),
        ("count", 1, 13, IllegalMoveError, lambda n: Move(KING, 0, 1, n)),
        ("a deal number", 1, 2**33 - 1, WishError, wish.deal),
    ],
)
def test_a_number_is_taken_to_each_end_of_its_range_and_no_further(name, low, high, error, make):
    assert make(low) != make(high)
    for number in (low - 1, high + 1):
        assert refusal(error, make, number) == f"{name} must be from {low} to {high}, not {number}"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([[52], *EMPTY[1:]],), "a card's number must be from 0 to 51, not 52"),
        ((EMPTY, (10, 10, 10, 11), SHORT), "a foundation must be from 0 to 10, not 11"),
    ],
)
def test_a_position_names_the_number_that_is_out_of_range(arguments, message):
    assert refusal(BoardError, Position, *arguments) == message


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Card.parse(37), "a card's name must be a string, not int"),
        (lambda: Move("KS", 0, 1), "card must be a Card, not str"),
        (lambda: wish.deal(1, "short"), "rules must be a Rules, not str"),
        (lambda: wish.deal(1).play(28), "a move must be a Move or a string, not int"),
        (lambda: wish.Game(24), "position must be a Position, not int"),
        (lambda: Position(24), "columns must be a sequence, not int"),
        (lambda: Position(["KS", *EMPTY[1:]]), "a column must be a sequence, not str"),
        (lambda: Position(EMPTY, {"C": 13}), "foundations must be a sequence, not dict"),
    ],
)
def test_a_wrong_type_names_its_argument(call, message):
    assert refusal(TypeError, call) == message


def test_the_shortest_run_is_written_with_its_count():
    (move,) = endgame("JS KS QS", rules=Rules(spaces="king-run")).legal_moves()
    assert str(move) == "12v2"
