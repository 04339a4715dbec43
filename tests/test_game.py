"""`Game`, its saves and its picture."""

import json
import os
import pickle
import random
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import wish
from samples import FIRST_WINNER, endgame, every_rule_set, random_game
from wish import Game, IllegalMoveError, Rules, SaveError

FROZEN = Path(__file__).parent / "frozen" / "save-format-1.json"


@pytest.fixture
def game():
    game = Game(wish.deal(FIRST_WINNER))
    for move in ("38", "37", "57", "58"):
        game.play(move)
    return game


def notations(game):
    return [str(move) for move in game.history]


def every_turn(game):
    game.restart()
    turns = [game.history]
    while game.redo():
        turns.append(game.history)
    return turns


@every_rule_set
def test_hints_alone_win_by_a_shortest_line(rules):
    for index in range(10):
        game = Game(wish.generate(rules, seed=3, index=index))
        while move := game.hint():
            game.play(move)
        assert game.position.is_won
        assert len(game.history) == wish.analyze(game.start).moves_to_win
        assert game.mistake_index() is None


def test_undo_redo_and_restart(game):
    end = game.position
    assert (game.redo(), game.undo(), notations(game)) == (False, True, ["38", "37", "57"])
    assert (game.redo(), game.position) == (True, end)
    game.restart()
    assert (game.position, game.history, game.undo()) == (game.start, (), False)
    assert (game.redo(), notations(game)) == (True, ["38"])
    game.play(game.hint())
    assert not game.redo()


def test_autoplay_is_part_of_the_last_turn(game):
    sent = game.autoplay()
    assert [move.describe() for move in sent] == ["A♥ home"]
    assert game.autoplay() == ()
    game.undo()
    assert notations(game) == ["38", "37", "57"]
    game.redo()
    assert notations(game)[3:] == ["58", "5h"]


def test_autoplay_before_any_move_is_a_turn_of_its_own():
    game = Game(endgame("KS QS"))
    assert (len(game.autoplay()), game.position.is_won, game.hint()) == (2, True, None)
    assert (game.undo(), game.position) == (True, game.start)


def test_an_illegal_move_changes_nothing(game):
    game.undo()
    before = game.position, game.history
    with pytest.raises(IllegalMoveError, match="2♦ can only go on 3♦"):
        game.play("51")
    assert (game.position, game.history) == before
    assert game.redo()


@every_rule_set
def test_the_mistake_is_the_move_that_lost_the_win(rules):
    dice, mistakes = random.Random(11), 0
    for index in range(10):
        game = Game(wish.generate(rules, seed=4, index=index))
        path = [game.start]
        while moves := game.position.legal_moves():
            game.play(dice.choice(moves))
            path.append(game.position)
        at = game.mistake_index()
        assert (at is None) == game.position.is_won
        if at is not None:
            assert wish.reference.solve(path[at])
            assert not wish.reference.solve(path[at + 1])
            mistakes += 1
    assert mistakes


def test_a_game_lost_from_the_start_has_no_hint_and_no_mistake():
    game = Game(wish.deal(1))
    game.play("28")
    assert (game.hint(), game.mistake_index()) == (None, None)


def test_a_save_and_a_pickle_keep_turns_and_the_redo_tail(game):
    game.autoplay()
    game.undo()
    game.undo()
    game.save("game.json")
    copies = Game.load("game.json"), pickle.loads(pickle.dumps(game))
    assert {(copy.start, copy.position) for copy in copies} == {(game.start, game.position)}
    assert every_turn(copies[0]) == every_turn(copies[1]) == every_turn(game)


def test_a_format_1_save_opens_whole():
    game = Game.load(FROZEN)
    assert game.start == wish.deal(21884, Rules("short", "king-run"))
    assert (notations(game)[-1], game.position.foundations) == ("57v3", (1, 1, 1, 3))
    assert [len(history) for history in every_turn(game)] == [0, 2, 3, 4, 9, 10, 11, 12, 13]


def changed(**fields):
    return json.dumps({**json.loads(FROZEN.read_text()), **fields})


DAMAGED = [
    ("", "the file is empty"),
    (str(wish.deal(1)), "not a saved game"),
    ('{"format": 1}', "not a saved game"),
    (FROZEN.read_text()[:200], "line 5: broken JSON"),
    (changed(format=2), "format 2 is newer"),
    (changed(format=0), "no format 0"),
    (changed(format=True), '"format" must be an integer'),
    (changed(rules={"deck": "short"}), '"spaces" is missing'),
    (changed(rules={"deck": "huge", "spaces": "king"}), "unknown deck 'huge'"),
    (changed(rules={"deck": "full", "spaces": "king"}), "missing: J♣"),
    (changed(rules={"deck": "short", "spaces": "king"}), 'turn 6 of "turns" has an illegal move'),
    (changed(start={"columns": [[None]], "foundations": []}), "a column must be a list"),
    (changed(redo=[["12"]]), 'turn 1 of "redo" has an illegal move: 6♠ can only go on 7♠'),
    (changed(turns=[[]]), "has no moves"),
    (changed(turns=["4h"]), "must be a list"),
    ('{"turns":' + "[" * 9999, "nested deeper"),
]


@pytest.mark.parametrize(("text", "message"), DAMAGED, ids=[message for _, message in DAMAGED])
def test_a_damaged_save_is_neither_opened_nor_overwritten(game, text, message):
    Path("file").write_text(text)
    for action in (Game.load, game.save):
        with pytest.raises(SaveError, match=f"^file: .*{re.escape(message)}"):
            action("file")
    assert Path("file").read_text() == text


def test_places_that_cannot_hold_a_save(game):
    for action in (Game.load, game.save):
        with pytest.raises(SaveError, match="No such file"):
            action("absent/game.json")
        with pytest.raises(SaveError, match="directory"):
            action(".")


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_failed_write_leaves_the_old_file_whole(game, monkeypatch, step):
    def fail(*_):
        raise OSError(28, "No space left on device")

    game.save("game.json")
    before = Path("game.json").read_bytes()
    game.undo()
    monkeypatch.setattr(os, step, fail)
    with pytest.raises(SaveError, match="No space left"):
        game.save("game.json")
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"game.json": before}


def test_saving_again_keeps_a_link_and_the_file_mode(game):
    game.save("real.json")
    Path("real.json").chmod(0o600)
    Path("link.json").symlink_to("real.json")
    game.undo()
    game.save("link.json")
    assert Game.load("real.json").history == game.history
    assert Path("link.json").is_symlink()
    assert Path("real.json").stat().st_mode & 0o777 == 0o600


def test_the_picture_shows_every_card_inside_its_frame_and_needs_nothing_else(game):
    svg = "{http://www.w3.org/2000/svg}"
    longest = wish.Position([range(52), *[[]] * 7])
    for position in [longest, endgame(), *random_game(game.position, random.Random(1))]:
        picture = ElementTree.fromstring(position.to_svg())
        assert {node.tag.removeprefix(svg) for node in picture.iter()} == {
            "svg",
            "g",
            "path",
            "rect",
            "title",
        }
        tops = [wish.Card(count, suit) for suit, count in enumerate(position.foundations) if count]
        cards = [*tops, *(card for column in position.columns for card in column)]
        assert [card[0].text for card in picture.iter(f"{svg}g")] == list(map(str, cards))
        bottoms = [int(r.get("y", 0)) + int(r.get("height")) for r in picture.iter(f"{svg}rect")]
        assert max(bottoms) == int(picture.get("height"))
    assert game._repr_svg_() == game.position._repr_svg_() == game.position.to_svg()
