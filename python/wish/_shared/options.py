"""What users choose among, and the size of the table."""

from wish._core import COLUMNS, DECKS, LEVELS, SPACES

__all__ = ["COLUMNS", "DECKS", "FORMS", "LANGUAGES", "LAST_SEED", "LEVELS", "SHORT_SEEDS", "SPACES"]

FORMS = ("columns", "rows", "line", "json")
LANGUAGES = ("en", "ru")
LAST_SEED = 2**64 - 1
# A seed that is picked for the user is below this, so that it can be typed again.
SHORT_SEEDS = 10**9
