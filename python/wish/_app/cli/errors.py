"""How a verb hands over an error that is not in English."""

from wish import WishError


class TranslatedError(WishError):
    """Its message begins with the word for "error" in its own language."""
