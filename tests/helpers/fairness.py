"""Prints the table in docs/generate.md: generated deals beside the winners of fair shuffles."""

import statistics
from concurrent.futures import ThreadPoolExecutor

import wish
from samples import fair_winners, traits

GENERATED = 20_000
# The survey's range for each rule set. None stands for the stored winners.
SOURCES = {
    wish.Rules("full", "king"): None,
    wish.Rules("full", "king-run"): range(10**10),
    wish.Rules("full", "none"): range(10**10),
    wish.Rules("short", "king"): range(4 * 10**7),
    wish.Rules("short", "king-run"): range(15 * 10**6),
    wish.Rules("short", "none"): range(4 * 10**8),
}


def row(name, positions):
    samples = list(zip(*map(traits, positions), strict=True))
    errors = [statistics.stdev(sample) / len(sample) ** 0.5 for sample in samples]
    cells = [f"{statistics.mean(s):.3f} ± {e:.3f}" for s, e in zip(samples, errors, strict=True)]
    return f"| {name} | {len(samples[0]):,} | {' | '.join(cells)} |"


def compare(rules, numbers):
    print(row(f"{rules.deck}, {rules.spaces}: shuffled", fair_winners(rules, numbers)))
    with ThreadPoolExecutor() as pool:
        deals = pool.map(lambda i: wish.generate(rules, seed=1, index=i), range(GENERATED))
        print(row("generated", deals), flush=True)


if __name__ == "__main__":
    for source in SOURCES.items():
        compare(*source)
