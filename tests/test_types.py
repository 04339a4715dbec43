"""What a type checker and an editor make of a user's program."""

import builtins
import inspect
import re
import subprocess
import sys
import typing
from pathlib import Path

import jedi
import pytest

import wish
from manual import ROOT
from wish import arrays, reference

PROGRAM = """
from typing import assert_never, assert_type

import numpy as np

import wish
from wish import arrays
from wish.typing import Deals, IllegalKind, MoveRecord, Progress

def mine(deals: Deals, progress: Progress, error: wish.IllegalMoveError) -> list[MoveRecord]:
    arrays.winnable(deals, progress=progress)
    assert_type(error.kind, IllegalKind)
    return wish.report(wish.deal(1, seed=7))["moves"]

wish.Rules(deck="shrot")  # wrong
wish.Rules("short", "kings")  # wrong
wish.generate(level="hrad")  # wrong
arrays.generate(3, level="hrad")  # wrong
wish.parse("", deck="shrot")  # wrong
wish.deal(24.0)  # wrong

deck: wish.Deck = "short"
position = wish.deal(np.int64(24), wish.Rules(deck, wish.Rules().spaces))
wish.generate(level=wish.analyze(position).level, seed=np.uint64(7), index=np.int8(1))
wish.survey(range(9), seed=np.int64(7), threads=np.int64(1))
arrays.encode(it for it in [position])
arrays.options(arrays.encode(arrays.deal(np.arange(1, 9))))
sorted([wish.Card.from_int(np.uint8(3)), wish.Card(np.int64(1), wish.Suit.CLUBS)])
position.to_text("lines")  # wrong
assert_type(wish.report(position)["options"][0]["moves_to_win"], int | None)
wish.report(position)["best_lines"]  # wrong

if why := wish.explain(position):
    match why.kind:
        case "stuck" | "deadlock" | "blocked" | "exhausted":
            pass
        case _:
            assert_never(why.kind)
"""


def test_mypy_finds_the_mistakes_and_nothing_else():
    Path("program.py").write_text(PROGRAM)
    command = [sys.executable, "-m", "mypy", "--strict", "program.py"]
    output = subprocess.run(command, capture_output=True, text=True).stdout
    wrong = {at for at, line in enumerate(PROGRAM.split("\n"), 1) if line.endswith("# wrong")}
    assert set(map(int, re.findall(r"(?m)^program.py:(\d+): error", output))) == wrong, output


def editor(code):
    return jedi.Script(f"import wish\n{code}", environment=jedi.InterpreterEnvironment())


@pytest.mark.parametrize("module", [wish, arrays, reference], ids=lambda it: it.__name__)
def test_an_editor_completes_every_public_name_and_finds_its_definition(module):
    offered = {it.name for it in editor(f"{module.__name__}.").complete()}
    assert offered >= set(module.__all__)
    for name in set(module.__all__) - {"__version__", "reference"}:
        (found,) = editor(f"{module.__name__}.{name}").goto(follow_imports=True)
        assert re.match(rf"(class |def )?{name}\b", found.get_line_code()), name
        assert Path(wish.__file__).parent in found.module_path.parents


@pytest.mark.parametrize(
    ("code", "member"),
    [
        ("wish.Game(wish.deal(1)).", "undo"),
        ("wish.analyze(wish.parse('')).", "best_line"),
        ("wish.survey(range(9)).", "winners"),
        ("wish.generate().legal_moves()[0].", "describe"),
    ],
)
def test_an_editor_completes_the_members_of_a_result(code, member):
    assert member in {it.name for it in editor(code).complete()}


def public_functions_and_classes():
    for module in (wish, arrays, reference):
        for thing in (getattr(module, name) for name in module.__all__):
            if inspect.isfunction(thing) or inspect.isclass(thing):
                yield thing
            for name in vars(thing) if inspect.isclass(thing) else ():
                if not name.startswith("_") and inspect.isroutine(member := getattr(thing, name)):
                    yield member


def test_every_public_callable_has_a_docstring():
    assert [it for it in public_functions_and_classes() if not it.__doc__] == []


def test_the_annotations_can_be_read_at_run_time():
    functions = [it for it in public_functions_and_classes() if inspect.isfunction(it)]
    for function in [*functions, wish.Rules.__init__, wish.Position.__init__, wish.Move.__init__]:
        assert "return" in typing.get_type_hints(function)


def test_the_literals_are_the_cores_options():
    options = wish._core.DECKS, wish._core.SPACES, wish._core.LEVELS
    assert [list(typing.get_args(it)) for it in (wish.Deck, wish.Spaces, wish.Level)] == [*options]


def test_every_type_that_a_signature_names_can_be_imported():
    reference = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    signatures = " ".join(re.findall(r"(?s)```python\n(.*?)```", reference))
    named = set(re.findall(r"\b[A-Z][a-z]\w+", signatures)) - {*dir(typing), *dir(builtins)}
    lacking = {it for it in named if not hasattr(wish, it) and not hasattr(wish.typing, it)}
    assert (lacking, {"Deals", "Cost"} & named != set()) == ({"ArrayLike"}, True)
