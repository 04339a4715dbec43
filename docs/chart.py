"""Draws odds.svg from the table in odds.md. Needs matplotlib: `scripts/setup docs`."""

import re
from pathlib import Path

from matplotlib import pyplot

HERE = Path(__file__).parent
INKS = {"full": "#1d6b45", "short": "#b3541e"}


def table():
    """Deck, spaces, and the odds against with their interval."""
    for line in (HERE / "odds.md").read_text(encoding="utf-8").splitlines():
        if re.match(r"\| (full|short) ", line):
            deck, spaces, _, _, odds, interval = (
                cell.strip(" `") for cell in line.split("|")[1:-1]
            )
            numbers = re.findall(r"\d+", f"{odds} {interval}".replace(",", ""))
            yield deck, spaces, *map(int, numbers)


def draw():
    pyplot.rcParams.update({"svg.hashsalt": "wish", "font.size": 11})
    figure, axes = pyplot.subplots(figsize=(8, 3.4), layout="constrained")
    for deck, spaces, odds, low, high in table():
        name = f"{deck} deck, {spaces}"
        spread = [[odds - low], [high - odds]]
        axes.errorbar([odds], [name], xerr=spread, fmt="o", color=INKS[deck], capsize=3)
        label = f"1 in {float(f'{odds:.2g}'):,.0f}"
        axes.annotate(label, (high, name), (8, -4), textcoords="offset points", color=INKS[deck])
    axes.set_xscale("log")
    axes.set_xticks([1e3, 1e5, 1e7, 1e9], ["a thousand", "100 thousand", "10 million", "a billion"])
    axes.minorticks_off()
    axes.set(xlim=(2e2, 2e11), ylim=(5.6, -0.6))
    axes.set_xlabel("shuffles for each winnable deal (log scale; bars are 95% intervals)")
    axes.set_title("How often Wish can be won", loc="left", weight="bold")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="x", alpha=0.3)
    figure.savefig(HERE / "odds.svg", metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    draw()
