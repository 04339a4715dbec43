"""Cards, moves, rules and positions."""

import copy
import pickle
import random
import re
import subprocess
import sys

import pytest

import wish
from brute_force import legal_steps, table_of
from samples import FIRST_WINNER, SHORT, endgame, every_rule_set, positions, scattered
from wish import BoardError, Card, IllegalMoveError, Move, Position, Rules, Suit, WishError

RUNS = Rules(spaces="king-run")


def one_of_each():
    winner = wish.deal(FIRST_WINNER)
    return [
        Rules("short", "none"),
        Card(10, Suit.DIAMONDS),
        Move(Card(13, Suit.SPADES), 2, 1, 4),
        winner.play("38"),
        wish.solve(endgame("QS KS", "KD")),
        wish.solve(wish.deal(1)),
        wish.survey(range(1, 2000), SHORT),
        wish.Outcome(3, 0.5, 52, "easy"),
        wish.analyze(endgame("QS KS", "KD")),
        wish.explain(endgame("QS KS", rules=Rules(spaces="none"))),
    ]


@pytest.mark.parametrize("index", range(len(one_of_each())))
def test_values_compare_hash_pickle_and_do_not_change(index):
    value, others = one_of_each()[index], one_of_each()
    twins = [others.pop(index), pickle.loads(pickle.dumps(value)), copy.deepcopy(value)]
    assert {value, *twins} == {value}
    assert value not in others
    assert type(value).__name__ in repr(value)
    assert b"wish._" not in pickle.dumps(value)
    for name in (value.__match_args__[0], "anything_else"):
        with pytest.raises(AttributeError):
            setattr(value, name, 1)


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_pickles_name_nothing_that_could_move(protocol):
    game = wish.Game(wish.deal(1))
    game.play("28")
    data = pickle.dumps([Suit.HEARTS, game, *one_of_each()], protocol)
    assert b"wish._" not in data
    suit, copied, *values = pickle.loads(data)
    assert (suit is Suit.HEARTS, copied.dumps(), values) == (True, game.dumps(), one_of_each())


def test_reprs_of_what_users_build_round_trip():
    for value in one_of_each()[:4]:
        assert eval(repr(value), vars(wish)) == value


def test_a_card_has_one_name_and_number_and_many_spellings():
    card = Card(10, Suit.DIAMONDS)
    assert (str(card), int(card), card.rank, card.suit) == ("TD", 37, 10, Suit.DIAMONDS)
    assert card != 37
    for text in ("TD", "td", "10♦", "0d", "D10", " 10б ", "10♢", "10♦\ufe0f"):
        assert Card.parse(text) == card
    assert (Card.parse("Т♠").rank, Card.parse("T♠").rank) == (1, 10)


def test_moves_in_notation_and_in_words():
    def only_build(position):
        (move,) = (move for move in position.legal_moves() if move.target is not None)
        return str(move), move.describe(position.rules)

    assert only_build(endgame("JS QS", "KS")) == ("12", "Q♠ onto K♠")
    assert only_build(endgame("QS KS")) == ("12", "K♠ to empty column 2")
    assert only_build(endgame("9S TS", rules=SHORT)) == ("12", "10♠ to empty column 2")
    long_run = endgame("2S KS QS JS TS 9S 8S 7S 6S 5S 4S 3S", rules=RUNS)
    assert only_build(long_run) == ("12vb", "K♠ and its run (11 cards) to empty column 2")
    assert len(long_run.play("15vb").columns[4]) == 11
    (home,) = endgame("", "", "KD").legal_moves()
    assert (str(home), home.describe(), home.target) == ("3h", "K♦ home", None)


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (endgame("9S TS", rules=SHORT), "10♠ to empty column 2"),
        (endgame("9S TS", "KS QS JS"), "10♠ onto J♠"),
    ],
)
def test_a_tens_move_from_a_position_says_where_it_goes(position, words):
    by_hand, game = Move(Card(10, Suit.SPADES), 0, 1), wish.Game(position)
    moves = [
        *[position.legal_moves()[0], wish.solve(position).moves[0], game.hint()],
        *[next(iter(wish.analyze(position).options)), wish.reference.solve(position).moves[0]],
        *[game.play(by_hand), *game.history, *wish.Game.loads(game.dumps()).history],
        wish.Game(position).play("12"),
    ]
    for move in [*moves, *copy.deepcopy(moves), *pickle.loads(pickle.dumps(moves))]:
        assert (move, hash(move), move.describe()) == (by_hand, hash(by_hand), words)
    assert by_hand.describe() == "10♠ to column 2"
    assert by_hand.describe(position.rules) == words


@every_rule_set
def test_legal_moves_are_those_of_the_rules(rules):
    dice = random.Random(3)
    for position in [*positions(rules, 10), *(scattered(dice, rules) for _ in range(200))]:
        steps = [(move.source, move.target, move.count) for move in position.legal_moves()]
        assert sorted(steps, key=str) == sorted(legal_steps(table_of(position), rules), key=str)
        assert position.is_stuck == (not steps and any(position.columns))
        assert position.is_won == (not any(position.columns))


def test_a_position_takes_cards_names_and_integers():
    position = wish.deal(1)
    for convert in (str, int, lambda card: card):
        assert Position([[convert(card) for card in c] for c in position.columns]) == position
    assert Position(map(str, column) for column in position.columns) == position
    assert position != Position(position.columns, rules=RUNS)


