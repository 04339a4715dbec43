"""How cards are written and drawn. Here a card is its index, 4 * (rank - 1) + suit."""

SUIT_LETTERS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
NAMES = [rank + suit for rank in "A23456789TJQK" for suit in SUIT_LETTERS]


def pips() -> dict[str, str]:
    """Each suit's outline as an SVG path. It fills a box 20 square around the origin."""
    import json
    from pathlib import Path

    return dict(json.loads(Path(__file__).with_name("pips.json").read_bytes()))
