"""Names of deals. Each must give the same deal for ever."""

import time

import pytest

import wish
from wish import Rules, WishError, deal, generate

SHORT, RUN = Rules("short"), Rules(spaces="king-run")


@pytest.mark.parametrize(
    ("name", "shortest", "position"),
    [
        ("24", "24", deal(24)),
        ("#24", "24", deal(24)),
        (" MS024\n", "24", deal(24)),
        ("8589934591", "8589934591", deal(2**33 - 1)),
        ("835-short", "835-short", deal(835, SHORT)),
        ("24-full-king", "24", deal(24)),
        ("hard-7", "hard-7", generate(level="hard", seed=7)),
        ("Hard-7.0", "hard-7", generate(level="hard", seed=7)),
        ("hard-7.3", "hard-7.3", generate(level="hard", seed=7, index=3)),
        ("any-7", "any-7", generate(seed=7)),
        (f"any-{2**64 - 1}", f"any-{2**64 - 1}", generate(seed=2**64 - 1)),
        ("easy-5-king-run", "easy-5-king-run", generate(RUN, level="easy", seed=5)),
        (
            "any-1.2-short-none",
            "any-1.2-short-none",
            generate(Rules("short", "none"), seed=1, index=2),
        ),
    ],
)
def test_a_name_gives_its_deal(name, shortest, position):
    assert deal(name) == position
    assert named_deal(name) == (shortest, position)


def test_the_daily_deal_goes_by_the_local_date(monkeypatch):
    monkeypatch.setattr(time, "strftime", lambda form: "20270101")
    assert named_deal("Daily-short") == (
        "puzzle5-20270101-short",
        generate(SHORT, decisions=5, seed=20270101),
    )


def test_rules_fill_in_what_a_name_leaves_open():
    assert deal("835", SHORT) == deal(835, SHORT)
    assert deal("835-none", SHORT) == deal(835, Rules("short", "none"))
    with pytest.raises(WishError, match="under 'none', but 'king-run' was asked"):
        deal("835-none", RUN)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *[(name, "not a deal's name") for name in ("", "tough-7", "1.5", "-1", "٢٤", "\ud800")],
        *[(name, "not a whole name") for name in ("hard", "hard-", "hard-7.", "hard-x", "24-")],
        *[(name, "not a whole name") for name in ("24-none-short", "24-short-short", "any-1.2.3")],
        *[(name, "from 1 to 8589934591") for name in ("0", "ms8589934592", "9" * 5000)],
        *[(name, "from 0 to 18446") for name in (f"easy-{2**64}", f"easy-1.{2**64}")],
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_a_bad_name_is_told_why(name, cause):
    with pytest.raises(wish.WishError, match=cause):
        deal(name)


def named_deal(name):
    return wish._core.shortest_name(name, None, None), wish.deal(name)


def test_with_a_seed_a_number_is_that_of_a_fair_shuffle():
    assert deal(0, SHORT, seed=0) == deal("fair-0-short")
    with pytest.raises(TypeError, match="a shuffle's number"):
        deal("hard-7", seed=7)


def test_a_russian_picture_has_other_shapes_for_three_ranks():
    english, russian = (deal(1).to_svg(language=it).splitlines() for it in ("en", "ru"))
    changed = {own[10] for own, other in zip(english, russian, strict=True) if own != other}
    assert changed == set("AJQ")
