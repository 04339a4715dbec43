"""The verb `deal`."""

from argparse import Namespace
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor

from wish import Position, WishError, generate
from wish._cli.arguments import chosen_rules
from wish._cli.board import read_board, refuse_with_board
from wish._errors import check_integer
from wish._generate import LAST_SEED, random_seed
from wish._survey import cores


def run(options: Namespace) -> None:
    if options.board is None:
        positions = _fresh_deals(options)
    else:
        refuse_with_board(options, "level", "seed", "count")
        positions = iter([read_board(options)])
    for index, position in enumerate(positions):
        if index and options.format in ("columns", "rows"):
            print()
        text = position.to_svg() if options.format == "svg" else position.to_text(options.format)
        print(text, flush=True)


def _fresh_deals(options: Namespace) -> Iterator[Position]:
    """The seed's series in order, made on every core, and never far ahead of the reader."""
    count = 1 if options.count is None else check_integer("--count", options.count, 1, LAST_SEED)
    if count > 1 and options.format == "svg":
        raise WishError(f"an SVG holds one deal, but --count is {count}")
    seed = random_seed() if options.seed is None else options.seed
    rules, threads = chosen_rules(options), cores()
    pending: deque[Future[Position]] = deque()
    pool = ThreadPoolExecutor(threads)
    try:
        for index in range(count):
            pending.append(
                pool.submit(generate, rules, level=options.level, seed=seed, index=index)
            )
            if len(pending) > 8 * threads:
                yield pending.popleft().result()
        for future in pending:
            yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)
