"""The verb `deal`."""

import sys
from argparse import Namespace
from collections.abc import Iterator

from wish import Position, WishError
from wish._app.choices import FORMATS, LAST_SEED
from wish._app.cli.arguments import chosen_rules, chosen_series
from wish._app.cli.board import read_board
from wish._app.games import random_seed
from wish._app.internals import Phrase, core, cores, wrap
from wish._app.shell import command

_MOST_AHEAD = 1000


def run(options: Namespace) -> None:
    if options.board is None:
        positions = _fresh_deals(options)
    else:
        for option in ("level", "decisions", "seed", "count"):
            if getattr(options, option) is not None:
                raise WishError(Phrase("open.fresh_with_board", option=option))
        positions = iter([read_board(options)])
    for index, position in enumerate(positions):
        if index and options.format in ("columns", "rows"):
            print()
        text = position.to_svg() if options.format == "svg" else position.to_text(options.format)
        print(text, flush=True)


def _fresh_deals(options: Namespace) -> Iterator[Position]:
    """The seed's series in order, made on every core, and never far ahead of the reader."""
    count = 1 if options.count is None else options.count
    if not 1 <= count <= LAST_SEED:
        raise WishError(f"--count must be from 1 to {LAST_SEED}, not {count}")
    if count > 1 and options.format == "svg":
        raise WishError(f"an SVG holds one deal, but --count is {count}")
    seed = options.seed
    if seed is not None and not 0 <= seed <= LAST_SEED:
        raise WishError(f"seed must be from 0 to {LAST_SEED}, not {seed}")
    seed = random_seed() if seed is None else seed
    series = f"{chosen_series(options) or 'any'}-{seed}"
    print(_names(options, series, count), file=sys.stderr)
    if options.seed is None:
        print(_how_to_repeat(options, seed, count), file=sys.stderr)
    done = 0
    while done < count:
        names = [f"{series}.{at}" for at in range(done, min(count, done + _MOST_AHEAD))]
        deals = core.named_deals(names, options.deck, options.spaces, cores())
        done += len(deals)
        yield from map(wrap, deals)


def _names(options: Namespace, series: str, count: int) -> str:
    first, last = (
        core.shortest_name(f"{series}.{at}", options.deck, options.spaces) for at in (0, count - 1)
    )
    return f"Deal {first}" if count == 1 else f"Deals {first} to {last}"


def _how_to_repeat(options: Namespace, seed: int, count: int) -> str:
    flags = ["--seed", seed]
    if options.level:
        flags += ["--level", options.level]
    if options.decisions is not None:
        flags += ["--decisions", options.decisions]
    if count > 1:
        flags += ["--count", count]
    if options.format != FORMATS[0]:
        flags += ["--format", options.format]
    rules = chosen_rules(options)
    return f"To get the same again: {command('deal', *flags, deck=rules.deck, spaces=rules.spaces)}"
