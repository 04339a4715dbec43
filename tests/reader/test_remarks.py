"""No sentence is interpreted. One that could bear on the rule or the order is quoted."""

import warnings

import pytest

import wish
from samples import FIRST_WINNER
from wish import BoardError, BoardWarning, Rules

DEAL = wish.deal(FIRST_WINNER)
ABOUT_THE_RULE = [
    *["Kings can carry their sequence", "Deal 123, none solved yet", "# Spaces: king-run"],
    *["This one is not for king-run players", "Rules: Baker's Game", "K-run", "Mode: none"],
    *["Empty columns take nothing", "Spaces take a king with its run", "You can't fill gaps"],
    *["Kings may move with their builds", "Empty columns cannot be filled", "No spaces"],
    *["Spaces aren't filled", "Rules: full, none", "Gaps: none", "Deal 137129478 (none)"],
    *["An empty column takes only a king.", "Пустые места: нет", "Король с цепочкой"],
    *["Only K may go in a hole", "Columns are not reused", "Свободные колонки не занимать"],
]
ABOUT_THE_ORDER = [
    *["in reverse order", "buried card last", "playable card first", "Top card on the left"],
    *["# exposed card first", "Columns (reversed)", "верхняя карта первая", "Карты снизу вверх"],
    *["Open card first", "Columns are inverted", "Flipped", "Mirrored"],
]


def warnings_of(text, **options):
    with warnings.catch_warnings(record=True, action="always") as caught:
        assert wish.parse(text, **options) == DEAL
    assert {warning.category for warning in caught} <= {BoardWarning}
    return [str(warning.message) for warning in caught]


@pytest.mark.parametrize("line", ABOUT_THE_RULE)
def test_a_word_about_the_rule(line):
    for text, number in (f"{line}\n{DEAL}", 1), (f"{DEAL}\n{line}", 9):
        (warning,) = warnings_of(text)
        assert warning.startswith(f"line {number}: {line!r} was passed over, and spaces 'king'")
        assert 'give "Spaces:"' in warning
        assert warnings_of(text, spaces="king") == warnings_of(f"{text}\nSpaces: king") == []
        assert wish.parse(f"{text}\nSpaces: none").rules == Rules(spaces="none")


@pytest.mark.parametrize("line", ABOUT_THE_ORDER)
def test_a_word_about_the_order(line):
    (warning,) = warnings_of(f"{line}\n{DEAL}", spaces="king")
    assert warning.startswith(f"line 1: {line!r} was passed over")
    assert "buried card" in warning


@pytest.mark.parametrize(
    "line",
    [
        *["Friday's deal", "Раскладка от бабушки", "Deal 7, working on it", "A new topic"],
        *["Spaces: king (default)", "Spaces: kings only", "spaces: king, deck: full"],
        *["Spaces: king; Level: easy", "Foundations: none"],
    ],
)
def test_a_plain_title_or_a_statement_gets_no_warning(line):
    assert warnings_of(f"{line}\n{DEAL}") == []


@pytest.mark.parametrize("opening", ["Spaces: ", "Rules: ", "(variant ", "Spaces "])
@pytest.mark.parametrize(
    "rule",
    [
        *["king (run)", "king's run", "king, run allowed", "king\nrun", "king-\n> run"],
        *["king + sequence", "king, groups too", "king (whole pile may move)"],
    ],
)
def test_a_damaged_king_run_is_never_king_in_silence(opening, rule):
    with pytest.raises((BoardError, BoardWarning), match="king, king-run, none"):
        wish.parse(f"{opening}{rule}\n{DEAL}")


@pytest.mark.parametrize("table", ["Name;Spaces\nAnn;none\n{}", "{};none", "none\t{}", "{},none"])
def test_a_cell_beside_the_board(table):
    assert "none" in warnings_of(table.format(DEAL.to_text("line")))[-1]


def test_a_long_text_gives_a_few_short_warnings():
    prose = "\n".join(["A line of no interest."] * 2000)
    assert wish.parse(f"{prose}\nSpaces: none\n{prose}\n{DEAL}").rules == Rules(spaces="none")
    (warning,) = warnings_of(f"{prose}\n# {'so ' * 200}Spaces: none\n{prose}\n{DEAL}")
    assert warning.startswith("line 2001: '...")
    assert "so Spaces: none' was passed over" in warning
    assert len(warning) < 250
    assert len(warnings_of("No gaps here\n" * 500 + str(DEAL))) == 5
    with pytest.raises(BoardError, match="far more text about rules"):
        wish.parse(f"{DEAL}\n" + "Spaces: none\n" * 5000)


def test_a_quotation_stays_text():
    assert "\x1b" not in warnings_of(f"A king \x1b]0;x\x07\n{DEAL}")[0]
