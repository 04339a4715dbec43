"""Games as the terminal opens them: each with its deal's name, where that is known."""

import secrets

from wish import Game, Rules, WishError
from wish._game.facts import named_deal, named_game
from wish._shared.options import LAST_SEED, LEVELS, SHORT_SEEDS
from wish._shared.words import cause_of, phrase, quotation, worded


def level_in(name: str | None) -> str | None:
    level = (name or "").partition("-")[0]
    return level if level in LEVELS else None


def fresh_game(rules: Rules, level: str, seed: int | None = None) -> Game:
    seed = secrets.randbelow(SHORT_SEEDS) if seed is None else seed
    if not 0 <= seed <= LAST_SEED:
        raise worded(WishError, phrase("name.seed", text="--seed"))
    return named_game(*named_deal(f"{level}-{seed}", rules.deck, rules.spaces))


def asked_game(asked: str, rules: Rules) -> Game:
    """A level or "daily" takes the rules in play. Any other name carries its own."""
    if asked in LEVELS:
        return fresh_game(rules, asked)
    if asked == "daily":
        return named_game(*named_deal(asked, rules.deck, rules.spaces))
    try:
        return named_game(*named_deal(asked.encode(errors="replace").decode()))
    except WishError as error:
        if cause_of(error)[0] == "name.unknown":
            raise worded(WishError, phrase("play.new_usage", text=quotation(asked))) from None
        raise


def true_name(game: Game) -> str | None:
    """The shortest form of the game's name, if that names its deal. It costs one deal at most."""
    if game._notes.name is None:
        return None
    rules = game.start.rules
    try:
        name, position = named_deal(ascii(game._notes.name)[1:-1], rules.deck, rules.spaces)
    except WishError:
        return None
    return name if position == game.start else None
