import io
import re
import signal

import pytest

from wish._app.cli import main


@pytest.fixture
def play(monkeypatch, capsys):
    """Plays lines in this process. Returns the opening, each line's answer, and the farewell."""
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def play(arguments, *lines):
        typed = "".join(f"{line}\n" for line in [*lines, "quit"])
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert main(["play", *map(str, arguments)]) == 0
        return re.split(r"(?m)^> .*\n", capsys.readouterr().out)

    return play
