"""The careful player's chance."""

import csv
import io
import random

import pytest

import brute_force
import wish
from samples import FIRST_WINNER, SHORT, endgame, every_rule_set, positions, scattered
from wish import arrays


@pytest.mark.parametrize(
    ("name", "chance"),
    [
        (FIRST_WINNER, 1 / 32),
        ("hard-7", 1),
        ("expert-12", 1),
        ("5373-short-none", 1),
        ("easy-7", 5 / 16),
        ("hard-3", 0.914995),
        ("medium-1", 0.0118815),
        ("835-short", 1 / 2),
        ("1817018-king-run", 1 / 24),
        ("966-short-king-run", 0),
        (1817018, 0),
    ],
)
def test_known_chances(name, chance):
    assert wish.careful_chance(wish.deal(name)) == pytest.approx(chance, rel=1e-5)


@every_rule_set
def test_the_careful_chance_equals_that_of_plain_search(rules):
    dice, between = random.Random(5), 0
    for position in [
        *positions(rules, 25, stride=4),
        *(scattered(dice, rules) for _ in range(400)),
    ]:
        truth = brute_force.careful_chance(brute_force.table_of(position), rules)
        assert wish.careful_chance(position) == pytest.approx(float(truth), rel=1e-12), position
        between += 0 < truth < 1
    assert between > 10


def test_a_won_position_is_certain():
    assert wish.careful_chance(endgame()) == 1


def test_every_kind_of_answer_has_the_careful_chance(run):
    numbers, chances = [834, 835, 1607], [0, 0.5, wish.careful_chance(wish.deal(1607, SHORT))]
    deals = [wish.deal(number, SHORT) for number in numbers]
    assert [wish.report(deal)["careful_chance"] for deal in deals] == chances
    for given in deals, arrays.deal(numbers, SHORT):
        assert [record[-1] for record in arrays.analyze(given, SHORT).tolist()] == chances
    lines = "834\n835\n1607\nhard-"
    table = run("solve", "--batch=-", "--csv", "--deck=short", stdin=lines, status=2).stdout
    last = [row[10:11] for row in csv.reader(io.StringIO(table))]
    assert last == [["careful_chance"], ["0.0"], ["0.5"], [str(chances[2])], [""]]
    assert "looks no further, wins with chance 0.5." in run("solve", "835-short").stdout
    assert "careful" not in run("solve", "834-short").stdout
