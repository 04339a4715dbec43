"""A chat trims lines and squeezes spaces. No card then changes its column unsaid."""

import random
import re
import warnings
from itertools import zip_longest

import pytest

import wish
from dressing import dress, tricky_position
from samples import ALL_RULES, FIRST_WINNER, endgame, every_rule_set, positions
from wish import BoardError, BoardWarning
from wish._app.cli import main

CHATS = {
    "as it is": lambda text: text,
    "trimmed": lambda text: re.sub(r"(?m)^[ \t]+|[ \t]+$", "", text),
    "squeezed": lambda text: re.sub(" +", " ", text),
    "both": lambda text: "\n".join(" ".join(line.split()) for line in text.splitlines()),
    "first line trimmed": str.strip,
}
every_chat = pytest.mark.parametrize("chat", CHATS.values(), ids=CHATS)


def samples(rules, tricky=80):
    dice = random.Random(3)
    return [*positions(rules, 3, stride=5), *(tricky_position(dice, rules) for _ in range(tricky))]


def reading(text):
    """None if the text is refused, and whether there was a warning."""
    with warnings.catch_warnings(record=True, action="always") as caught:
        try:
            return wish.parse(text), bool(caught)
        except BoardError:
            return None, False


@every_rule_set
def test_our_own_rows_survive(rules, capsys):
    for position in samples(rules, 20):
        assert main(["solve", position.to_text("line")]) == 0
        for text in position.to_text("rows"), capsys.readouterr().out:
            for sent in {chat(text) for chat in CHATS.values()}:
                assert wish.parse(sent) == position, sent


@pytest.mark.parametrize("chat", [CHATS[it] for it in ("trimmed", "both", "first line trimmed")])
@pytest.mark.parametrize("header", ["", "1  2  3  4  5  6  7  8\n"])
@pytest.mark.parametrize("margin", ["", "   "])
def test_rows_with_blank_gaps_are_never_misread_in_silence(chat, header, margin):
    misread = 0
    for position in samples(ALL_RULES[0]):
        home = re.findall("Foundations:.*", position.to_text("line"))
        rows = zip_longest(*position.columns, fillvalue="  ")
        lines = [*header.splitlines(), *(" ".join(map(str, row)).rstrip() for row in rows), *home]
        found, has_warned = reading(chat("\n".join(margin + it for it in [*lines, "Lines: rows"])))
        is_deal = found and "Lines:" not in found.to_text("rows")
        assert found in (position, None) or has_warned or is_deal, lines
        misread += found not in (position, None)
    assert misread or chat is str.strip


def test_trimmed_rows_of_a_spreadsheet_are_never_misread_in_silence():
    misread = 0
    for position in samples(ALL_RULES[0]):
        home = re.findall("Foundations:.*", position.to_text("line"))
        rows = ["\t".join(map(str, row)) for row in zip_longest(*position.columns, fillvalue="")]
        text = "\n".join([*home, "Lines: rows", *rows])
        assert reading(text) == (position, False)
        found, has_warned = reading(CHATS["trimmed"](text))
        assert found in (position, None) or has_warned, text
        misread += found not in (position, None)
    assert misread


@every_chat
def test_no_dressing_is_misread_in_silence(chat):
    dice = random.Random(4)
    for _ in range(500):
        position = tricky_position(dice, ALL_RULES[0])
        text = chat(dress(position, dice)[0])
        found, has_warned = reading(text)
        assert found in (position, None) or has_warned, text


def test_labelled_rows_with_no_gaps_are_flush_left_with_a_warning():
    text = "Foundations: QC QD QH 6S\nRow 1: KC, KD, KH, KS, QS, JS, TS, 9S\nRow 2: 8S, 7S"
    with pytest.warns(BoardWarning, match="line 3: .* taken as flush left: write --"):
        assert wish.parse(text) == endgame("KC 8S", "KD 7S", "KH", "KS", "QS", "JS", "TS", "9S")
    assert wish.parse(text + ", --" * 6) == wish.parse(text + "," * 6)


def test_a_zero_may_be_a_gap():
    rows = wish.deal(FIRST_WINNER).to_text("rows").splitlines()
    assert wish.parse("\n".join(rows) + " 0 0 0 0") == wish.deal(FIRST_WINNER)
    with pytest.warns(BoardWarning, match="line 7: its 0 was passed over, but may be a gap"):
        wish.parse("\n".join([*rows[:-1], f"0 {rows[-1]} 0 0 0"]))


@pytest.mark.parametrize("cell", [":-:", ":--", "--:", ":---:", "---"])
@pytest.mark.parametrize("space", ["", " "])
def test_a_markdown_table_of_seven_rows(cell, space):
    position = wish.deal(FIRST_WINNER).play("38").play("37").play("57").play("58").play("5h")
    columns = sorted(position.columns, key=len)
    cards = [card for column in columns for card in column]
    position = wish.Position([cards[at::8] for at in range(8)], position.foundations)
    rows = ["12345678", [cell] * 8, *zip_longest(*position.columns, fillvalue="")]
    lines = ["|" + "".join(f"{space}{it}{space}|" for it in row) for row in rows]
    assert wish.parse("\n".join(["Foundations: AH", "", *lines])) == position


@pytest.mark.parametrize("columns", [["KD", "QD"], ["", "KS QS", "", "KD"], [*[""] * 7, "KH"]])
def test_rows_with_no_spaces_and_an_empty_outer_column(columns):
    position = endgame(*columns)
    head, _, rows = position.to_text("rows").rpartition("8\n")
    rows = rows.replace(" ", "").replace("--", "  ")
    with warnings.catch_warnings(action="ignore", category=BoardWarning):
        assert wish.parse(f"{' '.join(head.split('  '))}8\n{rows}") == position
