"""A deal that never could be won is played for the score."""

import wish
from browser import needs_chromium
from samples import first_slip

pytestmark = needs_chromium
START = wish.deal(1817018)


def test_hints_reach_the_best_score(visit):
    tab = visit("1817018")
    assert tab.text().endswith("The best play gets 10 of 52 cards home, in 18 moves.")
    position = START
    for _ in range(18):
        tab.page.keyboard.press("h")
        move = wish.analyze(position).best_line[0]
        assert tab.marked("hint") == {str(move.card)}
        tab.key_in(move)
        position = position.play(move)
    assert tab.text().endswith("10 of 52 home: no line of play does better.")
    tab.menu("Review")
    assert "No move was wasted." in tab.text()
    tab.press("Best line")
    assert tab.page.locator("#steps [data-cost=none]").count() == 18


def test_the_coach_the_check_and_the_review_aim_at_the_score(visit):
    tab, (moves, score) = visit("1817018"), first_slip(START)
    tab.press("Coach")
    assert "the best score" in tab.text()
    for move in moves[:-1]:
        assert tab.verdict(move) == str(17 - moves.index(move))
        tab.key_in(move)
    assert tab.verdict(moves[-1]) == "✕"
    tab.key_in(moves[-1])
    tab.press("Check")
    assert "this move lowered its best score" in tab.text()
    assert f" {score} of 52 " in tab.text()
    tab.menu("Review")
    assert "lowered the best score. Try a better one" in tab.text()
    tab.press("Show the better move")
    assert "Better:" in tab.text()


def test_the_coach_agrees_with_the_hint_after_a_slip_and_rests_at_the_end(visit):
    tab, position = visit("148"), wish.deal(148).play("36")
    tab.press("Coach")
    tab.page.keyboard.press("3")
    assert wish.analyze(position).best_score < wish.analyze(wish.deal(148)).best_score
    while line := wish.analyze(position).best_line:
        assert tab.verdict(line[0]).isdigit()
        tab.key_in(line[0])
        position = position.play(line[0])
    assert not tab.badges()
