"""Names what keeps the cards found from being one whole deck."""

import re
from collections import defaultdict
from collections.abc import Iterable

from wish._core import DECK_SIZES
from wish._reader.clean import CARDS_OF_SEVERAL
from wish._reader.messages import in_brackets, prefix
from wish._reader.tokens import Token
from wish._shared.cards import NAMES
from wish._shared.errors import BoardError, listed
from wish._shared.options import DECKS
from wish._shared.words import phrase, quoted

DECK_CARDS: dict[str, frozenset[int]] = {
    deck: frozenset(range(size)) for deck, size in zip(DECKS, DECK_SIZES, strict=True)
}
# So that a message stays within a few lines.
_MOST_NAMED, _MOST_MISSING = 5, 16
_FEWEST_CARDS = 14


def deck_faults(table: list[Token], home: list[Token], asked_deck: str | None) -> dict[str, str]:
    """What is wrong with single cards, by its kind. Raises if the cards are far from a deck."""
    found: dict[int, list[Token]] = defaultdict(list)
    for token in [*home, *table]:
        for card in token.cards:
            found[card].append(token)
    if not found:
        raise BoardError(phrase("board.no_cards"))
    if len(found) < _FEWEST_CARDS:
        cards = _listed(NAMES[card] for card in found)
        raise BoardError(phrase("board.too_few", cards=cards))
    deck = min(DECKS, key=lambda deck: len(found.keys() ^ DECK_CARDS[deck]))
    refuse_ranks_from_zero(table, deck)
    if asked_deck not in (None, deck) and found.keys() == DECK_CARDS[deck]:
        raise BoardError(f"the cards are the {deck} deck, but the {asked_deck} deck was asked for")
    wanted = DECK_CARDS[asked_deck or deck]
    missing = sorted(wanted - found.keys())
    doubled = sorted(card for card in found if found[card][1:])
    if len(doubled) > 0.7 * len(wanted) and not missing[4:]:
        raise BoardError(CARDS_OF_SEVERAL)

    def with_places(card: int) -> str:
        places = list(dict.fromkeys(token.place for token in found[card]))
        shown = [*places[:2], "more"] if places[2:] else places
        return NAMES[card] + in_brackets(" and ".join(shown))

    typos = [token for token in [*home, *table] if token.kind == "typo"]
    lists = {
        "unknown": _listed(_briefly(token.text) + in_brackets(token.place) for token in typos),
        "doubled": _listed(map(with_places, doubled)),
        "not in the short deck": _listed(map(with_places, sorted(found.keys() - wanted))),
        "missing": _listed((NAMES[card] for card in missing), _MOST_MISSING),
    }
    faults = {kind: f"{kind}: {cards}" for kind, cards in lists.items() if cards}
    for token in (token for card in doubled for token in found[card]):
        if _look_alike(token) in missing:
            hint = "Cyrillic Т is an ace and Latin T is a ten"
            where = quoted(token.text) + in_brackets(token.place)
            return faults | {"look-alike": f"{hint}: look at {where}"}
    if missing and not home and all(card < 4 or card - 4 in missing for card in missing):
        faults["home"] = 'if they are home, give the top cards on a line that starts "Foundations:"'
    return faults


def refuse_ranks_from_zero(table: list[Token], deck: str) -> None:
    ranks = {re.sub(r"\D", "", token.text): token for token in reversed(table) if token.cards}
    if not {"0", "1"} <= ranks.keys() or {"", "13"} & ranks.keys():
        return
    where = f"{prefix(ranks['0'].place)}{quoted(ranks['0'].text)}"
    fix = "write A for an ace and T or 10 for a ten"
    if {"11", "12"} & ranks.keys():
        raise BoardError(f"{where}: the ranks count from 0; {fix}, and J, Q, K")
    # A short deck of the digits 0 to 9 would pass as a whole deck under either meaning.
    if deck == "short" and "10" not in ranks:
        raise BoardError(f"{where} may be a ten, or the ranks may count from 0; {fix}")


def count_foundations(home: list[Token]) -> tuple[int, ...]:
    cards = {card: token for token in home for card in token.cards}
    for card, token in cards.items():
        if card >= 4 and card - 4 not in cards:
            raise BoardError(
                f"{prefix(token.place)}{NAMES[card]} is home, but {NAMES[card - 4]} is not"
            )
    return tuple(sum(card % 4 == suit for card in cards) for suit in range(4))


def _briefly(typo: str) -> str:
    """An escaped character takes the room of several."""
    return quoted(typo[: 12 if typo.isprintable() else 2])


def _listed(items: Iterable[str], most: int = _MOST_NAMED) -> str:
    return listed(list(dict.fromkeys(items)), most)


def _look_alike(token: Token) -> int | None:
    """The card that the token would be with the other alphabet's T as its rank."""
    for letter, rank, other_rank in (("T", 10, 1), ("Т", 1, 10)):
        card = token.cards[-1]
        if len(token.text) == 2 and card // 4 + 1 == rank and letter in token.text.upper():
            return card + 4 * (other_rank - rank)
    return None
