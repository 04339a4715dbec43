"""The base of the immutable values. Those that `import wish` loads cannot be dataclasses, whose
module would double its time.
"""

import copyreg


class Value:
    """Compares, hashes, pickles and prints by the read-only attributes named in `__match_args__`.

    They are the constructor's arguments, in order. Pickles hold only those and the public class
    name, so they outlive changes to the private layout.
    """

    __slots__ = ()
    __match_args__: tuple[str, ...] = ()

    def _arguments(self) -> tuple[object, ...]:
        return tuple([getattr(self, name) for name in self.__match_args__])

    def _identity(self) -> object:
        return self._arguments()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Value) or type(other) is not type(self):
            return NotImplemented
        return self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _recipe(self) -> tuple[object, ...]:
        """What a pickle holds of one of the package's own values."""
        return type(self), self._arguments()

    def __reduce__(self) -> tuple[object, ...]:
        if type(self).__module__ == "wish":
            return self._recipe()
        # A user's subclass may have its own attributes and constructor, so it is pickled as usual.
        return copyreg.__newobj__, (type(self),), self.__getstate__()  # type: ignore[attr-defined]

    def __deepcopy__(self, memo: object = None) -> object:
        return self

    __copy__ = __deepcopy__

    def __init_subclass__(cls, **options: object) -> None:
        super().__init_subclass__(**options)
        # A user's subclass may have attributes that change, so it cannot be its own copy.
        for name in ("__copy__", "__deepcopy__"):
            if not cls.__module__.startswith("wish.") and getattr(cls, name) is Value.__copy__:
                setattr(cls, name, None)

    def __repr__(self) -> str:
        pairs = zip(self.__match_args__, self._arguments(), strict=True)
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in pairs)})"
