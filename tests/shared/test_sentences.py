"""Each thing that the core can say, word for word, from a board that makes it say so."""

import pytest

import wish
from samples import SHORT, endgame
from wish import BoardError, Card, IllegalMoveError, Move, Position, Rules

RUNS, SHORT_RUNS = Rules(spaces="king-run"), Rules("short", "king-run")
NO_SPACES = Rules(spaces="none")
AS_A_GROUP = "with its run in suit moves as a group, to an empty column"
NOT_A_MOVE = "is not a move: write 37 for column 3 to column 7, or 3h for home"
KING = Card.parse("KS")


def board(columns, rules=None):
    return endgame(*columns.split("/"), rules=rules or Rules())


def refusal(call, *arguments, error=IllegalMoveError):
    with pytest.raises(error) as caught:
        call(*arguments)
    return str(caught.value)


@pytest.mark.parametrize(
    ("columns", "rules", "move", "message"),
    [
        ("KS", None, "1x", f"'1x' {NOT_A_MOVE}"),
        ("KS", None, "1hv10", f"'1hv10' {NOT_A_MOVE}"),
        ("KS", None, "1hx1", f"'1hx1' {NOT_A_MOVE}"),
        ("KS", None, "a1", f"'a1' {NOT_A_MOVE}"),
        ("KS", None, "0h", "there is no column 0: they run from 1 to 8"),
        ("KS", None, "19", "there is no column 9: they run from 1 to 8"),
        ("KS", None, "3h", "column 3 is empty"),
        ("KS", None, "11", "a card cannot move onto its own column"),
        ("//KS", None, "31v2", "cannot take 2 cards from column 3"),
        ("//KS QS", None, Move(KING, 2, None), "K♠ is not the exposed card of column 3"),
        (
            "KS QS JS",
            RUNS,
            Move(KING, 0, 1, 2),
            "K♠ is not the head of the last 2 cards of column 1",
        ),
        ("JS QS KS", None, "1h", "K♠ cannot go home before J♠"),
        ("KS QS/KD", None, "12", "Q♠ can only go on K♠"),
        ("QS KS/KD", None, "12", "K♠ can only go home or to an empty column"),
        ("9S TS/TD", SHORT, "12", "10♠ can only go home or to an empty column"),
        ("QS KS/KD", NO_SPACES, "12", "K♠ can only go home"),
        ("QS KS", NO_SPACES, "12", "an empty column takes nothing under these rules"),
        ("KD KS QS", None, "12", "an empty column takes only a king, not Q♠"),
        ("KS QS JS/KD", RUNS, "13v1", "an empty column takes only a king, not J♠"),
        ("KS KD QS", RUNS, "12", "an empty column takes only a king, not Q♠"),
        ("TS 9S", SHORT, "12", "an empty column takes only a ten, not 9♠"),
        ("KS", None, "12", "moving a whole column to an empty one changes nothing"),
        ("KD KS QS", None, "12v2", "only one card moves at a time"),
        ("KS QS JS", RUNS, "12v2", f"only a king {AS_A_GROUP}"),
        ("KD KS QS", RUNS, "1hv2", f"only a king {AS_A_GROUP}"),
        ("9S TS TD", SHORT_RUNS, "12v2", f"only a ten {AS_A_GROUP}"),
    ],
)
def test_each_illegal_move_gets_its_sentence(columns, rules, move, message):
    assert refusal(board(columns, rules).play, move) == message


@pytest.mark.parametrize(
    ("columns", "rules", "message"),
    [
        ("KS/QS", None, "K♠ cannot move now: it can only go home after Q♠"),
        ("QS KS", NO_SPACES, "K♠ cannot move now: it can only go home after Q♠"),
        ("JS KS QS", None, "Q♠ cannot move now: it can only go on K♠, or home after J♠"),
        (
            "QS KS/JH/QH/KH/JD/QD/KD/KC",
            None,
            "K♠ cannot move now: it can only go to an empty column, or home after Q♠",
        ),
        ("/KS", None, "column 1 is empty"),
    ],
)
def test_a_picked_card_that_cannot_move_says_why(columns, rules, message):
    assert refusal(board(columns, rules)._core.pick_typed, "1") == message


