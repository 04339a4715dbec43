"""Every example in the README and the manual runs, and says what is printed under it."""

import doctest
import inspect
import os
import pydoc
import re
import runpy
import shlex
import subprocess
import sys
from operator import attrgetter
from pathlib import Path

import pytest

import wish
from manual import PAGES, ROOT, blocks, pages_with
from systems import needs_sh
from wish._app.cli.arguments import make_parser

WITH_EXAMPLES = """deal generate parse solve analyze careful_chance decisions explain report survey
    Game Position arrays.winnable arrays.analyze arrays.options arrays.encode"""


def each_page_with(language):
    return pytest.mark.parametrize("page", pages_with(language), ids=lambda page: page.name)


def check_examples(text, name, known, flags=0):
    session = doctest.DocTestParser().get_doctest(text, known, name, None, 0)
    results = doctest.DocTestRunner(optionflags=flags).run(session)
    assert (results.failed, results.attempted > 0) == (0, True)


@each_page_with("pycon")
def test_each_python_example_prints_what_the_manual_shows(page):
    check_examples("\n".join(blocks(page, "pycon")), page.name, {}, doctest.ELLIPSIS)


@pytest.mark.parametrize("name", WITH_EXAMPLES.split())
def test_the_example_in_a_docstring(name):
    check_examples(inspect.getdoc(attrgetter(name)(wish)), name, {"wish": wish})


def test_the_reference_has_every_public_name_and_no_untested_example():
    page = ROOT / "docs" / "reference.md"
    headings = re.findall(r"(?m)^#+ `(.*)`$", page.read_text(encoding="utf-8"))
    modules = wish, wish.arrays, wish.reference
    names = {f"{module.__name__}.{name}" for module in modules for name in module.__all__}
    assert names - set(headings) == {"wish.__version__"}
    assert len(blocks(page, "pycon")) == len(WITH_EXAMPLES.split())


def test_help_on_an_array_call_opens_with_a_short_signature():
    assert len(pydoc.plaintext.document(wish.arrays.analyze).splitlines()[0]) < 200


def test_the_guides_benchmark_times_both_solvers():
    (script,) = blocks(ROOT / "docs" / "python.md", "python")
    Path("test_speed.py").write_text(script, encoding="utf-8")
    # In a worker of xdist, pytest-benchmark would switch itself off.
    environment = {name: value for name, value in os.environ.items() if "XDIST" not in name}
    command = [sys.executable, "-m", "pytest", "--benchmark-max-time=0", "test_speed.py"]
    output = subprocess.check_output(command, text=True, env=environment)
    assert sorted(re.findall(r"(?m)^test_survey\[(\w+)\] +\d", output)) == ["python", "rust"]


def test_the_scripts_for_many_machines():
    for index, script in enumerate(blocks(ROOT / "docs" / "scale-out.md", "python")):
        # The first script is the module that the others import.
        path = Path("example.py" if index else "sharded.py")
        path.write_text(script, encoding="utf-8")
        done = subprocess.run([sys.executable, path], capture_output=True, text=True, timeout=300)
        assert done.returncode == 0, done.stderr


@needs_sh
@each_page_with("console")
def test_each_shell_example_prints_what_the_manual_shows(page):
    for example in re.split(r"(?m)^\$ ", "".join(blocks(page, "console")))[1:]:
        command, _, expected = example.partition("\n")
        output = subprocess.check_output(["sh", "-c", command], input="", encoding="utf-8")
        assert doctest.OutputChecker().check_output(expected, output, doctest.ELLIPSIS), output


def test_commands_too_long_to_run_here_are_at_least_valid():
    lines = [line for page in PAGES for block in blocks(page, "sh") for line in block.splitlines()]
    commands = [re.split("[>|]", line)[0] for line in lines if line.startswith("wish-solitaire")]
    verbs = {make_parser().parse_args(shlex.split(line)[1:]).verb for line in commands}
    assert verbs == {"survey", "play"}
    for path in re.findall(r"(?:scripts|docs)/[\w.]+", " ".join(lines)):
        assert (ROOT / path).exists()


def test_the_example_board_is_the_position_above_it():
    (board,) = blocks(ROOT / "docs" / "boards.md", "board")
    expected = wish.parse("TS KS QD/JS KD//QS//// Foundations: H-K C-K D-J S-9")
    assert wish.parse(board) == expected


def test_the_example_save_opens_and_is_written_back_the_same():
    (text,) = blocks(ROOT / "docs" / "saves.md", "json")
    Path("game.json").write_text(text)
    game = wish.Game.load("game.json")
    game.save("again.json")
    assert Path("again.json").read_text() == text
    assert (game.redo(), game.position.is_won) == (True, True)


def test_the_picture_is_the_products_own(run):
    picture = run("deal", "--level", "easy", "--seed", 7, "--format", "svg").stdout
    assert (ROOT / "docs" / "table.svg").read_text() == picture
    rules = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    example = wish.parse(re.search(r'parse\("(.*)"\)', rules)[1])
    assert (ROOT / "docs" / "decision.svg").read_text() == example.to_svg()


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)$", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings}


def test_no_example_goes_untested_and_no_link_is_broken():
    assert [page.name for page in pages_with("python")] == ["python.md", "scale-out.md"]
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        known = {"pycon", "python", "console", "sh", "board", "json", "text"}
        assert set(re.findall(r"(?m)^```(\w+)", text)) <= known
        for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text):
            file = page.parent / (target or page.name)
            assert anchor in anchors(file) if anchor else file.exists(), (page.name, target, anchor)


def test_the_scripted_players_of_the_tips_agree_with_the_cores_two():
    script = runpy.run_path(ROOT / "docs" / "tips.py")
    steady, *_, careful = script["PLAYERS"].values()
    for deal in (wish.generate(level="medium", seed=seed) for seed in range(20)):
        assert script["chance"](deal, steady) == pytest.approx(wish.analyze(deal).chance)
        assert script["chance"](deal, careful) == pytest.approx(wish.careful_chance(deal))
    rules = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    assert all(f"| {name} |" in rules for name in script["PLAYERS"] | script["PUZZLE_PLAYERS"])
