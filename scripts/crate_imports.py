"""Fails if files of the crate import each other, directly or round a longer circle.

Rust allows that, but then there is no order in which to read them.
"""

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

Module = tuple[str, ...]


def read_modules(source: Path) -> dict[Module, str]:
    """The code of each file but the tests, without its comments."""
    modules = {}
    for file in source.rglob("*.rs"):
        parts = file.relative_to(source).with_suffix("").parts
        if parts[0] != "tests":
            module = parts[:-1] if parts[-1] in ("mod", "lib") else parts
            modules[module] = re.sub("//.*", "", file.read_text(encoding="utf-8"))
    return modules


def paths_in(code: str) -> Iterator[list[str]]:
    """Each path, with `a::{b, c}` taken as `a::b` and `a::c`."""
    while group := re.search(r"((?:\w+::)+)\{([^{}]*)\}", code):
        items = ", ".join(group[1] + item.strip() for item in group[2].split(",") if item.strip())
        code = code[: group.start()] + items + code[group.end() :]
    return (path.split("::") for path in re.findall(r"\w+(?:::\w+)+", code))


def imports(modules: dict[Module, str]) -> dict[Module, set[Module]]:
    """The files that each file uses. A name that a parent passes on is traced to its own file."""
    passed_on = {
        (*module, path[-1]): path
        for module, code in modules.items()
        for path in paths_in(" ".join(re.findall(r"(?m)^pub\S* use [^;]*;", code)))
    }

    def resolve(module: Module, path: list[str]) -> Module:
        first, *rest = path
        if (*module, first) in passed_on:
            return resolve(module, passed_on[*module, first])
        step = {"crate": (), "super": module[:-1]}.get(first, (*module, first))
        if step not in modules:
            return module
        return resolve(step, rest) if rest else step

    return {
        module: {resolve(module, path) for path in paths_in(code)} - {module}
        for module, code in modules.items()
    }


if __name__ == "__main__":
    try:
        TopologicalSorter(imports(read_modules(Path(__file__).parents[1] / "src"))).prepare()
    except CycleError as error:
        circle = " is imported by ".join("::".join(it) or "lib" for it in error.args[1])
        sys.exit(f"imports go round in a circle: {circle}")
