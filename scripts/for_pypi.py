"""Rewrites README.md and pyproject.toml in place for PyPI. The wheels workflow runs it.

PyPI shows the README away from the repository, so its links must be whole addresses. They are
those of the repository and the commit that the workflow runs in.
"""

import os
import re
from pathlib import Path

INSTALLING = """With Python 3.11 or later:

```sh
pip install wish-solitaire
wish-solitaire solve 137129478
```

There are three ways in:
"""


def for_pypi(readme: str, repository: str, commit: str) -> str:
    def whole(link: re.Match[str]) -> str:
        return f"]({repository}/{'raw' if link[1].endswith('.png') else 'blob'}/{commit}/{link[1]})"

    readme, count = re.subn(r"(?s)<!-- from a clone -->\n.*?<!-- end -->\n", INSTALLING, readme)
    if count != 1:
        raise SystemExit("README.md must mark its one part about a clone")
    return re.sub(r"\]\((?!https:|#)([^)]+)\)", whole, readme)


def main() -> None:
    repository = f"{os.environ['GITHUB_SERVER_URL']}/{os.environ['GITHUB_REPOSITORY']}"
    readme = Path("README.md")
    text = for_pypi(readme.read_text(encoding="utf-8"), repository, os.environ["GITHUB_SHA"])
    readme.write_text(text, encoding="utf-8", newline="\n")
    with Path("pyproject.toml").open("a", encoding="utf-8", newline="\n") as project:
        project.write(f'\n[project.urls]\nRepository = "{repository}"\n')


if __name__ == "__main__":
    main()