@pytest.mark.parametrize(
    ("position", "move", "message"),
    [
        (wish.deal(1), "15", "6♠ can only go on 7♠"),
        (wish.deal(1), "1h", "6♠ cannot go home before A♠"),
        (wish.deal(1), "11", "its own column"),
        (wish.deal(1), "19", "no column 9"),
        (wish.deal(1), "28v2", "only one card moves at a time"),
        (wish.deal(1), "28v9", "cannot take 9 cards from column 2"),
        (wish.deal(1), "28v0", "cannot take 0 cards"),
        (wish.deal(1), "7♦", "is not a move"),
        (wish.deal(1), Move(Card(1, 0), 1, 7), "A♣ is not the exposed card of column 2"),
        (endgame("KS"), "2h", "column 2 is empty"),
        (endgame("KS"), "12", "whole column"),
        (endgame("KS QS", rules=RUNS), "12v2", "whole column"),
        (endgame("KS QS"), "12", "takes only a king, not Q♠"),
        (endgame("TS 9S", rules=SHORT), "12", "takes only a ten, not 9♠"),
        (endgame("QS KS", "KD"), "12", "K♠ can only go home or to an empty column"),
        (endgame("QS KS", rules=Rules(spaces="none")), "12", "takes nothing"),
        (endgame("QS KS KD", rules=RUNS), "12v2", "only a king with its run in suit"),
    ],
)
def test_an_illegal_move_names_its_rule(position, move, message):
    with pytest.raises(IllegalMoveError, match=message):
        position.play(move)


COLUMNS = [list(column) for column in wish.deal(1).columns]


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: wish.deal(0), WishError, "from 1 to 8589934591, not 0"),
        (lambda: wish.deal(2**33), WishError, "not 8589934592"),
        (lambda: wish.deal(10**5000), WishError, "that long"),
        (lambda: wish.deal(1.0), TypeError, "integer, not float"),
        (lambda: wish.deal(1, "short"), TypeError, "Rules, not str"),
        (lambda: wish.solve(1), TypeError, "Position, not int"),
        (lambda: wish.Game(None), TypeError, "Position"),
        (lambda: wish.deal(1).play(28), TypeError, "Move or a string"),
        (lambda: wish.deal(1).to_text("xml"), WishError, "unknown form 'xml'"),
        (lambda: Rules("long"), WishError, "unknown deck 'long': choose from full, short"),
        (lambda: Rules(spaces=None), TypeError, "spaces must be a string"),
        (lambda: Card(14, 0), BoardError, "rank must be from 1 to 13"),
        (lambda: Card.parse("1X"), BoardError, "unknown card '1X'"),
        (lambda: Move(Card(1, 0), 8, None), IllegalMoveError, "source must be from 0 to 7"),
        (lambda: Position(COLUMNS[:7]), BoardError, "8 columns, not 7"),
        (lambda: Position([COLUMNS[0][1:], *COLUMNS[1:]]), BoardError, "missing: J♦"),
        (lambda: Position([COLUMNS[0] * 900, *COLUMNS[1:]]), BoardError, "doubled: 4♣"),
        (lambda: Position([[52], *COLUMNS[1:]]), BoardError, "0 to 51, not 52"),
        (lambda: Position([[-1], *COLUMNS[1:]]), BoardError, "0 to 51, not -1"),
        (lambda: Position([[1.5], *COLUMNS[1:]]), TypeError, "not float"),
        (lambda: Position([set(c) for c in COLUMNS]), TypeError, "sequence, not set"),
        (lambda: Position("AS KD"), TypeError, "sequence, not str"),
        (lambda: Position(COLUMNS, (1, 0, 0, 0)), BoardError, "doubled: A♣"),
        (lambda: Position(COLUMNS, (0, 0, 0)), BoardError, "4 counts"),
        (lambda: Position(COLUMNS, (99, 0, 0, 0)), BoardError, "0 to 13, not 99"),
        (lambda: Position(COLUMNS, rules=SHORT), BoardError, "not in the short deck: J♣"),
    ],
)
def test_bad_input_names_its_cause(call, error, message):
    with pytest.raises(error, match=re.escape(message)):
        call()


def test_solving_imports_nothing_heavy():
    script = (
        "import sys; before = set(sys.modules); import wish; wish.solve(wish.deal(1)); "
        "print(*set(sys.modules) - before)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "wish._core" in loaded
    heavy = {"rich", "json", "dataclasses", "pathlib", "platformdirs", "numpy"}
    assert not heavy & set(loaded)
    assert all(hasattr(wish, name) and name in dir(wish) for name in wish.__all__)


def test_cards_sort_format_and_come_from_integers():
    cards = [wish.Card.from_int(number) for number in range(52)]
    assert [int(card) for card in sorted(cards[::2] + cards[1::2])] == list(range(52))
    assert (f"{cards[37]:>4}|{cards[0]:*<3}|{cards[1]}", cards[0] <= cards[0]) == (
        "  TD|AC*|AD",
        True,
    )
    with pytest.raises(wish.BoardError, match="from 0 to 51, not -1"):
        wish.Card.from_int(-1)
    with pytest.raises(TypeError):
        _ = cards[0] < 1


def test_a_copy_of_a_value_is_the_value():
    position = wish.deal(24)
    for value in position, position.rules, position.legal_moves()[0], wish.analyze(position):
        assert copy.copy(value) is value is copy.deepcopy([value])[0]


class Marked(wish.Position):
    pass


def test_a_subclass_of_position_is_copied_as_itself():
    position = Marked(wish.deal(24).columns)
    for twin in copy.deepcopy(position), pickle.loads(pickle.dumps(position)):
        assert (type(twin), twin == position, twin is position) == (Marked, True, False)
