"""The verb `survey`."""

import json
import sys
import time
from argparse import Namespace

from wish import Survey, WishError, deal
from wish._app.cli.arguments import chosen_rules
from wish._app.shell import command
from wish._bulk.survey import survey_until_stopped
from wish._shared.words import catalogue


def run(options: Namespace) -> None:
    first, last = options.first, options.last
    for number in (first, last):
        deal(number)  # Checks the number.
    if first > last:
        raise WishError(f"FIRST ({first}) is greater than LAST ({last})")
    rules, started = chosen_rules(options), time.perf_counter()
    found, interruption = survey_until_stopped(
        range(first, last + 1), rules, options.threads, progress=sys.stderr.isatty()
    )
    seconds, resume = time.perf_counter() - started, first + found.deals

    print((_as_json if options.json else _as_text)(found, first, resume - 1), flush=True)
    if not options.json:
        rate = f"{found.deals / seconds / 1e6:,.1f} million deals/s"
        print(f"{seconds:.2f} s, {rate}, {found.backend}", file=sys.stderr)
    if resume <= last:
        flags = ["--threads", options.threads] * bool(options.threads) + ["--json"] * options.json
        again = command("survey", resume, last, *flags, deck=rules.deck, spaces=rules.spaces)
        print(f"Stopped. To continue: {again}", file=sys.stderr)
    if interruption is not None:
        raise interruption


def _as_text(found: Survey, first: int, last: int) -> str:
    """The same on every machine, so that it can be kept and compared, as the census is."""
    low, high = found.interval
    odds = f" (1 in {1 / found.rate:,.0f})" if found.winners else ""
    rules = catalogue().say("rules", deck=found.rules.deck, spaces=found.rules.spaces)
    lines = [
        *map(str, found.winners),
        f"# {len(found.winners):,} winnable of {found.deals:,} deals, {first} to {last} ({rules})",
        f"# rate {found.rate:.3g}{odds}, 95% interval {low:.3g} to {high:.3g}",
    ]
    return "\n".join(lines)


def _as_json(found: Survey, first: int, last: int) -> str:
    rules = {"deck": found.rules.deck, "spaces": found.rules.spaces}
    names = ("deals", "winners", "rate", "interval", "backend")
    results = {name: getattr(found, name) for name in names}
    return json.dumps({"first": first, "last": last, **rules, **results})
