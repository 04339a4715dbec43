"""What the player asks `new` for."""

from wish import Rules, WishError
from wish._app.choices import LEVELS
from wish._app.games import fresh_game, is_unknown_name
from wish._app.internals import Phrase, core


def asked_game(asked: str, rules: Rules) -> core.Game:
    """A level, "puzzle5" or "daily" takes the rules in play. A whole name carries its own."""
    if asked in LEVELS or asked in [f"puzzle{it}" for it in range(core.MOST_DECISIONS + 1)]:
        return fresh_game(rules, asked)
    if asked.startswith("puzzle") and "-" not in asked:
        raise WishError(Phrase("name.decisions", text=core.quotation(asked)))
    if asked == "daily":
        return core.Game.named(asked, rules.deck, rules.spaces)
    try:
        return core.Game.named(asked, None, None)
    except WishError as error:
        if is_unknown_name(error):
            raise WishError(Phrase("play.new_usage", text=core.quotation(asked))) from None
        raise
