"""From whatever holds a user's deals to blocks that the core can read in place."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from itertools import chain
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from wish._shared import core
from wish._shared.errors import BoardError, WishError, cause_of, check_integer, listed, wrong_type
from wish._shared.options import COLUMNS
from wish._values.card import CARDS, Card
from wish._values.position import Position, asked_by, check_deal_number, wrap
from wish._values.rules import DEFAULT_RULES, Rules, deck_size, rules_index

# What has to be copied is copied this many rows at a time.
_BLOCK, _NUMBERS_BLOCK = 1 << 14, 1 << 16
_FEW_CARDS = 32 * 52

_Items = NDArray[Any] | Sequence[Any]


class _Sliced(Sequence[Any]):
    """A table that NumPy would have to copy whole, such as a DataFrame or an HDF5 data set."""

    def __init__(self, table: Any) -> None:
        self._rows, self._count = getattr(table, "iloc", table), table.shape[0]

    def __len__(self) -> int:
        return int(self._count)

    def __getitem__(self, at: Any) -> Any:
        if not isinstance(at, slice):
            return self[at : at + 1][0]
        block = self._rows[at]
        array = np.asarray(block)
        # Signed and unsigned columns together would become floats.
        is_mixed = array.dtype.kind == "f" and hasattr(block, "iloc")
        return in_order("deals", block.astype(object) if is_mixed else array)


def in_order(name: str, items: object, kinds: str = "iuO") -> _Items:
    """An array of one of NumPy's `kinds`, or a sequence. Neither is copied."""
    if isinstance(items, range) and items[sys.maxsize :]:
        raise WishError(f"{name} is a range too long for any array")
    if (
        hasattr(items, "__array__")
        or isinstance(items, memoryview)
        or not isinstance(items, Iterable)
    ):
        array = np.asanyarray(items)
        if np.ma.is_masked(array):
            raise WishError(f"{name} has masked values: fill or drop them first")
        if array.ndim and array.size and array.dtype.kind not in kinds:
            raise TypeError(f"{name} must hold integers, not {array.dtype.name}")
        if array.ndim:
            return np.asarray(array)
    elif not isinstance(items, str | Set | Mapping):
        return items if isinstance(items, list | tuple | range) else list(items)
    raise wrong_type(name, "an array or a sequence", items)


def as_bytes(rows: object, dimensions: int, rules: Rules) -> bytes:
    """Those of a plain, small array of `uint8` whose rows have the deck's size. Otherwise none."""
    if type(rows) is not np.ndarray or rows.ndim != dimensions or rows.size > _FEW_CARDS:
        return b""
    return rows.tobytes() if rows.dtype.char == "B" and rows.shape[-1] == deck_size(rules) else b""


def check_deals(deals: object, rules: Rules) -> _Items:
    size, shape = deck_size(rules), tuple(getattr(deals, "shape", ()))
    shapes = (size,), (size, 2)
    can_slice = hasattr(deals, "__getitem__") and not isinstance(deals, np.ndarray | memoryview)
    if shape[1:] in shapes and can_slice:
        return _Sliced(deals)
    rows = in_order("deals", deals, "iuOUT" if len(shape) == 1 else "iuO")
    if len(rows) == size and isinstance(rows[0], int | Card):
        rows = np.zeros(size, int)  # A single row was given. The shape's error is raised below.
    if not isinstance(rows, np.ndarray) or rows.shape[1:] in shapes:
        return rows
    # An empty list comes as one dimension, and so does a column of rows, positions or texts.
    if rows.ndim == 1 and (not rows.size or rows.dtype.kind in "OUT"):
        return rows
    one_row = "; for one deal, write [row]" if rows.shape in shapes else ""
    other_deck = _other_deck(rows.shape[min(rows.ndim - 1, 1)], rules)
    raise BoardError(
        f"deals must have the shape (N, {size}) for the {rules.deck} deck, "
        f"not {rows.shape}{one_row}{other_deck}; if they are encoded, (N, {size}, 2)"
    )


