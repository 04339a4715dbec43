"""A refused save tells its reader where to look."""

import json

import pytest

import wish
from wish import Game, SaveError


@pytest.mark.parametrize("key", ["turns", "redo"])
@pytest.mark.parametrize("turn", ["72", [72]])
def test_a_turn_of_the_wrong_type_is_named(key, turn):
    save = {**json.loads(Game(wish.deal(1)).dumps()), key: [["28"], turn]}
    with pytest.raises(SaveError, match=f'^turn 2 of "{key}" must be a list'):
        Game.loads(json.dumps(save))
