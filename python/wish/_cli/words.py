"""Wording: the game's longer texts, and counts of things."""

from wish import Rules
from wish._rules import top_rank

INVITATION = "Make a wish. If the patience comes out, it will come true."
FIRST_STEPS = "Type a column's number to play its card. Also: hint, undo, help, quit."


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def help_text(rules: Rules) -> list[str]:
    king = "king" if top_rank(rules.deck) == 13 else "ten"
    spaces = {
        "king": f"An empty column takes only a {king}.",
        "king-run": f"An empty column takes only a {king}, alone or with its run in suit.",
        "none": "An empty column takes nothing.",
    }[rules.spaces]
    room = "" if rules.spaces == "none" else f" Free a column for a {king}."
    return f"""\
Rules   Bring every card home, each suit from ace to {king}.
        Only the last card of a column moves: home, or onto the next higher
        card of its suit (5♦ onto 6♦).
        {spaces}

Advice  Aces and twos first. Do not bury what a foundation needs.
        Building on a card ties it down.{room}

Moves   3        play the card of column 3: home if it can, else its one place
        37       column 3 onto column 7 (or 3 7)
        3h       column 3 goes home (this is not the three of hearts)

Words   u  undo    take back a turn       rs  restart    back to the deal
        r  redo    play it again          n   new        a fresh winnable game
        h  hint    the best move          s   save FILE  write the game there
        c  check   can it still be won?   ?   help       this page
        a  auto    cards go home by       q   quit       the game is kept
                   themselves, on or off

Press Enter to see the table.""".splitlines()