@pytest.mark.parametrize(
    ("card", "target", "count", "rules", "words"),
    [
        ("TS", None, 1, None, "10♠ home"),
        ("9S", 2, 1, None, "9♠ onto 10♠"),
        ("9S", 2, 1, SHORT, "9♠ onto 10♠"),
        ("TS", 2, 1, None, "10♠ to column 3"),
        ("TS", 2, 1, Rules(), "10♠ onto J♠"),
        ("TS", 2, 1, SHORT, "10♠ to empty column 3"),
        ("QS", 2, 1, None, "Q♠ onto K♠"),
        ("KS", 2, 1, None, "K♠ to empty column 3"),
        ("TS", 2, 2, SHORT_RUNS, "10♠ and its run (2 cards) to empty column 3"),
    ],
)
def test_each_kind_of_move_is_put_into_words(card, target, count, rules, words):
    assert Move(Card.parse(card), 0, target, count).describe(rules) == words


@pytest.mark.parametrize(
    ("columns", "rules", "lines"),
    [
        ("JS KS QS", None, ["No move exists: no exposed card can go home or to another column."]),
        (
            "JS KS QS/KD",
            None,
            [
                "Q♠ lies on both K♠ and J♠, so it can never move: "
                "it can only go onto K♠, or home after J♠."
            ],
        ),
        (
            "QS KS/KD",
            NO_SPACES,
            [
                "K♠ lies on Q♠, so it can never move: "
                "under these rules it can only go home, after Q♠."
            ],
        ),
        (
            "QH KS/QS KH/KD",
            NO_SPACES,
            [
                "These 2 cards wait on each other, so none of them can ever move:",
                "  K♠ can only go home after Q♠ (under K♥).",
                "  K♥ can only go home after Q♥ (under K♠).",
            ],
        ),
        (
            "JS KS QS/9S TS/9H TH KH/9D TD KD/9C TC KC/QH JH/QD JD/QC JC 8C",
            RUNS,
            [
                "These 8 cards wait on each other, so none of them can ever move:",
                "  Q♠ needs an empty column for the run of K♠, or to go home after 9♠ (under 10♠).",
                "  10♠ needs J♠ (under Q♠), or to go home after 9♠ (which it covers).",
                *(
                    f"  K{suit} needs an empty column, or to go home after 9{suit} "
                    "(which it covers)."
                    for suit in "♥♦♣"
                ),
                *(
                    f"  J{suit} needs Q{suit} (which it covers), or to go home after 9{suit} "
                    f"(under K{suit})."
                    for suit in "♥♦♣"
                ),
                "Each column holds one of them, so no column can be emptied.",
            ],
        ),
    ],
)
def test_each_kind_of_loss_is_put_into_words(columns, rules, lines):
    assert str(wish.explain(board(columns, rules))).splitlines() == lines


def test_a_loss_that_only_the_search_finds():
    lost = (wish.deal(number, SHORT) for number in range(1, 10_000))
    position = next(p for p in lost if (why := wish.explain(p)) and why.kind == "exhausted")
    best = wish.analyze(position).best_score
    words = f"Every line of play has been tried, and the best gets {best} of 40 cards home."
    assert str(wish.explain(position)) == words


@pytest.mark.parametrize(
    ("column", "faults"),
    [
        ("", "missing: 10♠"),
        ("TS TS", "doubled: 10♠"),
        ("9S JS", "missing: 10♠; doubled: 9♠; not in the short deck: J♠"),
    ],
)
def test_wrong_cards_are_named_in_the_error(column, faults):
    arguments = [column.split(), *[[]] * 7], (10, 10, 10, 9), SHORT
    assert refusal(Position, *arguments, error=BoardError) == f"not a short deck ({faults})"
