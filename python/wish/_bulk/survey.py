"""Surveys: which deals in a range can be won."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, pairwise

from wish._bulk.long_call import LongCall, Progress, choose_backend
from wish._shared import core
from wish._shared.errors import WishError, wrong_type
from wish._shared.hints import SupportsIndex
from wish._shared.public import public
from wish._values.position import check_deal_number, check_seed
from wish._values.rules import DEFAULT_RULES, Rules, rules_index
from wish._values.value import Value

_Z_95 = 1.959963984540054


@public
@dataclass(frozen=True, eq=False, repr=False)
class Survey(Value):
    """The winnable deals in a range of numbered deals, or of a seed's fair shuffles.

    Attributes:
        numbers: The deals surveyed, in rising order.
        rules: The rules that they were played by.
        winners: The winnable deals' numbers, in rising order.
        backend: The code that did the work. It is a diagnostic, and is left out of `==`.
        seed: The seed of the fair shuffles, or None for numbered deals.
    """

    numbers: range
    rules: Rules
    winners: tuple[int, ...]
    backend: str
    seed: int | None = None  # Some stored pickles give none.

    def __post_init__(self) -> None:
        object.__setattr__(self, "winners", tuple(self.winners))

    @property
    def deals(self) -> int:
        """How many deals were surveyed."""
        return len(self.numbers)

    @property
    def rate(self) -> float:
        """The share of deals that can be won; 0 for an empty range."""
        return len(self.winners) / self.deals if self.deals else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval for the rate."""
        return wilson_interval(len(self.winners), self.deals)

    @staticmethod
    def merge(parts: "Iterable[Survey]") -> "Survey":
        """Joins surveys of adjoining ranges, in any order.

        Refuses a gap, an overlap, and mixed rules or seeds. It cannot see a part missing from
        either end: compare the result's `numbers` with the range that was meant.
        """
        parts = list(parts)
        for part in parts:
            if not isinstance(part, Survey):
                raise wrong_type("each part", "a Survey", part)
            if part.rules != parts[0].rules:
                raise WishError(f"cannot merge mixed rules: {parts[0].rules} and {part.rules}")
            if part.seed != parts[0].seed:
                raise WishError(f"cannot merge mixed seeds: {parts[0].seed} and {part.seed}")
        if not parts:
            raise WishError("there are no surveys to merge")
        backend = "+".join(sorted({name for part in parts for name in part.backend.split("+")}))
        ordered = sorted((part for part in parts if part.deals), key=lambda part: part.numbers[0])
        winners = tuple(chain.from_iterable(part.winners for part in ordered))
        numbers = _join([part.numbers for part in ordered])
        return Survey(numbers, parts[0].rules, winners, backend, parts[0].seed)

    def _identity(self) -> object:
        return self.numbers, self.rules, self.winners, self.seed

    def __repr__(self) -> str:
        seed = "" if self.seed is None else f" of seed {self.seed}"
        return f"<Survey: {len(self.winners)} winnable in {self.numbers}{seed}, {self.rules}>"


def wilson_interval(won: int, deals: int) -> tuple[float, float]:
    rate, z2 = won / deals if deals else 0.0, _Z_95**2
    spread = _Z_95 * (won * (1 - rate) + z2 / 4) ** 0.5
    low, high = ((won + z2 / 2 + side) / (deals + z2) for side in (-spread, spread))
    return 0.0 if won == 0 else low, 1.0 if won == deals else high


def _join(ranges: list[range]) -> range:
    """One range from sorted, non-empty ones."""
    if not ranges:
        return range(0)
    # A range of one deal fits any step, so only the longer ranges decide it.
    steps = {part.step for part in ranges if len(part) > 1} or {part.step for part in ranges}
    if len(steps) > 1:
        raise WishError(f"cannot merge ranges with different steps: {sorted(steps)}")
    step = steps.pop()
    for before, after in pairwise(ranges):
        if after[0] < before[-1] + step:
            raise WishError(f"cannot merge: {before} and {after} overlap")
        if after[0] > before[-1] + step:
            missing = range(before[-1] + step, after[0], step)
            raise WishError(f"cannot merge: there is a gap, no part covers {missing}")
    return range(ranges[0][0], ranges[-1][-1] + 1, step)


@public
def survey(
    numbers: range,
    rules: Rules = DEFAULT_RULES,
    *,
    seed: SupportsIndex | None = None,
    threads: SupportsIndex | None = None,
    progress: bool | Progress = False,
) -> Survey:
    """Decides the numbered deals in a range or, with a `seed`, that seed's fair shuffles.

    `threads` is from 1 to 4096, and by default one for each core. No more run than there are
    cores, or than the system will start. `progress` is True for a bar on standard error, or a
    function of (done, total). If that function raises, the survey stops.

    Examples:
        >>> wish.survey(range(1, 2000), wish.Rules(deck="short")).winners
        (835, 1607)
    """
    seed = check_seed(seed)
    numbers, index, backend = check_numbers(numbers, seed), rules_index(rules), choose_backend()
    # An empty range or a lone deal may have a start or a step that is no deal number.
    span = numbers.start if numbers else 1, numbers.step if len(numbers) > 1 else 1, len(numbers)
    with LongCall(len(numbers), threads, progress) as call:
        winners = core.survey(span, seed, index, backend, call.starting_at(0))
        call.report(len(numbers))
    return Survey(numbers, rules, tuple(winners), backend, seed)


def check_numbers(numbers: range, seed: int | None) -> range:
    """The same deal numbers, in rising order."""
    if not isinstance(numbers, range):
        raise wrong_type("numbers", "a range", numbers)
    if numbers:
        check_deal_number(numbers[0], seed)
        check_deal_number(numbers[-1], seed)
    return numbers if numbers.step > 0 else numbers[::-1]
