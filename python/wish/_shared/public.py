"""Makes public things say that they are from `wish`, wherever their source lies."""

from typing import TypeVar

Thing = TypeVar("Thing")


def public(thing: Thing) -> Thing:
    """A pickle names a class by its module, and must still open after the source has moved."""
    thing.__module__ = "wish"
    return thing
