"""Copies and pickles keep everything, and the pickles that each release wrote open."""

import copy
import json
import pickle
import threading
from collections import defaultdict
from functools import reduce
from pathlib import Path

import pytest

import wish
from samples import FIRST_WINNER, SHORT, endgame
from wish import Card, Game, Move, Position, Rules, Suit

FROZEN = Path(__file__).parent / "frozen"


def pickled(value):
    return pickle.loads(pickle.dumps(value))


every_copier = pytest.mark.parametrize("copier", [copy.copy, copy.deepcopy, pickled])
every_release = pytest.mark.parametrize("release", ["7885110", "ac0c697", "bd66c34"])


def stored_by(release):
    return pickle.loads((FROZEN / f"values-{release}.pickle").read_bytes())


@every_release
def test_stored_values_open(release):
    stored, small = stored_by(release), endgame("QS KS", "KD")
    expected = {
        "rules": Rules("short", "none"),
        "suit": Suit.HEARTS,
        "card": Card(10, Suit.DIAMONDS),
        "move": Move(Card(13, Suit.SPADES), 2, 1, 4),
        "ten": Move(Card(10, Suit.SPADES), 0, 2),
        "position": wish.deal(FIRST_WINNER).play("38"),
        "short": wish.deal("966-short-king-run"),
        "loss": wish.solve(wish.deal(1)),
        "survey": wish.survey(range(1, 2000), SHORT),
        "analysis": wish.analyze(small),
        "outcome": next(iter(wish.analyze(small).options.values())),
        "explanation": wish.explain(wish.deal(24)),
    }
    for name, value in expected.items():
        assert (stored[name], hash(stored[name])) == (value, hash(value)), name
    # Which of several shortest wins is given may change, so the stored one is replayed.
    assert len(stored["win"].moves) == 4
    assert reduce(Position.play, stored["win"].moves, small).is_won


@pytest.mark.parametrize("release", ["7885110", "bd66c34"])
def test_a_stored_ten_knows_that_it_goes_to_an_empty_column(release):
    assert stored_by(release)["ten"].describe() == "10♠ to empty column 3"


@every_release
def test_stored_games_open_with_their_turns_and_optional_keys(release):
    stored = stored_by(release)
    for game in stored["game"], stored["loaded game"], pickled(stored["game"]):
        assert (type(game), game.start) == (Game, wish.deal(FIRST_WINNER))
        save = json.loads(game.dumps())
        assert (save["turns"], save["redo"]) == ([["38"], ["37"], ["57"]], [["58", "5h"]])
    # The saves of 7885110 had no optional keys.
    if release != "7885110":
        notes = {"name": str(FIRST_WINNER), "level": "hard", "auto": True}
        assert json.loads(stored["loaded game"].dumps()).items() >= notes.items()


def test_a_stored_analysis_without_its_best_line_says_so():
    with pytest.raises(wish.WishError, match="without its best line"):
        _ = stored_by("7885110")["analysis"].best_line


def test_a_stored_game_keeps_an_attribute_that_was_set_on_it():
    game = Game.__new__(Game)
    game.__setstate__((wish.deal(1), Game(wish.deal(1)).dumps(), {"player": "Ann"}, True))
    assert (game.player, game.position) == ("Ann", wish.deal(1))


class Scored(Game):
    made = 0

    def __init__(self, player, number):
        super().__init__(wish.deal(number))
        Scored.made += 1
        self.player, self.log = player, []
        self.on_move = self.note

    def note(self, move):
        self.log.append(move)


@every_copier
def test_a_subclass_of_game_keeps_its_attributes_and_is_not_made_again(copier):
    game = Scored("Bob", 1)
    game.note(game.play("28"))
    game.play("78")
    game.undo()
    made, twin = Scored.made, copier(game)
    assert (type(twin), twin.player, twin.log, Scored.made) == (Scored, "Bob", game.log, made)
    assert twin.on_move.__self__ is (game if copier is copy.copy else twin)
    assert twin.redo()
    assert (len(twin.history), len(game.history), len(copier(twin).history)) == (2, 1, 2)


@pytest.mark.parametrize("copier", [copy.copy, copy.deepcopy])
def test_what_cannot_be_pickled_is_copied_and_makes_a_pickle_raise(copier):
    game = Scored("Bob", 1)
    game.tally = defaultdict(lambda: 0, hints=3)
    assert copier(game).tally == {"hints": 3}
    with pytest.raises((AttributeError, pickle.PicklingError), match="lambda"):
        pickle.dumps(game)


class Slotted(Game):
    __slots__ = ("player",)


class Locked(Game):
    """Leaves its lock out of its state, as the manual of `pickle` shows."""

    def __init__(self, position):
        super().__init__(position)
        self.lock = threading.Lock()

    def __getstate__(self):
        state = super().__getstate__()
        del state["lock"]
        return state

    def __setstate__(self, state):
        vars(self).update(state, lock=threading.Lock())


class OwnDictionary(Game):
    def __getstate__(self):
        return vars(self).copy()


@every_copier
@pytest.mark.parametrize("kind", [Slotted, Locked, OwnDictionary])
def test_a_subclass_with_slots_or_its_own_state(copier, kind):
    game = kind(wish.deal(1))
    game.player = "Bob"
    game.play("28")
    twin = copier(game)
    assert (twin.player, twin.dumps()) == ("Bob", game.dumps())


class Labelled(Position):
    def __init__(self, label, position):
        super().__init__(position.columns, position.foundations, position.rules)
        self.label = label


class Marked(Move):
    __slots__ = ("label",)


class Drawn(Card):
    pass


class Named(Rules):
    pass


@every_copier
def test_a_subclass_of_a_value_keeps_its_attributes(copier):
    position = wish.deal("966-short-king-run").play(wish.deal("966-short").legal_moves()[0])
    for value in Labelled("", position), Marked(Card(1, 2), 3, None), Drawn(1, 2), Named("short"):
        value.label = ["mine"]
        twin = copier(value)
        assert (twin, twin.label) == (value, ["mine"])
        assert twin is not value
        assert (twin.label is value.label) == (copier is copy.copy)


@every_copier
def test_an_error_keeps_its_kind_and_both_messages(copier):
    with pytest.raises(wish.IllegalMoveError) as caught:
        wish.deal(1).play("1h")
    message = "6♠ cannot go home before A♠"
    assert b"_core" not in pickle.dumps(caught.value)
    for error in caught.value, copier(caught.value):
        assert (type(error), error.args, str(error)) == (wish.IllegalMoveError, (message,), message)
        assert repr(error) == f"IllegalMoveError({message!r})"
        assert (error.kind, error.describe()) == ("not_next", message)
        assert error.describe("ru") == "6♠ не может уйти на фундамент раньше Т♠"
        error.args = ("mine", *error.args)
        assert str(error) == str(("mine", message))
