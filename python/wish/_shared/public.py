"""Makes public things say that they are from `wish`, wherever their source lies."""

from types import FunctionType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Thing = TypeVar("Thing")


def public(thing: "Thing") -> "Thing":
    """A pickle names a function, a class or a method by its module, and must outlive a move."""
    thing.__module__ = "wish"
    for member in vars(thing).values():
        function = getattr(member, "__func__", member)
        if isinstance(function, FunctionType) and function.__module__.startswith("wish."):
            function.__module__ = "wish"
    return thing
