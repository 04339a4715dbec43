"""`wish.arrays`, against `solve` on winnable deals and their near misses."""

import functools
import re
import signal
import subprocess
import sys
import threading
import tracemalloc

import numpy as np
import pandas as pd
import pytest

import wish
from samples import FIRST_WINNER, SHORT, every_rule_set, positions, starts
from wish import BoardError, Rules, WishError, arrays


def row_of(position):
    columns = position.columns
    return [int(columns[at % 8][at // 8]) for at in range(sum(map(len, columns)))]


@functools.cache
def sample(rules=Rules()):  # noqa: B008
    """Rows of winnable deals and their neighbours, with the verdicts of `solve`."""
    deals = list(starts(rules, 60))
    verdicts = np.array([wish.solve(deal).winnable for deal in deals])
    assert 20 < verdicts.sum() < len(deals) - 20
    return np.array([row_of(deal) for deal in deals], np.uint8), verdicts


def shuffles(count, size=52):
    return np.random.default_rng(1).permuted(
        np.tile(np.arange(size, dtype="u1"), (count, 1)), axis=1
    )


@every_rule_set
def test_verdicts_are_those_of_solve_at_every_width(rules, backend):
    rows, verdicts = sample(rules)
    dice = np.random.default_rng(2)
    for width in (1, 4, 8, 16, 32, 64, 128, 512, 4096):
        for size in (width - 1, width, width + 1):
            picked = dice.integers(len(rows), size=size)
            found = arrays.winnable(rows[picked], rules, threads=2)
            assert (found.dtype, found.tolist()) == (bool, verdicts[picked].tolist())


@pytest.mark.parametrize("size", [2**14 - 1, 2**14, 2**14 + 1, 100_001])
def test_winners_among_shuffles_are_found_in_every_block(size, backend):
    rows, verdicts = sample()
    deals = shuffles(size)
    places = [0, 4095, 4096, 2**14 - 2, size - 1]
    deals[places] = rows[verdicts][:5]
    for given in (deals, deals.astype(">i4"), list(deals)):
        assert set(np.flatnonzero(arrays.winnable(given))) == set(places)


@every_rule_set
def test_numbered_deals_give_the_surveys_winners(rules, backend):
    middle = {"full": 563731790, "short": 20_000}[rules.deck]
    numbers = range(middle - 19_000, middle + 19_000)
    found = np.array(numbers)[arrays.winnable(arrays.deal(numbers, rules), rules, threads=2)]
    assert tuple(found) == wish.survey(numbers, rules).winners != ()


def unaligned(rows):
    return np.frombuffer(b"\0" + rows.astype("i4").tobytes(), "i4", offset=1).reshape(rows.shape)


def mapped(rows):
    np.save("deals.npy", rows)
    return np.load("deals.npy", mmap_mode="r")


def in_records(rows):
    records = np.zeros(len(rows), [("tag", "u1"), ("cards", "i2", 52)])
    records["cards"] = rows
    return records["cards"]


TYPES = [order + kind + size for order in "<>" for kind in "iu" for size in "1248"]
HOLDERS = {
    **{name: lambda rows, name=name: rows.astype(name) for name in [*TYPES, "object"]},
    "by column": np.asfortranarray,
    "backwards": lambda rows: rows[::-1, ::-1].copy()[::-1, ::-1],
    "every other row": lambda rows: rows.repeat(2, axis=0)[::2],
    "every other card": lambda rows: rows.repeat(2, axis=1)[:, ::2],
    "unaligned": unaligned,
    "mapped": mapped,
    "in records": in_records,
    "lists": np.ndarray.tolist,
    "bytes": lambda rows: [row.tobytes() for row in rows],
    "a generator": lambda rows: (tuple(row) for row in rows),
    "cards": lambda rows: [[wish.Card(c // 4 + 1, c % 4) for c in row] for row in rows.tolist()],
    "positions": lambda rows: [arrays.position(row) for row in rows],
    "a data frame": pd.DataFrame,
    "a memory view": memoryview,
}


@pytest.mark.parametrize("holder", HOLDERS)
def test_every_kind_of_array_gives_the_same_verdicts(holder):
    rows, verdicts = sample()
    assert arrays.winnable(HOLDERS[holder](rows)).tolist() == verdicts.tolist()
    assert arrays.analyze(HOLDERS[holder](rows))["winnable"].tolist() == verdicts.tolist()


@pytest.mark.parametrize("nothing", [[], np.empty((0, 52), "i8"), np.empty((0, 52)), np.array([])])
def test_no_deals_give_an_empty_result(nothing):
    assert arrays.winnable(nothing).shape == arrays.analyze(nothing).shape == (0,)
    assert arrays.deal([]).shape == arrays.generate(0).shape == (0, 52)


@every_rule_set
def test_outcomes_are_those_of_analyze_in_mid_game_too(rules):
    rows, _ = sample(rules)
    dealt, played = [arrays.position(row, rules) for row in rows], list(positions(rules, 8, 3))
    for given, meant in (((rows, rules), dealt), ((played,), played)):
        expected = [
            (bool(o), o.moves_to_win if o else -1, o.chance, o.best_score, o.level or "")
            for o in map(wish.analyze, meant)
        ]
        careful = [(*it, wish.careful_chance(of)) for it, of in zip(expected, meant, strict=True)]
        assert arrays.analyze(*given).tolist() == careful
        assert arrays.winnable(*given).tolist() == [outcome[0] for outcome in expected]


def test_positions_keep_their_own_rules():
    deals = [wish.deal(1817018, Rules(spaces=spaces)) for spaces in ("king", "king-run")]
    assert arrays.winnable([*deals, wish.deal(835, SHORT)]).tolist() == [False, True, True]


def test_pandas_takes_the_outcomes():
    frame = pd.DataFrame(arrays.analyze(arrays.deal([FIRST_WINNER, 24])))
    assert frame.to_dict("list") == {
        "winnable": [True, False],
        "moves_to_win": [73, -1],
        "chance": [pytest.approx(4.60485e-7, rel=1e-5), 0],
        "best_score": [52, 1],
        "level": ["expert", ""],
        "careful_chance": [1 / 32, 0],
    }


@pytest.mark.parametrize("rules", [Rules(), SHORT], ids=repr)
def test_dealt_and_generated_rows_are_the_single_calls(rules):
    numbers = [1, 2**33 - 1, 2**31, 2**32, 835, 835]
    for given in (numbers, np.array(numbers, ">i8"), range(2**32 + 9, 2**32 - 9, -3)):
        rows = arrays.deal(given, rules)
        assert rows.dtype == np.uint8
        assert rows.tolist() == [row_of(wish.deal(number, rules)) for number in given]
    for level in (None, "hard"):
        made = [
            arrays.position(row, rules) for row in arrays.generate(9, rules, level=level, seed=7)
        ]
        assert made == [wish.generate(rules, level=level, seed=7, index=i) for i in range(9)]
    assert arrays.generate(1, rules).tolist() != arrays.generate(1, rules).tolist()


@pytest.mark.parametrize("call", [arrays.winnable, arrays.analyze])
@pytest.mark.parametrize("kind", [name for name in TYPES if name[-1] != "1"])
def test_no_value_wraps_into_range(call, kind):
    deals = shuffles(200).astype(kind)
    card = int(deals[130, 51])
    for wrong in (card + 64, card + 256, card + 2 ** (8 * deals.itemsize - 2), card - 256):
        if wrong > 0 or "i" in kind:
            deals[130, 51] = wrong
            with pytest.raises(
                BoardError, match=f"51 of row 130 must be from 0 to 51, not {wrong}"
            ):
                call(deals)


def test_the_first_bad_row_is_named(backend):
    deals = shuffles(50_000)
    deals[[20_001, 20_002, 49_999]] = [0, 0, *range(2, 52)]
    message = "row 20001 is not a deck: doubled: 0 (AC); missing: 1 (AD)"
    for given in (deals, deals.tolist()):
        with pytest.raises(BoardError, match=re.escape(message)):
            arrays.winnable(given)


DECK = list(range(52))


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: arrays.winnable(np.array([DECK], float)), TypeError, "integers, not float64"),
        (lambda: arrays.winnable(np.ones((1, 52), bool)), TypeError, "integers, not bool"),
        (lambda: arrays.winnable([[0.0, *DECK[1:]]]), TypeError, "row 0 must be an integer"),
        (lambda: arrays.winnable([[2**70, *DECK[1:]]]), BoardError, f"not {2**70}"),
        (lambda: arrays.winnable(np.array(DECK)), BoardError, "not (52,); for one deal"),
        (lambda: arrays.winnable(shuffles(3, 40)), BoardError, "give Rules(deck='short')"),
        (lambda: arrays.winnable(shuffles(3)[:, :40], SHORT), BoardError, "from 0 to 39"),
        (lambda: arrays.winnable(np.array([[DECK]])), BoardError, "not (1, 1, 52)"),
        (lambda: arrays.winnable([DECK, DECK[1:]]), BoardError, "row 1 has 51 cards"),
        (lambda: arrays.winnable([wish.deal(1), DECK]), TypeError, "row 1 must be a Position"),
        (lambda: arrays.winnable([wish.deal(1)], SHORT), WishError, "position 0 has Rules("),
        (lambda: arrays.winnable(np.ma.masked_equal([DECK], 5)), WishError, "masked"),
        (lambda: arrays.winnable("deals.npy"), TypeError, "array or a sequence, not str"),
        (lambda: arrays.winnable([DECK], "short"), TypeError, "Rules, not str"),
        (lambda: arrays.analyze([DECK], threads=0), WishError, "threads must be from 1"),
        (lambda: arrays.deal([1, 0]), WishError, "not 0"),
        (lambda: arrays.deal(np.array([-1])), WishError, "not -1"),
        (lambda: arrays.deal([2**64 + 1]), WishError, f"not {2**64 + 1}"),
        (lambda: arrays.deal([1.5]), TypeError, "not float"),
        (lambda: arrays.generate(-1), WishError, "count must be from 0"),
        (lambda: arrays.generate(1, level="kind"), WishError, "unknown level"),
        (lambda: arrays.position(DECK[1:]), BoardError, "the row has 51 cards"),
    ],
)
def test_bad_input_names_its_cause(call, error, message):
    with pytest.raises(error, match=re.escape(message)):
        call()


@pytest.mark.parametrize("kind", ["u1", ">i8"])
def test_the_rows_are_not_copied_whole(kind):
    deals = np.broadcast_to(shuffles(1).astype(kind), (500_000, 52))
    tracemalloc.start()
    found = arrays.winnable(deals)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert found.nbytes <= peak < 2 * found.nbytes


def endless():
    rows, verdicts = sample()
    return np.broadcast_to(rows[verdicts][0], (50_000_000, 52))


LONG_CALLS = {
    "winnable": lambda **options: arrays.winnable(endless(), **options),
    "analyze": lambda **options: arrays.analyze(endless()[:5_000_000], **options),
    "texts": lambda **options: arrays.winnable(["hard-7"] * 1_000_000, **options),
    "generate": lambda **options: arrays.generate(1_000_000, **options),
}


@pytest.mark.parametrize("call", LONG_CALLS)
@pytest.mark.parametrize("threads", [1, 4096])
def test_other_threads_run_and_ctrl_c_is_heard(call, threads):
    # With so long a switch interval, the helper runs only if the call lets go of the GIL.
    started, calls = threading.Event(), []
    helper = threading.Thread(target=lambda: started.wait() and signal.raise_signal(signal.SIGINT))
    interval = sys.getswitchinterval()
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    sys.setswitchinterval(1000)
    try:
        helper.start()
        with pytest.raises(KeyboardInterrupt):
            LONG_CALLS[call](threads=threads, progress=lambda *c: (calls.append(c), started.set()))
    finally:
        sys.setswitchinterval(interval)
        signal.signal(signal.SIGINT, handler)
        helper.join()
    assert all(done < total for done, total in calls)


def test_progress_rises_to_the_total():
    calls = []
    arrays.winnable(list(shuffles(40_000)), progress=lambda *call: calls.append(call))
    assert calls == sorted(calls)
    assert calls[0][0] < calls[-1][0] == calls[-1][1] == 40_000


def test_a_few_rows_report_their_progress_too():
    calls = []
    arrays.winnable(arrays.deal([1, 2, 3]), progress=lambda *call: calls.append(call))
    assert calls == [(3, 3)]


def test_without_numpy_hasattr_says_no():
    script = "import sys, wish; sys.modules['numpy'] = None; print(hasattr(wish, 'arrays'))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


def test_without_numpy_the_import_names_the_extra():
    script = "import sys; sys.modules['numpy'] = None; from wish import *; from wish import arrays"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "wish-solitaire[numpy]" in done.stderr.splitlines()[-1]


def test_a_table_is_read_in_slices():
    rows, asked = arrays.deal(range(1, 40_001), SHORT), []

    class OnDisk:
        shape = rows.shape

        def __getitem__(self, at):
            asked.append(len(rows[at]))
            return rows[at]

    assert (arrays.winnable(OnDisk(), SHORT) == arrays.winnable(rows, SHORT)).all()
    assert max(asked) < len(rows) / 2
    frame = pd.DataFrame(rows[830:840], index=range(9, -1, -1)).astype({0: "u8", 1: "i8"})
    assert np.flatnonzero(arrays.winnable(frame, SHORT)).tolist() == [4]
    with pytest.raises(TypeError, match="not float"):
        arrays.winnable(frame.astype(float), SHORT)


def test_a_bare_row_and_a_huge_range_get_clear_errors():
    with pytest.raises(wish.BoardError, match="for one deal, write"):
        arrays.winnable(list(range(52)))
    with pytest.raises(wish.WishError, match="too long"):
        arrays.deal(range(1, 2**70))


@every_rule_set
def test_a_few_rows_get_the_answers_of_many(rules):
    rows = np.concatenate([arrays.generate(4, rules, seed=1), arrays.deal(range(1, 5), rules)])
    for few in rows, rows[::-3], np.asfortranarray(rows):
        assert arrays.winnable(few, rules).tolist() == arrays.winnable(few.tolist(), rules).tolist()
        assert arrays.position(few[1], rules) == arrays.position(few[1].tolist(), rules)
    rows[5, 0] = rows[5, 1]
    with pytest.raises(wish.BoardError, match="row 5 is not a deck"):
        arrays.winnable(rows, rules)
