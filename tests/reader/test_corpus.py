"""What the releases read stays read. The texts come from their own tests and generators."""

import warnings

import pytest

import wish
from samples import corpus


@pytest.mark.parametrize("release", ["7885110", "ac0c697"])
def test_every_text_gives_its_position(release):
    entries = [entry for entry in corpus() if entry["release"] == release]
    assert len(entries) > 500
    for entry in entries:
        with warnings.catch_warnings(action="ignore", category=wish.BoardWarning):
            found = wish.parse(entry["text"], **entry["options"])
        assert found.to_text("line") == entry["position"], entry["text"]
