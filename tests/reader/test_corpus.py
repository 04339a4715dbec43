"""What the releases read stays read. The texts come from their own tests and generators."""

import json
import lzma
import warnings
from pathlib import Path

import pytest

import wish

with lzma.open(
    Path(__file__).parents[1] / "frozen/boards.jsonl.xz", "rt", encoding="utf-8"
) as file:
    CORPUS = list(map(json.loads, file))


@pytest.mark.parametrize("release", ["7885110", "ac0c697"])
def test_every_text_gives_its_position(release):
    entries = [entry for entry in CORPUS if entry["release"] == release]
    assert len(entries) > 500
    for entry in entries:
        with warnings.catch_warnings(action="ignore", category=wish.BoardWarning):
            found = wish.parse(entry["text"], **entry["options"])
        assert found.to_text("line") == entry["position"], entry["text"]
