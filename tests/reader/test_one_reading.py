"""A text is read as the position that was written, or else there is a refusal or a warning."""

import random
import re
import warnings

import pytest

import wish
from dressing import blank_rows, dress, tricky_position
from samples import FIRST_WINNER
from wish import BoardError, BoardWarning, Position, Rules

DEAL = wish.deal(FIRST_WINNER)
RUN_DEAL = wish.deal(1817018, Rules(spaces="king-run"))
BARE = str(wish.deal(1817018))
ACE_HOME = DEAL.play("38").play("37").play("57").play("58").play("5h")
# Of 1,500 dressings. A reader that refuses more has broken a promise.
MOST_REFUSED = {Rules(): 281, Rules("full", "none"): 246, Rules("short", "king-run"): 248}


def with_heights(*heights):
    cards = iter(range(52))
    return Position([[next(cards) for _ in range(height)] for height in heights])


def numbered(pattern, lines):
    return "\n".join(pattern.format(number) + line for number, line in enumerate(lines, 1))


@pytest.mark.parametrize("rules", MOST_REFUSED, ids=repr)
def test_a_dressing_is_read_right_unless_it_is_in_doubt(rules):
    dice, clear, refused = random.Random(repr(rules)), 0, 0
    for _ in range(1500):
        position = tricky_position(dice, rules)
        text, doubts = dress(position, dice)
        clear += not doubts
        try:
            with warnings.catch_warnings(record=True, action="always") as caught:
                found = wish.parse(text)
        except BoardError as error:
            refused += 1
            assert doubts and len(str(error)) < 300, (text, error)  # noqa: PT017, PT018
        else:
            assert doubts if caught else found == position, text
    assert clear > 500
    assert refused <= MOST_REFUSED[rules]


@pytest.mark.parametrize(
    "line",
    [
        *["Spaces king-run", "Rules: king-run", "RULE = King Run", "king-run", "Spaces;king-run"],
        *["Deal 1817018-king-run", "My deal (full deck, spaces king-run)", "--spaces=king-run"],
        "Правила: king-run",
    ],
)
def test_a_rule_is_read_as_people_state_it(line):
    assert wish.parse(f"{line}\n{BARE}") == wish.parse(f"{BARE}\n{line}") == RUN_DEAL


def test_more_words_after_a_rule_are_not_passed_over():
    with pytest.raises(BoardError, match="unknown spaces 'king with its run'"):
        wish.parse(f"Spaces: king with its run\n{BARE}")


@pytest.mark.filterwarnings("ignore:.*no gap is marked")
def test_labels_outrank_the_shape_of_a_deal():
    wide = with_heights(8, 8, 8, 8, 8, 8, 4, 0)
    lines = [" ".join(map(str, column)) for column in wide.columns]
    assert wish.parse(numbered("Column {}: ", lines)) == wide
    assert wish.parse("\n".join(["1  2  3  4  5  6  7  8", *blank_rows(wide)])) == wide


@pytest.mark.filterwarnings("ignore:.*no gap is marked")
def test_row_labels_settle_what_the_shape_cannot():
    position = with_heights(8, 7, 7, 7, 7, 6, 5, 5)
    with pytest.raises(BoardError, match="could be columns or rows"):
        wish.parse(numbered("{}: ", blank_rows(position)))
    assert wish.parse(numbered("Row {}: ", blank_rows(position))) == position


def test_narrow_lines_with_colons_are_columns_with_a_warning():
    cards = iter(range(4, 52))
    columns = [[next(cards) for _ in range(height)] for height in (8, 8, 7, 7, 6, 6, 6, 0)]
    rows = numbered(": ", blank_rows(Position(columns, (1, 1, 1, 1))))
    with pytest.warns(BoardWarning, match="line 2 to line 9 were taken for columns"):
        found = wish.parse(f"Foundations: H-A C-A D-A S-A\n{rows}")
    assert list(map(len, found.columns)) == [7, 7, 7, 7, 7, 7, 4, 2]


@pytest.mark.parametrize(
    "above",
    ["-- -- AH --", " " * 18 + "AH", "♣ ♦ A♥ ♠", "Foundations\nAH\n-----", "Hearts: 1, Clubs: 0"],
)
def test_foundations_above_rows(above):
    assert wish.parse("\n".join([above, *blank_rows(ACE_HOME)])) == ACE_HOME


@pytest.mark.parametrize("text", ["AH\n{}", "{}\nAH", "{}\n\nAH"])
def test_a_bare_ace_is_never_taken_for_a_card_of_column_one(text):
    columns = [list(column) for column in ACE_HOME.columns]
    tall_first = Position([columns[7], *columns[:7]], ACE_HOME.foundations)
    with pytest.raises(BoardError, match='start it with "Foundations:"'):
        wish.parse(text.format("\n".join(blank_rows(tall_first))))


def test_a_card_in_an_unnamed_free_cell_is_not_a_column():
    rows = blank_rows(DEAL)
    with pytest.raises(BoardError, match="line 1 may be free cells"):
        wish.parse("\n".join([rows[-1][-2:], *rows[:-1], rows[-1][:-3]]))


def test_a_word_in_a_remark_never_fills_in_a_card():
    for remark in ("\nas dealt", "\nAS is missing", "   (AS is missing)"):
        with pytest.raises(BoardError, match="missing: AS"):
            wish.parse(str(DEAL).replace(" AS", "") + remark)


def test_a_deck_on_one_line_needs_its_direction():
    by_rows, by_columns = " ".join(blank_rows(DEAL)), " ".join(str(DEAL).split())
    with pytest.raises(BoardError, match=re.escape('"Lines: columns" or "Lines: rows"')):
        wish.parse(by_rows)
    assert wish.parse(by_rows + "\nLines: rows") == DEAL
    assert wish.parse("Lines: columns\n" + by_columns) == DEAL
