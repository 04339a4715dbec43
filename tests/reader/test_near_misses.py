"""Texts a slip away from a plain board: each is read as it was meant, or refused with a way out."""

import random
import re
import textwrap
from itertools import zip_longest

import pytest

import wish
from samples import FIRST_WINNER, every_rule_set, scattered
from wish import BoardError, Position, Rules
from wish._app.cli.solve import _as_lines

DEAL = wish.deal(FIRST_WINNER)
TEXT = str(DEAL)
HEADER = "1  2  3  4  5  6  7  8"
ACE_OF_SPADES = 3
blank_gaps = pytest.mark.filterwarnings("ignore:.*no gap is marked")


def laid_out(heights, foundations=(0, 0, 0, 0), ace_on=None):
    """High cards first. With `ace_on`, the ace of spades is the last card of that column."""
    cards = [card for card in reversed(range(52)) if card // 4 >= foundations[card % 4]]
    if ace_on is not None:
        cards.remove(ACE_OF_SPADES)
        cards.insert(sum(heights[: ace_on + 1]) - 1, ACE_OF_SPADES)
    left = iter(cards)
    return Position([[next(left) for _ in range(height)] for height in heights], foundations)


def rows(position, separator=" ", gap="  "):
    cells = zip_longest(*position.columns)
    lines = (separator.join(gap if card is None else str(card) for card in row) for row in cells)
    return [line.rstrip(" ") for line in lines]


def parse(*lines):
    return wish.parse("\n".join(lines))


def refused(message):
    return pytest.raises(BoardError, match=re.escape(message))


@pytest.mark.parametrize("rule", ["king\u2011run", "king - run", "king-\nrun", "king\xadrun"])
def test_a_king_run_with_another_hyphen(rule):
    assert parse(TEXT, f"Spaces: {rule}").rules == Rules(spaces="king-run")


@pytest.mark.parametrize(
    ("heights", "header", "separator", "gap", "beside"),
    [
        ((8, 7, 7, 6, 6, 6, 6, 5), ["1;2;3;4;5;6;7;8;Home"], ";", "", ";AC"),
        ((8, 7, 7, 6, 6, 6, 6, 5), [], ";", "", ";;AC"),
        ((8, 7, 7, 6, 6, 6, 6, 5), [], " ", "  ", "     AC"),
        ((7, 7, 5, 8, 6, 6, 6, 6), [], ";", "", ";AC"),
        ((7, 7, 5, 8, 6, 6, 6, 6), [], " ", "  ", " AC"),
    ],
)
def test_an_ace_beside_eight_rows_does_not_make_them_columns(
    heights, header, separator, gap, beside
):
    first, *rest = rows(laid_out(heights, (1, 0, 0, 0)), separator, gap)
    with refused("has 9 cards, too many for a row"):
        parse(*header, first + beside, *rest)


@pytest.mark.parametrize(
    ("heights", "header", "separator", "gap"),
    [
        ((0, 7, 7, 7, 7, 7, 7, 9), ["1;2;3;4;5;6;7;8;Home"], ";", ""),
        ((9, 7, 0, 7, 7, 7, 7, 7), [], ";", ""),
        ((9, 7, 0, 7, 7, 7, 7, 7), [HEADER], " ", "  "),
    ],
)
def test_an_ace_beside_seven_columns_is_not_the_eighth(heights, header, separator, gap):
    first, *rest = rows(laid_out(heights, (1, 0, 0, 0)), separator, gap)
    with refused("AC stands beside the table"):
        parse(*header, f"{first}{separator}AC", *rest)


@blank_gaps
def test_a_bare_ace_under_column_one_may_be_home():
    position = laid_out((8, 7, 7, 6, 6, 6, 6, 6), ace_on=0)
    with refused('start it with "Foundations:"'):
        parse(HEADER, *rows(position))
    assert parse(HEADER, *rows(position), "Foundations: none") == position
    assert parse("Lines: rows", HEADER, *rows(position)) == position
    assert parse(HEADER, *rows(position, gap="--")) == position
    assert parse("1,2,3,4,5,6,7,8", *rows(position, ",", "")) == position
    assert parse(*_as_lines(position)) == position


def test_a_bare_ace_under_another_column_is_in_it():
    position = laid_out((7, 7, 8, 6, 6, 6, 6, 6), ace_on=2)
    assert parse(HEADER, *rows(position)) == position
    assert (
        parse("1,2,3,4,5,6,7,8", *(row.rstrip(",") for row in rows(position, ",", ""))) == position
    )


@pytest.mark.parametrize(("separator", "gap"), [(" ", "--"), ("|", "[]")])
def test_a_last_row_of_the_tables_own_stand_ins(separator, gap):
    position = laid_out((7, 7, 6, 6, 6, 8, 6, 6), ace_on=5)
    assert parse(HEADER.replace("  ", f" {separator}"), *rows(position, separator, gap)) == position


@blank_gaps
def test_aces_set_apart_below_a_gap_are_home():
    position = laid_out((7, 7, 7, 6, 6, 6, 6, 6), (0, 0, 0, 1))
    assert parse(HEADER, *rows(position), "-- -- -- -- -- -- -- AS") == position


def test_a_row_whose_indent_has_collapsed():
    lines = rows(DEAL)
    with refused("line 8: the cards do not line up"):
        parse(HEADER, *lines[:-1], " " + lines[-1])


def test_indented_cells_that_line_up_by_chance():
    position = laid_out((9, 10, 4, 0, 2, 2, 0, 3), (6, 6, 5, 5))
    assert (
        parse("Foundations: 6C 6D 5H 5S", *(f"  {row}" for row in rows(position, " | ", "")))
        == position
    )


def test_tabs_that_only_line_the_cards_up():
    with refused("line 3: the tabs may part cells or line the cards up"):
        parse("Foundations: KC KD KH QS", "1  2  3\t 4  5  6  7  8", "\t KS")


@blank_gaps
def test_the_advice_for_narrow_lines_works():
    position = laid_out((8, 8, 7, 7, 7, 7, 7, 0), (1, 0, 0, 0))
    home, lines = "Foundations: AC", [f": {row}" for row in rows(position)]
    with refused("rows also need -- for each gap, or to stand under the numbers 1 to 8"):
        parse(home, *rows(position))
    assert parse(home, "Lines: rows", f"  {HEADER}", *lines) == position
    assert parse(home, "Lines: rows", *(f": {row}" for row in rows(position, gap="--"))) == position
    columns = parse(home, "Lines: columns", *lines)
    assert parse(home, *(f"{number}{line}" for number, line in enumerate(lines, 1))) == columns


@every_rule_set
def test_the_line_form_wrapped_by_a_mail_program(rules):
    dice, read = random.Random(3), 0
    for _ in range(300):
        position = scattered(dice, rules)
        lines = textwrap.wrap(
            position.to_text("line"), dice.randint(50, 78), break_on_hyphens=False
        )
        try:
            assert parse(*lines) == position, lines
            read += 1
        except BoardError:
            # A last line of aces could be the foundations.
            assert re.fullmatch(r"(A. ?)+(Spaces.*)?", "".join(lines[-1:])), lines
    assert read > 290


@pytest.mark.parametrize(
    "moves", ["1. 38\n2. 37\n3. 5h", "1) 38 5h\n2) 4h", "3D -> 4D\n9C → TC", "3D to 4D"]
)
def test_moves_under_the_board(moves):
    assert parse(TEXT, "", moves) == DEAL


@pytest.mark.parametrize("label", ["Column #{0}: ", "Pile #{0}. ", "Column {0} ({1} cards): "])
def test_fuller_labels(label):
    position = laid_out((8, 8, 8, 8, 8, 8, 4, 0))
    columns = enumerate(position.columns, 1)
    lines = (label.format(n, len(cards)) + " ".join(map(str, cards)) for n, cards in columns)
    assert parse(*lines) == position


def test_a_zero_at_home_is_what_the_deck_needs():
    assert parse("Home: 0C 0D 0H 0S", TEXT) == DEAL
    position = laid_out((5, 6, 5, 5, 5, 5, 5, 6), (10, 0, 0, 0))
    assert parse("Home: 0C 0D 0H 0S", HEADER, *rows(position)) == position
