import os
import subprocess
import sysconfig

import platformdirs
import pytest
from hypothesis import settings

import wish

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """Each test has its own working and state directories, and a plain environment."""
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    # On Windows platformdirs asks the system, and heeds only this variable of its own.
    for name in ("XDG_STATE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "state"))
    assert tmp_path in platformdirs.user_state_path().parents, "these are the player's own games"
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("PATH", os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]]))
    for name in ("WISH_SIMD", "NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "PYTHONUNBUFFERED"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def run():
    """Runs the installed command, and checks its exit status."""

    def run(*arguments, stdin="", status=0):
        command = ["wish-solitaire", *map(str, arguments)]
        done = subprocess.run(
            command, input=stdin, capture_output=True, encoding="utf-8", timeout=120
        )
        assert "Traceback" not in done.stderr
        assert done.returncode == status, done.stderr
        return done

    return run


@pytest.fixture(params=["avx512", "avx2", "portable", "scalar"])
def backend(request, monkeypatch):
    if request.param not in wish._core.backends():
        pytest.skip(f"this CPU lacks {request.param}")
    monkeypatch.setenv("WISH_SIMD", request.param)
    return request.param
