"""What a release carries besides the code."""

import html
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from importlib.metadata import distribution
from pathlib import Path

import pytest

from manual import ROOT


def test_the_readme_on_pypi_installs_by_name_and_has_no_dead_link():
    reason = "readme_renderer's Markdown library has no wheel for this system"
    render = pytest.importorskip("readme_renderer.markdown", reason=reason).render
    for name in ("README.md", "pyproject.toml"):
        shutil.copy(ROOT / name, name)
    run = {"SERVER_URL": "https://example.org", "REPOSITORY": "a/b", "SHA": "c0ffee"}
    environment = os.environ | {f"GITHUB_{name}": value for name, value in run.items()}
    subprocess.check_call([sys.executable, ROOT / "scripts/for_pypi.py"], env=environment)
    page = render(Path("README.md").read_text(encoding="utf-8"))
    text = re.sub("<.*?>", "", page)
    assert "pip install wish-solitaire" in text
    assert not re.search(r"clone|venv|no release|install \W*\.", html.unescape(text))
    links = re.findall(r'(href|src)="(?!#|https://rustup)(.*?)"', page)
    assert {kind for kind, _ in links} == {"href", "src"}
    for kind, link in links:
        start = f"https://example.org/a/b/{'raw' if kind == 'src' else 'blob'}/c0ffee/"
        assert link.startswith(start)
        assert (ROOT / link.removeprefix(start).partition("#")[0]).exists()
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert project["urls"] == {"Repository": "https://example.org/a/b"}


def crates_named_in(notices):
    return set(", ".join(re.findall(r"(?m)^---- .*: (.*)$", notices)).split(", "))


def crates_built_with(feature):
    if not shutil.which("cargo"):
        pytest.skip("needs cargo, to list the crates")
    command = f"cargo tree --locked -e normal,no-proc-macro --prefix none -F {feature}".split()
    listed = subprocess.check_output(command, cwd=ROOT, text=True, env=OUTER_ENVIRONMENT)
    return {line.split()[0] for line in listed.splitlines()}


# A test's own home folder has no Rust.
OUTER_ENVIRONMENT = dict(os.environ)


def test_the_wheel_has_the_notice_of_every_crate_in_it():
    notices = distribution("wish-solitaire").read_text("licenses/NOTICES.txt")
    assert "Redistributions in binary form must reproduce" in notices
    assert crates_built_with("python") <= crates_named_in(notices), "run scripts/notices"


def test_the_page_has_the_notice_of_every_crate_in_it(run):
    page = html.unescape(run("play", "--html", "-").stdout)
    assert "Permission is hereby granted" in page
    assert crates_built_with("wasm") <= crates_named_in(page), "run scripts/notices"


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="this Python has a GIL")
def test_importing_leaves_the_gil_off():
    subprocess.check_call([sys.executable, "-c", "import sys, wish; exit(sys._is_gil_enabled())"])
