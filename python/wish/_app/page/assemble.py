"""Joins the page's parts into one HTML file that fetches nothing."""

import base64
import gzip
import hashlib
import html
import json
import re
from pathlib import Path
from string import Template

from wish._app.choices import LANGUAGES, SUIT_LETTERS
from wish._app.internals import Phrase, core
from wish._app.page import site
from wish._app.page.modules import join_modules

_FOLDER = Path(__file__).parent
_STYLES = ("page", "frame", "dialogs", "calendar", "real_table", "table")
# Indents, blank lines and comments that fill a line are a twentieth of the page.
_SPARE = re.compile(r"^ *(//.*|/\*.*\*/)?\n|^ +", re.MULTILINE)
# Marks a file as one that may be replaced.
SIGNATURE = '<meta name="generator" content="wish-solitaire">'


def assemble(save: str | None = None, language: str | None = None, is_site: bool = False) -> str:
    """The page opens the saved game first. `language` serves until the player picks one."""
    script = _SPARE.sub("", join_modules(_FOLDER / "scripts" / "main.js"))
    style = _SPARE.sub("", "".join(_text(f"styles/{name}.css") for name in _STYLES))
    policy = [
        "default-src 'none'",
        f"script-src {_hash(script)} 'wasm-unsafe-eval'",
        f"style-src {_hash(style)}",
        "img-src data:" + (" 'self'; manifest-src 'self'; worker-src 'self'" if is_site else ""),
        "base-uri 'none'",
        "form-action 'none'",
    ]
    engine = gzip.compress((_FOLDER / "engine.wasm").read_bytes(), mtime=0)
    embedded = {
        "engine": base64.b64encode(engine).decode(),
        "pips": dict(zip(SUIT_LETTERS, core.PIPS, strict=True)),
        "languages": LANGUAGES,
        "language": language,
        "worker": site.WORKER if is_site else None,
        # By its id, the page finds what the player has since made of this game.
        "game": save and {"id": hashlib.sha256(save.encode()).hexdigest()[:16], "save": save},
    }
    return Template(_SPARE.sub("", _text("page.html"))).substitute(
        policy="; ".join(policy),
        language=language or "en",
        title=html.escape(Phrase("page.title").tell(language or "en")),
        site=site.head(language) if is_site else "",
        style=style,
        script=script,
        notices=html.escape(_text("notices.txt")),
        # With no "<", no text in it can end its element.
        embedded=json.dumps(embedded, ensure_ascii=False).replace("<", "\\u003c"),
        unsupported=html.escape(
            "\n".join(Phrase("page.unsupported").tell(name) for name in LANGUAGES)
        ),
    )


def _text(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
