"""Every way that a card is spelled. Here a card is its index, 4 * (rank - 1) + suit."""

RANK_LETTERS = "A23456789TJQK"
SUIT_LETTERS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
NAMES = [rank + suit for rank in RANK_LETTERS for suit in SUIT_LETTERS]

# Cyrillic Т (туз) is an ace and Latin T a ten. They look the same and must never be folded.
RANK_SPELLINGS = {
    **{letter: rank for rank, letter in enumerate(RANK_LETTERS, 1)},
    **{"1": 1, "10": 10, "0": 10, "11": 11, "12": 12, "13": 13},
    **{"А": 1, "Т": 1, "В": 11, "Д": 12, "К": 13},
}
SUIT_SPELLINGS = {
    letter: suit
    for letters in (SUIT_LETTERS, SUIT_SYMBOLS, "♧♢♡♤", "ТБЧП")
    for suit, letter in enumerate(letters)
} | {"❤": 2}
# These choose between the text and the emoji look of a suit symbol.
VARIATION_SELECTORS = {0xFE0E: None, 0xFE0F: None}
