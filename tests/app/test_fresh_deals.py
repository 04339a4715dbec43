"""Where a game picks the seed, it passes over deals that are unlike their level."""

import re

import pytest

import wish
from samples import every_rule_set
from wish._app import games

LIMITS = {"easy": (0.5, 1), "medium": (0, 0.5), "hard": (0, 0.25), "expert": (0, 0.1)}


@every_rule_set
@pytest.mark.parametrize("level", LIMITS)
def test_exactly_the_seeds_beyond_the_limits_are_passed_over(monkeypatch, rules, level):
    deals = [wish.generate(rules, level=level, seed=seed) for seed in range(20)]
    least, most = LIMITS[level]
    kept = [it for it in deals if least <= round(wish.careful_chance(it), 12) <= most]
    monkeypatch.setattr(games, "random_seed", iter(range(20)).__next__)
    assert [wish.deal(games.fresh_game(rules, level).name) for _ in kept] == kept != []


def test_the_terminal_deals_by_the_limit_at_the_start_and_after_new(run):
    output = run("play", "--level", "expert", stdin="new\n" * 12).stdout
    names = set(re.findall(r"Wish: deal (expert-\d+)", output))
    assert len(names) == 13
    assert max(wish.careful_chance(wish.deal(name)) for name in names) <= 0.1 + 1e-12


def test_a_seed_that_is_given_keeps_its_deal(run):
    assert wish.careful_chance(wish.deal("hard-7")) == 1
    assert "deal hard-7," in run("play", "--level", "hard", "--seed", 7).stdout
