"""Pieces of work for `compare`. Each returns how many items it did."""

import subprocess

import peer
import wish


def each(function, items, repeat=1):
    def work():
        for item in items * repeat:
            function(item)
        return len(items) * repeat

    return work


def surveying(numbers, *arguments, survey=wish.survey, **options):
    return lambda: survey(numbers, *arguments, **options).deals


def peer_solving(positions):
    """libfreecell-solver in process, on boards written out beforehand."""
    return each(peer.Solver().wins, [peer.board(position).encode() for position in positions])


def peer_surveying(numbers):
    def work():
        bounds = map(str, (numbers[0], numbers[-1], 10**9))
        command = ["freecell-solver-range-parallel-solve", *bounds, *peer.flags()]
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        return len(numbers)

    return work
