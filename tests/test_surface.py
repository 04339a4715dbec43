"""Every name, argument, flag and JSON key of the manual, against `frozen/surface.txt`.

A line there may only grow, by an optional argument or a choice. Add a line for each new name.
"""

import inspect
import json
import re
import typing
from pathlib import Path

import wish
from manual import PAGES
from wish import arrays, reference
from wish._app.cli.arguments import make_parser

FROZEN = Path(__file__).parent / "frozen"
# Users do not call their constructors.
RESULTS = (
    wish.Analysis,
    wish.Explanation,
    wish.Outcome,
    wish.ReviewedMove,
    wish.Solution,
    wish.Survey,
)


def signature(function):
    parameters = inspect.signature(function).parameters.values()
    return inspect.Signature([p.replace(annotation=p.empty) for p in parameters])


def class_lines(path, cls):
    base = cls.__base__.__name__
    yield path if base in ("Value", "object") else f"{path} < {base}"
    if inspect.isfunction(cls.__init__) and cls not in (wish.Suit, *RESULTS):
        yield f"{path}{signature(cls)}"
    if cls is wish.Suit:
        yield from (f"{path}.{suit.name} = {suit.value}" for suit in cls)
        return
    for name in sorted({*dir(cls), *getattr(cls, "__match_args__", ())} - set(dir(ValueError))):
        if not name.startswith("_"):
            member = getattr(cls, name, None)
            yield f"{path}.{name}{signature(member) if callable(member) else ''}"


def python_lines():
    for module in (wish, arrays, reference):
        for name in module.__all__:
            path, value = f"{module.__name__}.{name}", getattr(module, name)
            if typing.get_origin(value):
                yield f"{path} = {'|'.join(typing.get_args(value))}"
            elif value is wish.Report:
                yield from (f"{path}[{key}]" for key in value.__annotations__)
            elif inspect.isclass(value):
                yield from class_lines(path, value)
            else:
                yield f"{path}{signature(value) if callable(value) else ''}"
    yield f"wish.arrays.analyze fields {' '.join(arrays.analyze([]).dtype.names)}"


def flag_lines(parser, path="wish-solitaire"):
    for action in parser._actions:
        if isinstance(action.choices, dict):
            for verb, verb_parser in action.choices.items():
                yield from flag_lines(verb_parser, f"{path} {verb}")
        else:
            names = action.option_strings or [action.metavar + "?" * (action.nargs == "?")]
            name = names[-1]
            value = "|".join(map(str, action.choices or ["VALUE"])) * (action.nargs != 0)
            yield f"{path} {name} {value}".rstrip()


def key_lines(value, path):
    if isinstance(value, list):
        for item in value:
            yield from key_lines(item, f"{path}[]")
    elif isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}.{key}"
            yield from key_lines(item, f"{path}.{key}")


def json_lines(run):
    for command in ("solve 24", "solve 137129478", "survey 1 9", "bench"):
        verb, *_ = words = command.split()
        yield from key_lines(json.loads(run(*words, "--json").stdout), f"json {verb}")
    batch = run("solve", "--batch", "-", "--json", stdin="24\nx\n", status=2).stdout
    yield from key_lines(list(map(json.loads, batch.splitlines())), "json batch")
    yield "csv batch " + run("solve", "--batch", "-", "--csv").stdout.strip()
    ending = wish.Position([["KS"], *[[]] * 7], (13, 13, 13, 12))
    yield from key_lines(json.loads(ending.to_text("json")), "json board")
    run("play", "easy-7", stdin="save game.json\n")
    yield from key_lines(json.loads(Path("game.json").read_text()), "json save")


def test_the_manual_shows_every_word_of_the_surface():
    manual = " ".join(page.read_text(encoding="utf-8") for page in PAGES)
    words = set(re.findall(r"\w+", (FROZEN / "surface.txt").read_text()))
    assert words - set(re.findall(r"\w+", manual)) == {"VALUE", "self"}


def test_the_surface_is_the_recorded_one(run):
    found = {*python_lines(), *flag_lines(make_parser()), *json_lines(run)}
    assert sorted(found) == (FROZEN / "surface.txt").read_text().splitlines()
