"""Reads the `spaces` rule from a line, cell or field that is wholly a statement of it."""

import re
from itertools import islice

from wish._reader.clean import SEVERAL_BOARDS
from wish._reader.messages import place_in, prefix
from wish._reader.remarks import RULE_WORD
from wish._shared.errors import BoardError
from wish._shared.options import SPACES
from wish._shared.words import quoted

# These run on lower-case text.
_KING_RUN = r"kings?(?:\ ?[-–—_]\s{0,3}+|\ ?)runs?"
# With "run" close behind, it may be a damaged "king-run".
_KING = r"kings?(?!(?:.{0,40}?|\W{0,12}+)\bruns?\b)"
_STATEMENT = re.compile(
    rf"""(?: \b(?:spaces?|rules?|variant|filled-by|правил[ао]|вариант|пробелы)
             (?: :\ ?\n[>\ ]*+ | [^\w\n]{{1,6}}+ )
           | ^[^\w\n]*+ (?={_KING_RUN}[^\w\n]*+$)
           | (?:\d|daily) (?:-short|-full)?+ -(?={_KING_RUN}|none)
         ) ({_KING_RUN}|{_KING}|none)
         (?= \ ?+(?:$|[^\w\s–-]|\s|[-–]\s|--|only\b|found|home\b|lines\b) )""",
    re.VERBOSE | re.MULTILINE,
)
# A cell, or a field between commas or brackets, ends at one of these.
_FIELD_END = re.compile(r"[\n\t,;|│()\[\]{}]|[.!?] | [-–—] |  ")
# Words run on past a comma or a bracket, and are no other setting.
_SENTENCE_GOES_ON = re.compile(r"(?:, |\) )(?![\w ]+[:=]|full|short|lines|found|home)[^\W\d]{2}")
# All that may share its field with a statement: the rest of a board, a deal's name, or other flags.
_BESIDE_A_STATEMENT = re.compile(
    r"""(?: --[\w-]++(?:[ =]\w++)? | [\W_] | \d | (?<![^\W\d]) (?:
            [cdhs]-\w{0,2} | [ajqktтвдк]?[cdhsтбчп♠-♧] | wish(?:-solitaire)? | желание
          | deal | раскладка | game | ms | easy | medium | hard | expert | any | fair | daily
          | full | short | deck | only | default | standard | foundations? | founds | home
          | lines | rows | columns ) (?![^\W\d]) )*+""",
    re.VERBOSE,
)
_SETTING = re.compile(r"""\bspaces["']? ?[:=][ \t,;"']*+([^\n;"']{0,40})""")
# A "#" before a number is part of a deal's name.
_COMMENT = re.compile(r"#(?!\d).*|^[ \t]*+//(?!.*/).*", re.MULTILINE)
_MOST_STATEMENTS, _REACH = 100, 250


def read_spaces(text: str, asked: str | None) -> tuple[str, bool]:
    """The rule to apply, and whether it is settled, whatever a remark may say."""
    # A rule in a comment may be one that was switched off.
    text = _COMMENT.sub("", text.lower())
    for found in _all(_SETTING, text):
        if _opens_its_field(found) and not _STATEMENT.match(text, found.start()):
            where, value = place_in(text, found.start()), found[1].strip()
            doubt = ' with "run" after it' if value in SPACES else ""
            fix = f"choose from {', '.join(SPACES)}"
            raise BoardError(f"{prefix(where)}unknown spaces {quoted(value)}{doubt}: {fix}")
    stated, is_settled = None, asked is not None
    for found in filter(_fills_its_field, _all(_STATEMENT, text)):
        name = "king-run" if "run" in found[1] else found[1].removesuffix("s")
        if stated not in (None, name):
            where = place_in(text, found.start(1))
            raise BoardError(f"{prefix(where)}spaces is given as both {stated!r} and {name!r}")
        stated, is_settled = name, is_settled or _is_plain(found, name)
    if stated and asked not in (None, stated):
        raise BoardError(f"the board says spaces {stated!r}, but {asked!r} was asked for")
    return stated or asked or SPACES[0], is_settled


def _all(pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
    found = list(islice(pattern.finditer(text), _MOST_STATEMENTS + 1))
    if len(found) > _MOST_STATEMENTS:
        raise BoardError(f"there is far more text about rules than one board has; {SEVERAL_BOARDS}")
    return found


def _around(found: re.Match[str]) -> tuple[str, str]:
    text, (start, end) = found.string, found.span()
    return text[max(start - _REACH, 0) : start], text[end : end + _REACH]


def _opens_its_field(found: re.Match[str]) -> bool:
    return bool(_BESIDE_A_STATEMENT.fullmatch(_FIELD_END.split(_around(found)[0])[-1]))


def _fills_its_field(statement: re.Match[str]) -> bool:
    """Inside a sentence, as in "Special rules: none", the same words can mean anything."""
    before, after = _around(statement)
    if re.search(r"[^\W\d]{2}(, | \()$", before) and _SENTENCE_GOES_ON.match(after):
        return False
    rest = _FIELD_END.split(after)[0]
    return _opens_its_field(statement) and bool(_BESIDE_A_STATEMENT.fullmatch(rest))


def _is_plain(statement: re.Match[str], name: str) -> bool:
    """More words may make it another rule, and "Rules: none" may mean no special ones."""
    if name == "none" and statement[0].startswith(("rule", "variant", "правил", "вариант")):
        return False
    rest = re.split(r'[\n)"]', _around(statement)[1])[0]
    if ":" in rest or _BESIDE_A_STATEMENT.fullmatch(rest):
        return True
    return name != SPACES[0] and not RULE_WORD.search(rest)
