"""The verbs' arguments."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from typing import NoReturn

from wish import Rules, WishError, __version__
from wish._app.choices import DECKS, FORMATS, LANGUAGES, LEVELS, SPACES
from wish._app.internals import core, encoding_of, printable, quoted
from wish._app.shell import PROGRAM

_BOARD_HELP = (
    "a deal's number or name (hard-7), a board in line form, a file, or - for standard input"
)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


def make_parser() -> ArgumentParser:
    parser = _Parser(prog=PROGRAM, description="Solve, survey, deal and play the patience Wish.")
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    verbs = parser.add_subparsers(dest="verb", required=True)

    def add_verb(name: str, purpose: str) -> ArgumentParser:
        # An abbreviation that works today would break when a later option shares its start.
        verb = verbs.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        rules = verb.add_argument_group("rules")
        rules.add_argument("--deck", choices=DECKS, help="short is ace to ten (default: full)")
        rules.add_argument(
            "--spaces", choices=SPACES, help="what an empty column takes (default: king)"
        )
        return verb

    solve = add_verb("solve", "give a shortest win, or the reason for a loss")
    solve.add_argument("board", metavar="BOARD", nargs="?", help=f"a saved game, {_BOARD_HELP}")
    solve.add_argument(
        "--batch", metavar="FILE", help="solve a board or name on each line of FILE, or of -"
    )
    solve.add_argument("--csv", action="store_true", help="with --batch, print the results as CSV")
    solve.add_argument(
        "--column", metavar="TITLE", help="with --batch, the table's column that holds the deals"
    )

    survey = add_verb("survey", "list the winnable deals from FIRST to LAST")
    survey.add_argument("first", metavar="FIRST", type=_number, help="from 1; with --seed, from 0")
    survey.add_argument(
        "last",
        metavar="LAST",
        type=_number,
        help="such as 1e9; at most 2**33-1, or with --seed 2**63-2",
    )
    survey.add_argument(
        "--seed", metavar="S", type=_number, help="survey the fair shuffles of this seed"
    )
    survey.add_argument("--threads", metavar="N", type=_number, help="default: one for each core")

    deal = add_verb("deal", "print a numbered deal, or fresh winnable ones")
    deal.add_argument(
        "board",
        metavar="BOARD",
        nargs="?",
        help="a number, a name (hard-7, fair-7.123), or any board to convert",
    )
    deal.add_argument("--count", metavar="N", type=_number, help="how many (default: 1)")
    deal.add_argument("--format", choices=FORMATS, default=FORMATS[0], help="default: columns")

    play = add_verb("play", "play a game in the terminal or in a browser")
    play.add_argument("board", metavar="BOARD", nargs="?", help=f"a saved game, {_BOARD_HELP}")
    play.add_argument("--resume", action="store_true", help="open the game last left unfinished")
    page = play.add_mutually_exclusive_group()
    page.add_argument("--browser", action="store_true", help="play in a web browser")
    page.add_argument("--html", metavar="FILE", help="write the browser game as one file")
    page.add_argument("--site", metavar="DIR", help="write the browser game as a folder to host")
    play.add_argument("--lang", choices=LANGUAGES, help="default: the language of the locale")

    purpose = "time Rust against pure Python on this machine, in about ten seconds"
    bench = verbs.add_parser("bench", help=purpose, description=purpose, allow_abbrev=False)

    for verb in (solve, survey, bench):
        verb.add_argument("--json", action="store_true", help="print the result as JSON")
    for verb in (solve, deal, play):
        verb.add_argument(
            "--encoding",
            metavar="NAME",
            type=_encoding,
            help="that of the file, if it is not UTF-8, Windows-1251 or marked UTF-16",
        )
    for verb, level in ((deal, "any"), (play, "easy")):
        kind = verb.add_mutually_exclusive_group()
        kind.add_argument("--level", choices=LEVELS, help=f"default: {level}")
        kind.add_argument(
            "--decisions",
            metavar="N",
            type=_number,
            choices=range(core.MOST_DECISIONS + 1),
            help=f"compose a puzzle that needs this many, from 0 to {core.MOST_DECISIONS}",
        )
        verb.add_argument(
            "--seed", metavar="S", type=_number, help="gives the same winnable deals again"
        )
    return parser


def _number(text: str) -> int:
    number = core.read_number(text)
    if number is None:
        raise ArgumentTypeError(f"{quoted(text)} is not a whole number such as 1000, 1e9 or 10**9")
    return number


def _encoding(name: str) -> str:
    try:
        return encoding_of(b"", name)
    except WishError as error:
        raise ArgumentTypeError(str(error)) from None


def chosen_rules(options: Namespace) -> Rules:
    return Rules(options.deck or DECKS[0], options.spaces or SPACES[0])


def chosen_series(options: Namespace) -> str | None:
    """How the names of the fresh deals that were asked for begin, such as "hard" or "puzzle5"."""
    return options.level if options.decisions is None else f"puzzle{options.decisions}"
