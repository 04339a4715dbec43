"""Boards that lost their spaces on the way, or that carry words which the reader does not know."""

import json
import re

import pytest

import wish
from dressing import blank_rows
from wish import BoardError, Position
from wish._app.cli.solve import _as_lines

DEAL = wish.deal("easy-1")
ACE_HOME = DEAL.play("1h")
# Eight rows that never grow longer, beside an empty first column.
ENDGAME = wish.parse(
    "/8H 7D QC TS KS QD JC TC/TD JD 8D KC QS/9H 7H KD JS/KH QH JH/9D TH// Foundations: 9C 6D 6H 9S"
)
HOME = "Foundations: 9C 6D 6H 9S"


def columns_of(position):
    return [" ".join(map(str, column)) for column in position.columns]


def parse(*lines):
    return wish.parse("\n".join(lines))


def reading(text):
    try:
        return wish.parse(text)
    except BoardError:
        return None


def refused(message):
    return pytest.raises(BoardError, match=re.escape(message))


def squeezed(text):
    return "\n".join(" ".join(line.split()) for line in text.splitlines())


def test_brackets_show_that_rows_were_squeezed():
    with refused("4D is in brackets"):
        wish.parse(squeezed("\n".join(_as_lines(ACE_HOME)).replace("--", "")))


def test_squeezing_does_no_harm_to_a_deal_or_to_rows_with_stand_ins():
    assert parse("1 2 3 4 5 6 7 8", DEAL.to_text("rows")) == DEAL
    *full, last = blank_rows(ACE_HOME)
    last = f"-- {last.strip()} -- -- -- --"
    assert parse("Home: AC", "1 2 3 4 5 6 7 8", *full, last) == ACE_HOME


@pytest.mark.parametrize("heading", ["Out:", "Aces:", "F:", "Тузы:", "Stack:", "Played so far:"])
@pytest.mark.parametrize("order", ["{home}\n{table}", "{table}\n{home}", "{table}\n\n{home}"])
@pytest.mark.parametrize("direction", ["", "Lines: columns\n"])
def test_aces_under_an_unknown_heading_never_join_the_table(heading, order, direction):
    line = "/".join(columns_of(ACE_HOME))
    for table in "\n".join(blank_rows(ACE_HOME)), "\n".join(columns_of(ACE_HOME)), line:
        text = direction + order.format(home=f"{heading} AC", table=table)
        assert reading(text) in (ACE_HOME, None), text


@pytest.mark.parametrize("line", ["Reserve: 3C", "Out: AC"])
def test_an_unknown_heading_is_named(line):
    rows = [row.replace(line[-2:], "  ") for row in DEAL.to_text("rows").splitlines()]
    with refused('line 8 has a heading that the table\'s other lines lack: write "Foundations:"'):
        parse(*rows, line)


def test_whole_foundations_under_an_unknown_heading():
    position = Position([range(8, 52)[at::8] for at in range(8)], (2, 2, 2, 2))
    with refused("line 1 has a heading"):
        parse("Out: AC 2C AD 2D AH 2H AS 2S", *blank_rows(position))


def test_words_before_a_whole_row_only_introduce_it():
    assert parse("Deal: " + DEAL.to_text("rows")) == DEAL


def test_an_ace_after_the_line_form_was_not_wrapped_there():
    columns = [list(column) for column in DEAL.columns]
    columns[0][-1] = columns[7].pop()
    with refused('"Foundations:"'):
        parse("/".join(" ".join(map(str, column)) for column in columns), "AC")


def test_cards_in_a_parenthesis_are_not_on_the_table():
    position = Position([range(2, 52)[at::8] for at in range(8)], (1, 1, 0, 0))
    text = "\n".join(columns_of(position)) + " (AC AD are home)"
    with refused("missing: AC, AD; if they are home"):
        wish.parse(text)
    assert parse("Home: AC AD", "Lines: columns", text) == position


@pytest.mark.parametrize("pattern", ["Column {}:\n{}", "Column {}:\n\n{}", "Столбец {}\n{}\n"])
def test_labels_on_lines_of_their_own(pattern):
    lines = [pattern.format(*pair) for pair in enumerate(columns_of(ENDGAME), 1)]
    assert parse(HOME, *lines) == parse(*lines, "", HOME) == ENDGAME


def test_numbers_in_brackets_label_empty_columns_too():
    lines = [f"[{number}] {cards}" for number, cards in enumerate(columns_of(ENDGAME), 1)]
    assert parse(HOME, *lines) == ENDGAME


def test_numbered_rows_with_an_empty_first_column():
    with refused("could be columns or rows"):
        parse(HOME, *(f"{number}: {row}" for number, row in enumerate(blank_rows(ENDGAME), 1)))


def test_a_blank_line_is_no_column_before_the_first():
    cards = ["JD JC", "TC", "KD QD", "KC", "KH", "KS QS", "QC"]
    lines = [f"Column {number}: {column}" for number, column in enumerate(cards, 1)]
    with refused("8 columns, not 7"):
        parse("Foundations: 9C TD QH JS", "", *lines)


def test_a_blank_line_beside_seven_rows_is_named_as_the_doubt():
    position = Position([range(1, 52)[at::8] for at in range(8)], (1, 0, 0, 0))
    with refused("since a blank line may be an empty column"):
        parse("Foundations: AC", "", *blank_rows(position))


@pytest.mark.parametrize("mark", [" | ", "; "])
def test_bars_between_columns_on_one_line(mark):
    position = wish.parse("KS/8S 6S/7S///JS TS/QS/9S Foundations: KC KD KH 5S")
    text = "Foundations: KC KD KH 5S\n" + mark.join(columns_of(position))
    with refused('put "/" between columns'):
        wish.parse(text)
    assert parse("Lines: columns", text) == position
    assert parse("Lines: columns", mark.join(columns_of(DEAL.play("1h"))), "Home: AC") == ACE_HOME


def test_exposed_cards_in_brackets_at_the_buried_end():
    backwards = [[f"[{last}]", *map(str, reversed(rest))] for *rest, last in DEAL.columns]
    with refused("is in brackets"):
        parse(*map(" ".join, backwards))


def test_suit_symbols_as_json_escapes():
    symbols = str.maketrans("CDHS", "♣♦♥♠")
    columns = [[str(card).translate(symbols) for card in column] for column in DEAL.columns]
    assert wish.parse(json.dumps(columns)) == DEAL


@pytest.mark.parametrize("tags", ["<pre>{}</pre>", "<pre><code>{}</code></pre>", "[code]{}[/code]"])
def test_tags_that_keep_the_spaces(tags):
    assert wish.parse(tags.format(DEAL)) == DEAL
