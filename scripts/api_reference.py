"""Prints docs/reference.md, which griffe2md makes from the docstrings."""

import re
from pathlib import Path

import griffe
from griffe2md import ConfigDict, render_object_docs

INTRODUCTION = """# Python reference

<!-- Made from the docstrings by scripts/api_reference.py. Edit those, and not this page. -->

Every public name, in `wish`, `wish.arrays` and `wish.reference`. The [guide](python.md) shows them
at work, and [Rules](rules.md) defines the terms. Values and results are immutable, hashable and
comparable with `==`, except that a `Report` is a plain `dict`. They can be copied and pickled, and
so can games and errors. Searches, surveys and `generate` release the GIL.

In a signature, `SupportsIndex` is an `int` or one of NumPy's integers. `wish.typing` has every
other type that one names, for your own annotations:

- `Deck`, `Spaces`, `Level`, `Language`, `Form`, `LossKind`, `IllegalKind` and `Cost` are strings.
  The entry that uses one lists its values.
- `MoveRecord`, `OutcomeRecord`, `OptionRecord`, `ReasonRecord`, `WaitRecord` and `NeedRecord` are
  the dictionaries inside a `Report`.
- `FilePath` is a `str` or a `Path`, and `Progress` a function of (done, total). `Deals` is what
  `wish.arrays` takes.
"""
SECTIONS = {
    "Deals and boards": "deal generate winnable_deals parse read",
    "Solving": "solve Solution analyze Outcome Analysis careful_chance decisions explain "
    "Explanation report Report",
    "Surveys": "survey Survey",
    "Games": "Game ReviewedMove",
    "Values": "Position Move Card Suit Rules Deck Spaces Level Language",
    "Errors": "WishError BoardError IllegalMoveError SaveError",
    "Arrays": "arrays",
    "Pure Python": "reference",
}
# The package makes these, so their constructors are left out.
RESULTS = "Solution Outcome Analysis Explanation Report Survey ReviewedMove WishError"
STYLE: ConfigDict = {
    "heading_level": 3,
    "inherited_members": False,
    "members_order": "source",
    "show_bases": False,
    "show_signature_annotations": True,
    "show_submodules": False,
    "summary": False,
    "line_length": 96,
}


def tidy_members(owner: griffe.Class) -> None:
    """Marks the static methods, and drops the fields that the class's own docstring lists."""
    for section in owner.docstring.parsed if owner.docstring else []:
        if section.kind is griffe.DocstringSectionKind.attributes:
            for field in section.value:
                owner.members.pop(field.name, None)
    for member in owner.members.values():
        if member.labels & {"staticmethod", "classmethod"} and member.docstring:
            member.docstring.value += (
                f"\n\nCall it on the class: `{owner.name}.{member.name}(...)`."
            )


def render() -> str:
    source = Path(__file__).parents[1] / "python"
    package = griffe.load("wish", search_paths=[source], docstring_parser="google")
    for name in RESULTS.split():
        package[name].target.members.pop("__init__", None)
    for module in package["arrays"], package["reference"]:
        module.members = {name: module[name] for name in module.exports}
    contents = [f"- [{title}](#{title.lower().replace(' ', '-')})\n" for title in SECTIONS]
    parts = [INTRODUCTION, "".join(contents)]
    for title, names in SECTIONS.items():
        parts += [f"## {title}\n"]
        for name in names.split():
            if package[name].is_class:
                tidy_members(package[name].target)
            text = render_object_docs(package[name], STYLE, format_md=True)
            # griffe2md links each field and type to an anchor that this page does not have.
            parts.append(re.sub(r"\[([\w*]+)\]\(#[\w.]+\)", r"\1", text))
    # These two spellings are private to the source.
    return re.sub(r"\bhints\.", "", "\n".join(parts)).replace("DEFAULT_RULES", "Rules()")


if __name__ == "__main__":
    print(render(), end="")
