"""Opens and decodes a board's file. The core reads the text."""

from wish._shared.errors import BoardError, cause_of
from wish._shared.hints import Deck, Spaces
from wish._shared.public import public
from wish._shared.reading import FilePath, InputError, in_file, read_text
from wish._values.position import Position, parse


@public
def read(
    path: FilePath,
    *,
    deck: Deck | None = None,
    spaces: Spaces | None = None,
    encoding: str | None = None,
) -> Position:
    """The position in a file, as `parse` reads it.

    UTF-8, Windows-1251, and UTF-16 or UTF-32 with a byte-order mark need no `encoding`.
    """
    try:
        return parse(read_text(path, encoding), deck=deck, spaces=spaces)
    except (BoardError, InputError) as error:
        raise BoardError(in_file(path, cause_of(error))) from error.__cause__
