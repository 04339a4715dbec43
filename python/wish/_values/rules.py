"""The options of the game."""

from wish._core import DECK_SIZES
from wish._shared import hints
from wish._shared.errors import check_choice, wrong_type
from wish._shared.options import DECKS, SPACES
from wish._shared.public import public
from wish._values.value import Value


@public
class Rules(Value):
    """Which deck is used, and what an empty column takes. Every `rules` defaults to `Rules()`.

    `deck` is "full" or "short" (ace to ten). `spaces` is "king" (a single king), "king-run" (a king
    with its run in suit) or "none". In the short deck the ten plays the king's part.
    """

    __slots__ = ("_index",)
    __match_args__ = ("deck", "spaces")

    def __init__(self, deck: hints.Deck = "full", spaces: hints.Spaces = "king") -> None:
        self._index = 3 * check_choice("deck", deck, DECKS) + check_choice("spaces", spaces, SPACES)

    @property
    def deck(self) -> hints.Deck:
        return DECKS[self._index // 3]

    @property
    def spaces(self) -> hints.Spaces:
        return SPACES[self._index % 3]


ALL_RULES = tuple(Rules(deck, spaces) for deck in DECKS for spaces in SPACES)
DEFAULT_RULES = ALL_RULES[0]


def rules_index(rules: Rules) -> int:
    """The number by which the core knows these rules."""
    if not isinstance(rules, Rules):
        raise wrong_type("rules", "a Rules", rules)
    return rules._index


def deck_size(rules: Rules) -> int:
    return DECK_SIZES[rules_index(rules) // 3]