def blocks_of_deals(rows: _Items, rules: Rules) -> Iterator[tuple[int, int, Any]]:
    """Each block's start and end, and the block as the core takes it."""
    size = deck_size(rules)
    is_readable = isinstance(rows, np.ndarray) and rows.dtype.kind in "iu" and _is_aligned(rows)
    # Flattening encoded positions may copy them.
    step = max(len(rows), 1) if is_readable and np.ndim(rows) == 2 else _BLOCK
    are_texts = _are_texts(rows)
    for start in range(0, len(rows), step):
        block = rows[start : start + step]
        if are_texts:
            yield start, start + len(block), (_texts(block, start), *asked_by(rules))
            continue
        if isinstance(rows[0], Position):
            yield start, start + len(block), _positions(block, rules, start)
            continue
        is_encoded = _is_encoded(rows[0])
        array = _integers(block, (size, 2) if is_encoded else (size,))
        if array is None:
            check, name = (check_entry, "entry") if is_encoded else (check_row, "row")
            checked = [check(row, rules, f"{name} {at}") for at, row in enumerate(block, start)]
            array = np.array(checked, np.uint8)
        array = array.reshape(len(block), -1)
        unsigned = (array if _is_aligned(array) else array.copy()).view(f"u{array.itemsize}")
        form = not array.dtype.isnative, is_encoded, rules_index(rules)
        yield start, start + len(block), (unsigned, *form)


def refuse_deal(rows: _Items, at: int, rules: Rules) -> NoReturn:
    """Raises the error for a deal that the core has refused."""
    position_at(rows, at, rules)
    check, name = (check_entry, "entry") if _is_encoded(rows[at]) else (check_row, "row")
    check(rows[at], rules, f"{name} {at}")
    raise WishError(f"{name} {at} changed while it was being read")


def position_at(rows: _Items, at: int, rules: Rules) -> Position | None:
    """That of a row that is a position or a text. A bad text raises its error."""
    if not _are_texts(rows):
        return row if isinstance(row := rows[at], Position) else None
    (text,) = _texts(rows[at : at + 1], at)
    try:
        return wrap(core.open(text, *asked_by(rules))[0].position)
    except WishError as error:
        raise BoardError(core.Phrase("board.in_row", row=at, cause=cause_of(error))) from None


def _are_texts(rows: _Items) -> bool:
    """The first rows may be missing, so it looks past any that hold no deal."""
    has_size = (it for it in rows if hasattr(it, "__len__") or isinstance(it, Position))
    return not isinstance(rows, _Sliced | range) and isinstance(next(has_size, None), str)


def _texts(block: _Items, start: int) -> list[str]:
    texts = block.tolist() if isinstance(block, np.ndarray) else list(block)
    if set(map(type, texts)) != {str}:
        for at, text in enumerate(texts, start):
            if not isinstance(text, str):
                found = core.quotation(repr(text))
                raise BoardError(core.Phrase("board.no_text", row=at, text=found))
    return texts


def _is_encoded(deal: object) -> bool:
    with suppress(ValueError):
        return np.shape(deal)[1:] == (2,)  # type: ignore[call-overload, no-any-return]
    return False


def blocks_of_numbers(
    numbers: _Items, seed: int | None
) -> Iterator[tuple[int, NDArray[np.uint64]]]:
    if isinstance(numbers, np.ndarray) and numbers.ndim != 1:
        raise WishError(f"numbers must have one dimension, not the shape {numbers.shape}")
    for start in range(0, len(numbers), _NUMBERS_BLOCK):
        block = numbers[start : start + _NUMBERS_BLOCK]
        if isinstance(block, range):
            yield start, _range_as_array(block, seed)
        elif (array := _integers(block, ())) is not None:
            # A negative number becomes one far too high, which the core refuses.
            yield start, np.array(array, "u8")
        else:
            yield start, np.array([check_deal_number(number, seed) for number in block], "u8")


