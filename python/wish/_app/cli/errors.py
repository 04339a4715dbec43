"""The command line's own kinds of error."""

from wish import WishError


class TranslatedError(WishError):
    """Its message begins with the word for "error" in its own language."""
