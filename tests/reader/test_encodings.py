"""A file gives the same position as its text, however an editor saved it."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import wish
from samples import FIRST_WINNER, corpus

pytestmark = pytest.mark.filterwarnings("ignore::wish.BoardWarning")
FILE = Path("board")


def saved(encoding):
    with_letters = [entry for entry in corpus() if not entry["text"].isascii()]
    for entry in corpus()[::40] + with_letters[:: 1 if encoding == "cp1251" else 12]:
        with suppress(UnicodeEncodeError):
            FILE.write_bytes(entry["text"].encode(encoding))
            yield entry


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1251"])
def test_what_editors_save(encoding):
    count = 0
    for count, entry in enumerate(saved(encoding), 1):
        found = wish.read(FILE, **entry["options"])
        assert found.to_text("line") == entry["position"], (count, entry["text"])
    assert count > 150


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_with_no_mark_is_read_or_the_mark_is_asked_for(encoding):
    for entry in saved(encoding):
        try:
            assert wish.read(FILE, **entry["options"]).to_text("line") == entry["position"]
        except wish.BoardError as error:
            assert "byte-order mark" in str(error)  # noqa: PT017
            assert not entry["text"].isascii()


@pytest.mark.parametrize("letters", ["ТВДКтбчп", "твдктбчп", "ТВДКТБЧП", "AJQKтбчп", "ТВДКCDHS"])
@pytest.mark.parametrize("form", ["columns", "rows", "line"])
def test_cp866_is_named(letters, form):
    text = wish.deal(FIRST_WINNER).to_text(form).replace("T", "10")
    FILE.write_bytes(text.translate(str.maketrans("AJQKCDHS", letters)).encode("cp866"))
    with pytest.raises(wish.BoardError, match="look like CP866"):
        wish.read(FILE)


@pytest.mark.parametrize("board", ["24", "hard-7", wish.deal(FIRST_WINNER).to_text("line")])
def test_an_argument_does_not_load_the_detector(board):
    command = [sys.executable, "-X", "importtime", "-m", "wish", "solve"]
    FILE.write_text(board)
    for argument, loads in (board, False), (FILE, True):
        done = subprocess.run([*command, argument], capture_output=True, check=True)
        assert (b"chardet" in done.stderr) == loads
