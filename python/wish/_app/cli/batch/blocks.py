"""The lines of a file or a pipe of any length, in constant memory."""

import io
from collections.abc import Iterator

from wish._app.internals import SIZE_LIMIT, decode

_CHUNK = 1 << 16


def line_blocks(stream: io.BufferedIOBase) -> Iterator[list[str]]:
    """The lines that have come, each time before waiting for more.

    A line over the size limit is cut just past it, so that its reader refuses it.
    """
    rest, ended_in_return = "", False
    for text in filter(None, decode(_chunks(stream))):
        # A pipe may part the two signs that end a line on Windows.
        start, ended_in_return = int(ended_in_return and text[0] == "\n"), text[-1] == "\r"
        text = text[start:].replace("\r\n", "\n").replace("\r", "\n")
        *lines, rest = (rest + text).split("\n")
        rest = rest[: SIZE_LIMIT + 1]
        yield lines
    if rest:
        yield [rest]


def _chunks(stream: io.BufferedIOBase) -> Iterator[bytes]:
    while chunk := stream.read1(_CHUNK):
        # Half a letter would mislead the detection. No line ends in one, so no answer waits.
        while chunk[-1] > 127 and len(chunk) < SIZE_LIMIT and (more := stream.read1(_CHUNK)):
            chunk += more
        yield chunk
