"""The lines of a file or a pipe of any length, in constant memory."""

import codecs
import io
from collections.abc import Iterator

from wish._app.internals import SIZE_LIMIT, check_text, sniff_encoding

_CHUNK = 1 << 15


def line_groups(stream: io.BufferedIOBase) -> Iterator[list[str]]:
    """The lines that have come, each time before waiting for more.

    A line over the size limit is cut just past it, so that its reader refuses it.
    """
    chunk = stream.read1(_CHUNK)
    # A byte-order mark may come apart in a pipe.
    while (
        chunk[:1] in (b"\0", b"\xfe", b"\xff") and len(chunk) < 4 and (more := stream.read1(_CHUNK))
    ):
        chunk += more
    encoding = sniff_encoding(chunk)
    decoder = codecs.getincrementaldecoder(encoding or "utf-8-sig")(
        "replace" if encoding else "surrogateescape"
    )
    decode = io.IncrementalNewlineDecoder(decoder, translate=True).decode
    text = decode(chunk, final=not chunk)
    check_text(text.partition("\n")[0])
    rest = ""
    while chunk:
        *lines, rest = (rest + text).split("\n")
        rest = rest[: SIZE_LIMIT + 1]
        yield [line if line.isascii() else _repaired(line) for line in lines]
        text = decode(chunk := stream.read1(_CHUNK), final=not chunk)
    if last := (rest + text).removesuffix("\n"):
        yield [_repaired(last)]


def _repaired(line: str) -> str:
    """What is not UTF-8 is taken for Windows-1251, as in a single board."""
    try:
        line.encode()
    except UnicodeEncodeError:
        return line.encode(errors="surrogateescape").decode("cp1251", errors="replace")
    return line
