"""The bar of `progress=True`."""

import builtins
import warnings

import wish


def test_a_notebook_gets_one_line_that_clears_itself_and_no_warning(monkeypatch, capsys):
    # This is how rich tells a Jupyter kernel.
    shell = type("ZMQInteractiveShell", (), {})
    monkeypatch.setattr(builtins, "get_ipython", shell, raising=False)
    monkeypatch.setattr("wish._shared.progress._DELAY_SECONDS", 0)
    with warnings.catch_warnings(action="error"):
        wish.survey(range(1, 40_000_001), threads=1, progress=True)
    output, shown = capsys.readouterr()
    *_, last, blank, rest = shown.split("\r")
    assert "100%" in last
    assert "deals/s" in last
    assert (output, blank, rest) == ("", " " * len(last), "")
    assert not set(shown) & set("\n\x1b")
