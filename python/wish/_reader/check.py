"""Makes sure that the cards found are one whole deck, and names every fault if they are not."""

import re
from collections import defaultdict
from collections.abc import Iterable

from wish._card import CARDS, Card
from wish._errors import BoardError, quoted
from wish._reader.shape import count_fault
from wish._reader.sheet import Sheet, Word
from wish._rules import DECKS, top_rank

# Enough to name all of a deck's worth of faults, without echoing a megabyte of noise.
_MOST_NAMED = 60

_Found = dict[Card | None, list[Word]]


def check_cards(sheet: Sheet, asked_deck: str | None) -> tuple[str, list[int]]:
    """The deck, and how many cards of each suit are home."""
    table = [word for line in sheet.card_lines for word in line.words]
    if not table and not sheet.home:
        raise BoardError("no cards were found: write them like AS, 10d, 7♥ or Дп, apart")
    found: _Found = defaultdict(list)
    for word in [*sheet.home, *table]:
        found[word.card].append(word)
    unknown = found.pop(None, [])

    deck = min(DECKS, key=lambda deck: len(found.keys() ^ _cards(deck)))
    if not sheet.home:
        _refuse_ranks_from_zero(table, deck)
    if asked_deck not in (None, deck) and found.keys() == set(_cards(deck)):
        raise BoardError(f"the cards are the {deck} deck, but the {asked_deck} deck was asked for")
    deck = asked_deck or deck
    if faults := _faults(found, unknown, deck):
        # A lost line shows as missing cards. Stray words would only upset the count.
        miscount = None if unknown else count_fault(sheet)
        raise BoardError("; ".join([*faults, miscount] if miscount else faults))
    return deck, _foundations(sheet.home)


def _cards(deck: str) -> tuple[Card, ...]:
    return CARDS[: 4 * top_rank(deck)]


def _refuse_ranks_from_zero(table: list[Word], deck: str) -> None:
    ranks = {re.sub(r"\D", "", word.text) for word in table}
    if not {"0", "1"} <= ranks or {"", "13"} & ranks:
        return
    zero = next(word for word in table if re.sub(r"\D", "", word.text) == "0")
    where, fix = f"{zero.place}: {quoted(zero.text)}", "write A for an ace and T or 10 for a ten"
    if {"11", "12"} & ranks:
        raise BoardError(f"{where}: the ranks count from 0; {fix}, and J, Q, K")
    # A short deck of the digits 0 to 9 would pass as a whole deck under either meaning.
    if deck == "short" and "10" not in ranks:
        raise BoardError(f"{where} may be a ten, or the ranks may count from 0; {fix}")


def _faults(found: _Found, unknown: list[Word], deck: str) -> list[str]:
    missing = [card for card in _cards(deck) if card not in found]
    doubled = [card for card in CARDS if len(found.get(card, ())) > 1]
    foreign = [card for card in CARDS[len(_cards(deck)) :] if card in found]

    def with_places(card: Card) -> str:
        places = list(dict.fromkeys(word.place for word in found[card]))
        return f"{card} ({' and '.join(places[:4])}{' and more' if places[4:] else ''})"

    lists = {
        "unknown": _listed(f"{quoted(word.text)} ({word.place})" for word in unknown),
        "doubled": _listed(map(with_places, doubled)),
        "not in the short deck": _listed(map(with_places, foreign)),
        "missing": _listed(map(str, missing)),
    }
    faults = [f"{fault}: {cards}" for fault, cards in lists.items() if cards]
    if len(doubled) == len(_cards(deck)):
        return ["every card is doubled: give one board at a time", *faults]
    for word in (word for card in doubled for word in found[card]):
        if _look_alike(word) in missing:
            hint = "Cyrillic Т is an ace and Latin T is a ten"
            return [*faults, f"{hint}: look at {quoted(word.text)} ({word.place})"]
    return faults


def _listed(items: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(items))
    more = len(distinct) - _MOST_NAMED
    return ", ".join(distinct[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")


def _look_alike(word: Word) -> Card | None:
    """The card that the word would be with the other alphabet's T as its rank."""
    for letter, rank, other_rank in (("T", 10, 1), ("Т", 1, 10)):
        if word.card is not None and word.card.rank == rank and letter in word.text.upper():
            return Card(other_rank, word.card.suit)
    return None


def _foundations(home: list[Word]) -> list[int]:
    cards = {word.card: word for word in home if word.card is not None}
    for card, word in cards.items():
        if card.rank > 1 and (lower := Card(card.rank - 1, card.suit)) not in cards:
            raise BoardError(f"{word.place}: {card} is home, but {lower} is not")
    return [sum(card.suit == suit for card in cards) for suit in range(4)]