def _range_as_array(numbers: range, seed: int | None) -> NDArray[np.uint64]:
    """NumPy would walk through a range, and `arange` would count a long one in floats."""
    first, _ = (check_deal_number(numbers[end], seed) for end in (0, -1))
    array = np.arange(len(numbers), dtype=np.uint64)
    if numbers.step != 1:
        array *= np.uint64(numbers.step % 2**64)
    array += np.uint64(first)
    return array


def check_row(row: object, rules: Rules, name: str) -> list[int]:
    """The row's cards, or an error that says why they are not a deck."""
    size, items = deck_size(rules), in_order(name, row)
    if isinstance(items, np.ndarray) and items.ndim != 1:
        raise BoardError(f"{name} must have the shape ({size},), not {items.shape}")
    if len(items) != size:
        fault = f"has {len(items)} cards, but the {rules.deck} deck has {size}"
        raise BoardError(f"{name} {fault}{_other_deck(len(items), rules)}")
    cards = [
        check_integer(f"the card at index {at} of {name}", card, 0, size - 1, BoardError)
        for at, card in enumerate(items)
    ]
    counts = Counter(cards)
    if len(counts) < size:
        doubled = _listed(card for card in range(size) if counts[card] > 1)
        missing = _listed(card for card in range(size) if not counts[card])
        raise BoardError(f"{name} is not a deck: doubled: {doubled}; missing: {missing}")
    return cards


def check_entry(entry: object, rules: Rules, name: str) -> NDArray[Any]:
    """The encoded position, or an error that says why it is none."""
    size, places = deck_size(rules), [list(in_order(name, it)) for it in in_order(name, entry)]
    if list(map(len, places)) != [2] * size:
        raise BoardError(f"{name} must have the shape ({size}, 2){_other_deck(len(places), rules)}")
    for card, (column, beneath) in zip(CARDS, places, strict=False):
        check_integer(f"the column of {card} in {name}", column, 0, COLUMNS, BoardError)
        if column == COLUMNS:
            fits = beneath == card.rank - 1 and (not beneath or places[int(card) - 4][0] == column)
        else:
            pile = [under for other, under in places if other == column]
            fits = beneath in range(len(pile)) and pile.count(beneath) == 1
        if not fits:
            place = "at home" if column == COLUMNS else f"in column {column}"
            raise BoardError(f"{name} is no position: {card} cannot lie on {beneath} cards {place}")
    return np.array(places)


def _is_aligned(array: NDArray[Any]) -> bool:
    return array.flags.aligned and not any(stride % array.itemsize for stride in array.strides)


def _integers(items: _Items, shape: tuple[int, ...]) -> NDArray[Any] | None:
    """The items as an integer array, or None if they have to be checked one by one."""
    if shape and isinstance(items, list | tuple):
        # NumPy would drop the mask of an array that is inside a list.
        inner = (it for it in items if shape[1:] and isinstance(it, list | tuple))
        kinds = set(map(type, chain(items, *inner))) - {np.ndarray}
        if any(hasattr(kind, "__array__") for kind in kinds):
            return None
    with suppress(ValueError, OverflowError):
        array = np.asarray(items)
        if array.dtype.kind in "iu" and array.shape[1:] == shape:
            return array
    return None


def _positions(block: _Items, rules: Rules, start: int) -> list[core.Position]:
    if set(map(type, block)) != {Position}:
        for at, position in enumerate(block, start):
            if not isinstance(position, Position):
                raise wrong_type(f"row {at}", "a Position, as row 0 is", position)
    if rules != DEFAULT_RULES:
        for at, position in enumerate(block, start):
            if position._core.rules() != rules._index:
                raise WishError(f"position {at} has {position.rules}, but {rules} was asked for")
    return [position._core for position in block]


def _other_deck(size: int, rules: Rules) -> str:
    deck = {52: "full", 40: "short"}.get(size, rules.deck)
    return "" if deck == rules.deck else f"; for the {deck} deck, give Rules(deck={deck!r})"


def _listed(cards: Iterable[int]) -> str:
    return listed([f"{card} ({CARDS[card]})" for card in cards], 4)
