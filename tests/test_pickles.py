"""Pickles and copies: those of today name nothing that could move, and released ones open."""

import copy
import inspect
import pickle
import re
import subprocess
import sys
import threading
import typing
from operator import attrgetter
from pathlib import Path

import pytest

import wish
from wish import arrays, reference

FROZEN = Path(__file__).parent / "frozen"
COPIERS = [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]
every_copier = pytest.mark.parametrize("copier", COPIERS, ids=["copy", "deepcopy", "pickle"])


def public_callables():
    for module in (wish, arrays, reference):
        for thing in filter(callable, (getattr(module, name) for name in module.__all__)):
            if typing.get_origin(thing):
                continue
            yield module, thing
            for name in vars(thing) if inspect.isclass(thing) else ():
                if not name.startswith("_") and callable(method := getattr(thing, name)):
                    yield module, method


def test_every_public_thing_names_its_public_module():
    things = list(public_callables())
    assert {wish.Game.hint, wish.Card.parse, arrays.deal} < {thing for _, thing in things}
    for module, thing in things:
        assert thing.__module__ == module.__name__, thing
        assert b"wish._" not in pickle.dumps(thing)
        assert pickle.loads(pickle.dumps(thing)) == thing


@pytest.mark.parametrize("release", ["7885110", "ac0c697"])
def test_released_pickles_of_classes_functions_and_methods_open(release):
    """Also in a fresh process, in which nothing has imported the package yet."""
    stored = pickle.loads((FROZEN / f"callables-{release}.pickle").read_bytes())
    assert {"Game.hint", "Game.load", "Rules", "solve", "parse"} < stored.keys()
    for name, data in stored.items():
        assert pickle.loads(data) == attrgetter(name)(wish)
    one_a_module = {re.search(rb"wish[\w.]*", data)[0]: data for data in stored.values()}
    script = "import pickle, sys; pickle.load(sys.stdin.buffer)"
    for data in one_a_module.values():
        subprocess.run([sys.executable, "-c", script], input=data, check=True)


class Scored(wish.Game):
    def __init__(self, position, player="Ann"):
        super().__init__(position)
        self.player, self.log = player, []
        self.on_move = self.note

    def note(self, move):
        self.log.append(move)


class Shared(Scored):
    def __init__(self, position):
        super().__init__(position)
        self.lock, self.greet = threading.Lock(), lambda: "hello"


class Daily(wish.Game):
    def __init__(self, day, month):
        super().__init__(wish.deal(100 * month + day))
        self.day = day


@every_copier
def test_a_subclass_of_game_keeps_its_attributes(copier):
    game = Scored(wish.deal(1), "Bob")
    game.note(game.play("28"))
    game.play("78")
    game.undo()
    twin = copier(game)
    assert (type(twin), twin.player, twin.log) == (Scored, "Bob", game.log)
    assert twin.on_move.__self__ is (game if copier is copy.copy else twin)
    assert twin.redo()
    assert (len(twin.history), len(game.history)) == (2, 1)
    assert copier(Daily(25, 12)).day == 25


@every_copier
def test_what_cannot_be_pickled_is_made_again(copier):
    game = Shared(wish.deal(1))
    game.player = "Bob"
    game.play("28")
    twin = copier(game)
    assert (twin.greet(), twin.lock.locked(), twin.player) == ("hello", False, "Bob")
    assert twin.history == game.history


@pytest.mark.parametrize("release", ["7885110", "ac0c697"])
def test_released_pickles_of_a_subclass_open(release, monkeypatch):
    """They hold no attributes, so the constructor makes those, if it takes just a position."""
    for kind in (Scored, Daily):
        monkeypatch.setattr(sys.modules["__main__"], kind.__name__, kind, raising=False)
    scored, *daily = pickle.loads((FROZEN / f"subclasses-{release}.pickle").read_bytes())
    assert (scored.player, list(map(str, scored.history))) == ("Ann", ["28"])
    assert [game.start for game in daily] == [wish.deal(1225)] * (release == "ac0c697")


class Slotted(wish.Game):
    __slots__ = ("player",)


class OwnState(wish.Game):
    def __getstate__(self):
        return vars(self)

    def __setstate__(self, state):
        vars(self).update(state)


@every_copier
@pytest.mark.parametrize("kind", [Slotted, OwnState])
def test_a_subclass_with_slots_or_its_own_state(copier, kind):
    game = kind(wish.deal(1))
    game.player = "Bob"
    game.play("28")
    twin = copier(game)
    assert (twin.player, twin.dumps()) == ("Bob", game.dumps())


@every_copier
def test_an_error_is_plain_english_to_a_program(copier):
    with pytest.raises(wish.IllegalMoveError) as caught:
        wish.deal(1).play("1h")
    message = "6♠ cannot go home before A♠"
    assert caught.value.__reduce__() == (wish.IllegalMoveError, (message,), {"kind": "not_next"})
    for error in caught.value, copier(caught.value):
        assert (type(error), error.args, str(error)) == (wish.IllegalMoveError, (message,), message)
        assert repr(error) == f"IllegalMoveError({message!r})"
        error.args = ("mine", *error.args)
        assert str(error) == str(("mine", message))


@pytest.mark.parametrize("release", ["7885110", "ac0c697"])
def test_released_pickles_of_a_subclass_with_its_own_state_open(release, monkeypatch):
    monkeypatch.setattr(sys.modules["__main__"], "OwnState", OwnState, raising=False)
    game = pickle.loads((FROZEN / f"own-state-{release}.pickle").read_bytes())
    assert (game.player, game.start, len(game.history)) == ("Bob", wish.deal(137129478), 1)
    assert game.redo()
    assert game.redo()
    assert list(map(str, copy.deepcopy(game).history)) == ["38", "37", "57"]
