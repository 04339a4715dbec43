"""A rule comes only from a line, cell or field that is wholly a statement of it."""

import json
import warnings

import pytest

import wish
from samples import FIRST_WINNER, every_rule_set
from wish import BoardWarning, Rules

DEAL = wish.deal(FIRST_WINNER)
SENTENCES = [
    *["Special rules: none", "Empty spaces: none", "Особые правила: none", "Not spaces: none"],
    *["I lost with spaces king-run", "Unlike deal 24-none", "Can we try --spaces none?"],
    *["I lost, spaces: none, sadly", "The variant (spaces: none) was not used"],
]


@pytest.mark.parametrize("sentence", SENTENCES)
def test_a_sentence_sets_no_rule_and_is_quoted(sentence):
    for text, number in (f"{sentence}\n{DEAL}", 1), (f"{DEAL}\n{sentence}", 9):
        with pytest.warns(BoardWarning) as caught:
            assert wish.parse(text) == DEAL
        (warning,) = caught
        assert str(warning.message).startswith(f"line {number}: {sentence!r} was passed")
        assert warning.filename == __file__


@pytest.mark.parametrize("sentence", SENTENCES)
def test_a_statement_or_the_option_settles_it(sentence):
    assert wish.parse(f"{sentence}\n{DEAL}\nSpaces: king") == DEAL
    assert wish.parse(f"{sentence}\n{DEAL}", spaces="king") == DEAL


@pytest.mark.parametrize(
    "line",
    [
        *["Spaces: none.", "Friday;Spaces: none;Ann", "Friday\tSpaces\tnone", "**Spaces:** none"],
        *["Ann's deal (spaces none)", "Level: easy, spaces: none", "Hi Ann. Spaces: none"],
        *["Friday, spaces: none, level: easy", "Friday, spaces none, full deck"],
        *["Deck: full Spaces: none", "Wish: deal 137129478-none, 0 moves played"],
        "--freecells-num 0 --sequences-are-built-by suit --empty-stacks-filled-by none",
    ],
)
def test_a_whole_field_is_a_statement(line):
    assert wish.parse(f"{line}\n{DEAL}").rules == Rules(spaces="none")


@pytest.mark.parametrize("line", ["Rules: none", "Вариант: none", "Spaces: none (except kings)"])
def test_a_none_that_may_mean_something_else_is_quoted(line):
    with pytest.warns(BoardWarning, match="line 1: .* leaves the rule in doubt, and spaces 'none'"):
        assert wish.parse(f"{line}\n{DEAL}").rules == Rules(spaces="none")


def test_every_verb_shows_the_warning(run):
    text = f"Special rules: none\n{DEAL}"
    warning = "line 1: 'Special rules: none' was passed over, and spaces 'king' applied"
    done = run("solve", text)
    assert "Winnable in 73 moves" in done.stdout
    assert done.stderr.startswith(f"wish-solitaire: warning: {warning}")
    assert warning in run("deal", text).stderr
    assert f"Warning: {warning}" in " ".join(run("play", text).stdout.split())
    line = DEAL.to_text("line") + " (special rules: none)"
    done = run("solve", "--batch", "-", stdin=f"24\n{line}\n{line}")
    assert [it.split(": ")[2] for it in done.stderr.splitlines()] == ["line 2", "line 3"]
    assert "(special rules: none)' was passed over" in done.stderr


@every_rule_set
def test_json_warns_exactly_when_it_drops_the_rule(rules):
    position = wish.generate(rules, seed=1)
    with warnings.catch_warnings(record=True, action="always") as caught:
        text = position.to_text("json")
    assert (wish.parse(text) == position) == (not caught)
    for warning in caught:
        assert (warning.category, warning.filename) == (BoardWarning, __file__)
        assert f"spaces={rules.spaces!r}" in str(warning.message)
    assert wish.parse(json.dumps({**json.loads(text), "spaces": rules.spaces})) == position
