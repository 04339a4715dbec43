"""Sets up games for the terminal, and reads what it answers."""

import re
from pathlib import Path

from samples import endgame
from systems import split_command
from wish import Game, Rules


def board(columns, **rules):
    return endgame(*columns.split("/"), rules=Rules(**rules)).to_text("line")


def words(answer):
    """What stands under the table, unwrapped."""
    return " ".join(answer.rpartition("\n\n")[2].split())


def arguments_in(answer):
    """Those of the first command that the answer gives."""
    return split_command(re.search(r"wish-solitaire play (.*)", answer)[1])


def flags(rules):
    return ["--deck", rules.deck, "--spaces", rules.spaces]


def kept_games():
    return sorted(Path("state").glob("wish-solitaire/*.json"))


def kept_histories():
    return sorted(list(map(str, Game.load(path).history)) for path in kept_games())
