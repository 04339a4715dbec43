"""The Rust core. Cards and rules are indices. What a user can get wrong raises wish's errors.

A move crosses as a code, and several as bytes. Only a `MoveTable` reads those.
"""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Self, SupportsIndex, TypeAlias, TypeVar, final

from numpy.typing import NDArray

from wish._shared.hints import Cost, Deck, Language, Level, LossKind, Spaces
from wish._solver.report import Report

VERSION: str
LAST_DEAL: int
LAST_SHUFFLE: int
COLUMNS: int
DECKS: Sequence[Deck]
DECK_SIZES: Sequence[int]
SPACES: Sequence[Spaces]
LEVELS: Sequence[Level]
LANGUAGES: Sequence[Language]
CSV_HEADER: str
PIPS: Sequence[str]

# Moves to win, chance, best score, level.
_Outcome: TypeAlias = tuple[int | None, float, int, Level | None]

# How many threads to use, and a function to call with the number of items done.
_Workers: TypeAlias = tuple[int, Callable[[int], object]]
# Unsigned rows, whether they are byte-swapped and whether encoded, and their rules; or positions;
# or texts, with a deck and spaces.
_Deals: TypeAlias = (
    tuple[NDArray[Any], bool, bool, int] | list[Position] | tuple[list[str], str | None, str | None]
)
_Move = TypeVar("_Move")
_Card = TypeVar("_Card")

@final
class Phrase:
    """Something to say: the key of a message in `src/words`, and its fields. `str` gives English.

    A field is a number, a text, cards as bytes, another phrase, or a list of phrases, one a line.
    """

    key: str
    def __new__(cls, key: str, /, **fields: object) -> Self: ...
    def __eq__(self, other: object, /) -> bool: ...
    def field(self, name: str) -> Phrase | str | None: ...
    def tell(self, language: str) -> str: ...

def quotation(text: str) -> Phrase:
    """A user's text: short, escaped, and in the quotation marks of the language."""

def quoted(text: str) -> str:
    """The same in English."""

def printable(text: str) -> str:
    """Text with anything that could steer a terminal escaped."""

def face(card: SupportsIndex, language: str) -> str: ...

@final
class MoveTable(Generic[_Move]):
    def __new__(cls, make: Callable[[int, int, int | None, int, str], _Move]) -> Self: ...
    def get(self, code: int) -> _Move: ...
    def unpack(self, packed: bytes) -> tuple[_Move, ...]: ...

@final
class Position:
    def __new__(cls, columns: object, foundations: object, rules: int) -> Self: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def columns(self) -> Sequence[bytes]: ...
    def foundations(self) -> tuple[int, int, int, int]: ...
    def to_line(self) -> str: ...
    def to_text(self, form: int) -> str: ...
    def to_svg(self) -> str: ...
    def rules(self) -> int: ...
    def is_won(self) -> bool: ...
    def legal_moves(self) -> bytes: ...
    def read_move(self, text: str) -> int: ...
    def pick_column(self, source: int) -> int: ...
    def pick_card(self, card: int) -> int: ...
    def after(self, code: int) -> Position: ...

@final
class Shown:
    """A move or a turn, as a front end shows it."""

    card: int
    phrase: Phrase

@final
class Answer:
    """What to tell the player. `card` and `notation` are those of the move that it is about."""

    topic: str
    said: list[Phrase]
    card: int | None
    notation: str | None
    # The mistake's place in the history, and after how many moves the proof is to be shown.
    mistake: tuple[int, int] | None

