"""`wish.arrays` on a column of strings."""

import numpy as np
import pandas as pd
import pytest

import wish
from samples import ALL_RULES, SHORT, positions
from wish import BoardError, WishError, arrays

POSITIONS = [it for rules in ALL_RULES for it in positions(rules, 3, stride=7)]
FORMS = ["line", "columns", "rows", "json"]
TEXTS = [it.to_text(FORMS[at % 4]) for at, it in enumerate(POSITIONS)]
COLUMNS = {
    "list": list,
    "iterator": iter,
    "numpy": np.array,
    "objects": lambda texts: np.array(texts, object),
    "pandas": lambda texts: pd.Series(texts, index=range(len(texts), 0, -1)),
    "categories": lambda texts: pd.Series(texts, dtype="category"),
    "polars": lambda texts: pytest.importorskip("polars").Series(texts),
}


@pytest.mark.parametrize("column", COLUMNS)
def test_each_text_gets_the_answer_of_its_position(column):
    verdicts = [wish.solve(it).winnable for it in POSITIONS]
    assert 10 < sum(verdicts) < len(verdicts) - 10
    assert arrays.winnable(COLUMNS[column](TEXTS)).tolist() == verdicts
    for call in arrays.analyze, arrays.options:
        assert call(COLUMNS[column](TEXTS)).tobytes() == call(POSITIONS).tobytes()


def test_the_rules_fill_in_what_a_name_leaves_open():
    names = ["835", "966", "966-king-run", "hard-7"]
    assert arrays.winnable(names, SHORT).tolist() == [True, False, True, True]
    assert arrays.winnable(["835", "835-short"]).tolist() == [False, True]
    under_run = arrays.winnable(["1817018", "daily"], wish.Rules(spaces="king-run"))
    assert under_run.tolist() == [True, True]
    assert arrays.decode(arrays.encode(["daily"])) == [wish.deal("daily")]
    encoded = arrays.encode(["835-short", "966-short"])
    assert arrays.decode(encoded, SHORT) == [wish.deal(835, SHORT), wish.deal(966, SHORT)]


@pytest.mark.parametrize("other", ["835-short", "1817018-king-run"])
def test_encode_names_a_row_of_other_rules(other):
    with pytest.raises(WishError, match="row 1"):
        arrays.encode(["24", other])


@pytest.mark.parametrize("column", ["list", "pandas", "polars"])
@pytest.mark.parametrize("row", [0, 1, 20_000])
@pytest.mark.parametrize("bad", [None, "", "hardd-7", TEXTS[0][3:]])
def test_the_first_bad_or_missing_row_is_named(column, row, bad):
    texts = [*["24"] * row, bad, "24", bad]
    with pytest.raises(BoardError, match=f"^row {row}[ :]") as caught:
        arrays.winnable(COLUMNS[column](texts))
    assert caught.value.describe("ru").count(f"таблицы {row}") == 1
