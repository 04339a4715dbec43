"""`solve --batch`: decodes the input, hands it to the core, and prints the results as they come."""

import codecs
import io
import os
import stat
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, nullcontext
from itertools import chain
from typing import cast

from wish import WishError
from wish._app.cli.board import from_source
from wish._app.cli.streams import redirect_as_utf8, write_utf8
from wish._app.internals import ProgressBar, cause_of, core, cores, encoding_of_row, open_file

_CHUNK = 1 << 20
# How an .xlsx or .ods file begins, and an .xls.
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def run(options: Namespace) -> None:
    source = options.batch
    try:
        with (
            nullcontext(sys.stdin.buffer) if source == "-" else open_file(source) as stream,
            closing(ProgressBar()) as bar,
        ):
            _solve(cast(io.BufferedReader, stream), options, bar)
    except WishError as error:
        raise WishError(from_source(source, cause_of(error))) from None


def _solve(stream: io.BufferedReader, options: Namespace, bar: ProgressBar) -> None:
    file = os.fstat(stream.fileno())
    is_file = stat.S_ISREG(file.st_mode)
    if is_file and os.path.sameopenfile(stream.fileno(), sys.stdout.fileno()):
        raise WishError("the results would go into the file that is being read: choose another")
    if stream.peek().startswith(_WORKBOOKS):
        raise WishError("this is a workbook or an archive: save the sheet as CSV UTF-8")
    form = "json" if options.json else "csv" if options.csv else "text"
    batch, has_begun = core.Batch(form, options.deck, options.spaces, options.column), False
    # On one terminal, the results themselves show the progress.
    shows_bar = sys.stderr.isatty() and not sys.stdout.isatty()
    threads, lines = cores(), 0
    for text in chain(_decoded(stream, options.encoding), [None]):
        batch.add(text or "", is_last=text is None)
        lines += text.count("\n") if text and shows_bar else 0
        while results := batch.answer(threads):
            if batch.has_names and not has_begun:
                redirect_as_utf8(with_mark=options.csv)
            has_begun = True
            write_utf8(results)
            if shows_bar and lines:
                bar.update(batch.count, lines * file.st_size // stream.tell() if is_file else None)
    if batch.failure:
        raise WishError(batch.failure)


def _decoded(stream: io.BufferedReader, encoding: str | None) -> Iterator[str]:
    """The text as it arrives, with its lines ending in a line feed.

    The first line with a letter that is not ASCII tells the encoding, so a slow pipe is read as a
    file would be. Signs above that line, such as « and №, are taken for those of Windows-1251.
    """
    letters = codecs.getincrementaldecoder(encoding or "cp1251")("replace")
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    rest = b""
    while chunk := rest + (more := stream.read1(_CHUNK)):
        # While the encoding is open, the start of a line waits for its end.
        is_waiting = not encoding and more and len(rest) < _CHUNK
        end = chunk.rfind(b"\n") + 1 if is_waiting else len(chunk)
        chunk, rest = chunk[:end], chunk[end:]
        is_plain = not encoding and chunk.isascii()
        if not encoding and not is_plain and _has_letters(chunk):
            rows = chunk.splitlines(keepends=True)
            first = next(filter(_has_letters, rows))
            above = b"".join(rows[: rows.index(first)])
            yield line_ends.decode(letters.decode(above))
            chunk, encoding = chunk[len(above) :], encoding_of_row(first)
            letters = codecs.getincrementaldecoder(encoding)("replace")
        # UTF-8 is much the quickest way to decode plain ASCII.
        yield line_ends.decode(chunk.decode() if is_plain else letters.decode(chunk))
        if not more:
            break
    yield line_ends.decode(letters.decode(b"", final=True), final=True)


def _has_letters(text: bytes) -> bool:
    """In UTF-8 and in Windows' code pages alike, a letter that is not ASCII has such a byte."""
    return max(text) >= 0xC0
