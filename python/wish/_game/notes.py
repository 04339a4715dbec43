"""What a saved game may tell besides its cards and moves. The game is whole without any of it."""

from collections.abc import Mapping
from typing import NamedTuple, Self

from wish._shared.options import LEVELS

# No deal's shortest name comes near this.
_LONGEST_NAME = 100


class Notes(NamedTuple):
    # Anyone's text, until a front end has checked that it names the deal.
    name: str | None = None
    level: str | None = None
    auto: bool | None = None

    @classmethod
    def read(cls, document: Mapping[str, object]) -> Self:
        """Leaves out a note that is damaged."""
        name, level, auto = map(document.get, cls._fields)
        return cls(
            name if isinstance(name, str) and len(name) <= _LONGEST_NAME else None,
            level if isinstance(level, str) and level in LEVELS else None,
            auto if isinstance(auto, bool) else None,
        )

    def as_dict(self) -> dict[str, object]:
        return {key: value for key, value in self._asdict().items() if value is not None}