@final
class Game:
    """`src/game` describes each member."""

    start: Position
    position: Position
    played: int
    can_redo: bool
    holds_its_level: bool
    goal: str
    name: str | None
    level: str | None
    auto: bool
    def __new__(cls, start: Position) -> Self: ...
    @staticmethod
    def named(text: str, deck: str | None, spaces: str | None) -> Game: ...
    @classmethod
    def loads(cls, text: str) -> Game: ...
    @staticmethod
    def start_in(text: str) -> Position | None:
        """That of a save, with no move replayed. None if it is damaged."""

    def dumps(self) -> str: ...
    def refuse_other_rules(self, deck: str | None, spaces: str | None) -> None: ...
    def check_name(self) -> None: ...
    def position_after(self, moves: int) -> Position: ...
    def history(self) -> bytes: ...
    def turns(self) -> list[bytes]: ...
    def shown(self, index: int) -> Shown:
        """A move of the history."""

    def play(self, code: int) -> int: ...
    def autoplay(self) -> bytes: ...
    def follow_auto(self) -> bytes:
        """The cards that went home."""

    def auto_phrase(self) -> Phrase: ...
    def undo(self) -> Shown | None: ...
    def redo(self) -> Shown | None: ...
    def go_back(self, moves: int) -> None: ...
    def hint(self) -> int | None: ...
    def solution(self) -> tuple[int, list[str]]:
        """The length of the best line from here, and those moves that auto would not play."""

    def mistake(self) -> int | None: ...
    def review(self) -> list[tuple[Cost, int, int | None]]:
        """For each move of the history: its cost, the moves wasted, and a better move."""

    def ending(self) -> Answer | None: ...
    def answer_hint(self) -> Answer: ...
    def answer_check(self) -> Answer: ...

def move_code(card: int, source: int, target: int | None, count: int) -> int: ...
def describe(code: int, deck: str | None) -> Phrase: ...
def deal(number: int, rules: int) -> Position: ...

# `deck` and `spaces` fill in what a name leaves open.
def shortest_name(text: str, deck: str | None, spaces: str | None) -> str: ...
def named_deal(text: str, deck: str | None, spaces: str | None) -> Position: ...
def parse(text: str, deck: str | None, spaces: str | None) -> Position: ...
def open(text: str, deck: str | None, spaces: str | None) -> tuple[Game, bool]:
    """The game of a name, a link, a save or a board, and whether it is a save."""

def read_number(text: str) -> int | None: ...
def named_card(text: str) -> int: ...
def solve(position: Position) -> bytes | None: ...
def analyze(position: Position) -> tuple[_Outcome, bytes, list[_Outcome]]:
    """The outcome, the legal moves, and the outcome after each."""

def best_line(position: Position) -> bytes: ...
def explain(
    position: Position, language: str, deck: tuple[_Card, ...]
) -> tuple[LossKind, tuple[_Card, ...], str] | None:
    """The kind of reason, its cards as taken from `deck`, and its text."""

def careful_chance(position: Position) -> float: ...
def verdict(position: Position) -> Phrase: ...
def generate(rules: int, level: str | None, seed: int, index: int) -> Position: ...
def backends() -> list[str]:
    """What this CPU has, fastest first."""

def survey(
    numbers: tuple[int, int, int], seed: int | None, rules: int, backend: str, workers: _Workers
) -> list[int]:
    """Takes (first, step, count). Gives the winners."""

# These write into a flat array, and return the place of the first bad row or number.
def winnable_rows(
    deals: _Deals, verdicts: NDArray[Any], workers: _Workers, backend: str
) -> int | None: ...
def analyze_rows(deals: _Deals, records: NDArray[Any], workers: _Workers) -> int | None: ...
def option_rows(deals: _Deals, records: NDArray[Any], workers: _Workers) -> int | None: ...
def encode_rows(
    deals: _Deals, places: NDArray[Any], workers: _Workers, rules: int
) -> int | None: ...
def deal_rows(
    numbers: NDArray[Any],
    seed: int | None,
    rules: int,
    rows: NDArray[Any],
    workers: _Workers,
    backend: str,
) -> int | None: ...
def generate_rows(
    rules: int, level: str | None, seed: int, rows: NDArray[Any], workers: _Workers
) -> None: ...
def decode_rows(deals: _Deals, count: int) -> list[Position]:
    """The list ends before the first row that is no position."""

def report(position: Position, language: str) -> Report: ...
def report_json(position: Position) -> str: ...

@final
class Batch:
    """Entries that wait for their results. A label or a message comes escaped for the form."""

    def __new__(cls, form: str, deck: str | None, spaces: str | None) -> Self: ...
    def __len__(self) -> int: ...
    def add_plain(self, lines: list[str], start: int, first: int) -> int:
        """Takes names and boards from `start`, which is line `first`. Returns how many."""

    def add(self, line: int, label: str, deal: Position | str) -> None: ...
    def add_error(self, line: int, label: str, message: str) -> None: ...
    def answer(self, threads: int) -> bytes:
        """Takes out the first entries, for at most 50 ms, and gives their results in UTF-8."""
