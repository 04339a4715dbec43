"""The verb `deal`."""

import sys
from argparse import Namespace
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from wish import Position, WishError, generate
from wish._app.choices import FORMATS, LAST_SEED
from wish._app.cli.arguments import chosen_rules, chosen_series
from wish._app.cli.board import read_board
from wish._app.games import random_seed
from wish._app.internals import Phrase, core, cores
from wish._app.shell import command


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
    seed, rules = options.seed, chosen_rules(options)
    if seed is not None and not 0 <= seed <= LAST_SEED:
        raise WishError(f"seed must be from 0 to {LAST_SEED}, not {seed}")
    seed = random_seed() if seed is None else seed
    print(_names(options, seed, count), file=sys.stderr)
    if options.seed is None:
        print(_how_to_repeat(options, seed, count), file=sys.stderr)
    make = partial(generate, rules, level=options.level, decisions=options.decisions, seed=seed)
    threads, asked = cores(), 0
    pending: deque[Future[Position]] = deque()
    pool = ThreadPoolExecutor(threads)
    try:
        # The pool refuses work if it cannot start a thread. This one then does the rest.
        with suppress(RuntimeError):
            while asked < count:
                pending.append(pool.submit(make, index=asked))
                asked += 1
                if len(pending) > 8 * threads:
                    yield pending.popleft().result()
        for future in pending:
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)
    for index in range(asked, count):
        yield make(index=index)


def _names(options: Namespace, seed: int, count: int) -> str:
    series = f"{chosen_series(options) or 'any'}-{seed}"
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
