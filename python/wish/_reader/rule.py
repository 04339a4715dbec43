"""Reads the `spaces` rule. A wrong one gives a wrong verdict, so no hint of it goes unsaid."""

import re
from collections.abc import Iterable
from itertools import islice

from wish._reader.clean import MOST_READ, SEVERAL_BOARDS
from wish._reader.messages import line_number, line_place, place_in, prefix
from wish._shared.errors import BoardError, warn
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
          | full | short | deck | only | foundations? | founds | home
          | lines | rows | columns ) (?![^\W\d]) )*+""",
    re.VERBOSE,
)
_SETTING = re.compile(r"""\bspaces["']? ?[:=][ \t,;"']*+([^\n;"']{0,40})""")
_NONE = r"(?<!tions:\ )(?<!home:\ )(?<!cells:\ )\bnone\b"
_EMPTY = r"""(?: \b(?:empty|emptied|vacant)\ (?:column|pile|stack|space|place|cascade)s?\b
               | \bпуст\w{1,3}\ (?:столб|колон|мест|стоп) )"""
_GROUP = r"\b(?:runs?\b|sequences?\b|groups?\b|builds?\b|цепочк|последовательност|групп)"
_NOT = r"(?:\b(?:none|nothing|never|no|not|cannot|ничего|ничем|нельзя|не|нет)|n['’]t)\b"
_HINT = re.compile(
    rf"""no-build | \bk[-_]runs?\b
      | king (?: s?_?runs?\b | s?\W{{1,12}}+runs?\b | s?\b.{{0,40}}?\bruns?\b )
      | \b(?:kings?\b(?!\ of\ )|корол) .{{0,30}}? (?:\b(?:with|and|plus|со?|и)\b|\+) .{{0,20}}?
        (?: {_GROUP} | \b(?:pile|stack|cards\ on)\b )
      | \b(?:spaces|gaps)\b .{{0,40}}? \b(?:none|nothing|never|runs?|sequences?|unfilled)\b
      | \b(?:spaces|gaps)\b .{{0,20}}? {_NOT} .{{0,12}}? fill
      | {_NOT} .{{0,30}}? (?: fill\w*+\ .{{0,12}}? \b(?:spaces?|gaps?)\b
                           | (?:fill|into|заполн) .{{0,12}}? {_EMPTY} )
      # As the title of a spreadsheet's column, its value is on a later line.
      | \b(?:spaces|gaps|rules?)\b (?=(?s:.{{0,400}}?){_NONE})
      | (?<!rows\ with\ )(?<!cards\ with\ ) \bno[ -]spaces\b (?!\ between)
      | (?:\d{{3}}|\b(?:deal|game|ms)\W{{0,2}}\d|daily|\bmode|\boption|fill) .{{1,20}}? {_NONE}
      | {_EMPTY} .{{0,40}}? (?: {_NOT} | {_GROUP} | \b(?:stays?|remains?|unfilled|any\ card)\b )""",
    re.VERBOSE,
)
# What follows "Spaces: king" up to the next setting may change its meaning.
_QUALIFIED = re.compile(
    r"""\bspaces\ ?[:=]\ *+kings?\b
        (?: [^\w\n]++ | (?:only|alone|single|the|by|default|standard|usual|rules?)\b )*+
        (?! [\w ]{1,20}+["']?[:=] | (?:full|short|deck|found|home|lines) ) \w .{0,30}""",
    re.VERBOSE,
)
_OTHER_RULES = re.compile(
    r"""\b(?:rules?|правил[ао])\ ?[:=]\ *+
        (?!$|default|standard|usual|classic|wish|full|short|обычн|стандарт|желание).{1,40}""",
    re.VERBOSE | re.MULTILINE,
)
# A "#" before a number is part of a deal's name.
_COMMENT = re.compile(r"#(?!\d).*|^[ \t]*+//(?!.*/).*", re.MULTILINE)
# Every statement or hint has one. They are far quicker to look for.
_KEY_WORD = re.compile("king|none|space|gap|no-build|k.run|empt|vacant|rule|пуст|правил|корол")
_MOST_KEY_WORDS, _REACH = 100, 250
_ADD_A_STATEMENT = f'add a line that says "Spaces:" and one of {", ".join(SPACES)}'


def read_spaces(text: str, asked: str | None) -> str:
    """The rule that the text states or that was asked for, or else the default."""
    text = _near_key_words(text.lower())
    # A rule in a comment may be one that was switched off.
    live = _COMMENT.sub("", text)
    statements = [found for found in _STATEMENT.finditer(live) if _fills_its_field(found)]
    stated = _one_rule(statements)
    _check_settings(live)
    if stated and asked not in (None, stated):
        raise BoardError(f"the board says spaces {stated!r}, but {asked!r} was asked for")
    if stated == SPACES[0] and not asked and (qualified := _QUALIFIED.search(live)):
        raise BoardError(
            f"{prefix(place_in(live, qualified.start()))}{quoted(qualified[0])} may be another "
            f"rule: give just one of {', '.join(SPACES)}"
        )
    if settled := stated or asked:
        return settled
    for found in _STATEMENT.finditer(live):
        if _rule_in(found) != SPACES[0]:
            number = line_number(live, found.start())
            line = live.split("\n")[number - 1].strip()
            # A long line would be cut short before the words that matter.
            line = found[0].strip() if len(line) > 40 else line
            warn(
                f"{prefix(line_place(live, number))}{quoted(line)} was passed over, "
                f"and spaces {SPACES[0]!r} applied: {_ADD_A_STATEMENT}"
            )
            return SPACES[0]
    if hint := _HINT.search(text) or _OTHER_RULES.search(live):
        raise BoardError(
            f"{prefix(place_in(hint.string, hint.start()))}{quoted(hint[0])} may be a rule: "
            + _ADD_A_STATEMENT
        )
    return SPACES[0]


def named_spaces(comment: str) -> str | None:
    """The rule that a lower-case comment names, even in passing. It is never applied."""
    _check_settings(comment)
    return _one_rule(_STATEMENT.finditer(comment))


def _fills_its_field(statement: re.Match[str]) -> bool:
    """Inside a sentence, as in "Special rules: none", the same words can mean anything."""
    text, (start, end) = statement.string, statement.span()
    before, after = text[max(start - _REACH, 0) : start], text[end : end + _REACH]
    if re.search(r"[^\W\d]{2}(, | \()$", before) and _SENTENCE_GOES_ON.match(after):
        return False
    before, after = _FIELD_END.split(before)[-1], _FIELD_END.split(after)[0]
    return bool(_BESIDE_A_STATEMENT.fullmatch(f"{before} {after}"))


def _rule_in(statement: re.Match[str]) -> str:
    return "king-run" if "run" in statement[1] else statement[1].removesuffix("s")


def _one_rule(statements: Iterable[re.Match[str]]) -> str | None:
    stated = None
    for found in statements:
        if stated not in (None, name := _rule_in(found)):
            where = place_in(found.string, found.start(1))
            raise BoardError(f"{prefix(where)}spaces is given as both {stated!r} and {name!r}")
        stated = name
    return stated


def _check_settings(text: str) -> None:
    for found in _SETTING.finditer(text):
        if not _STATEMENT.match(text, found.start()):
            where, value = place_in(text, found.start()), found[1].strip()
            doubt = ' with "run" after it' if value in SPACES else ""
            fix = f"choose from {', '.join(SPACES)}"
            raise BoardError(f"{prefix(where)}unknown spaces {quoted(value)}{doubt}: {fix}")


def _near_key_words(text: str) -> str:
    """The text without its long stretches that cannot hold a rule. Lines keep their numbers."""
    if len(text) <= MOST_READ:
        return text if _KEY_WORD.search(text) else ""
    words = list(islice(_KEY_WORD.finditer(text), _MOST_KEY_WORDS + 1))
    if len(words) > _MOST_KEY_WORDS:
        raise BoardError(f"there is far more text about rules than one board has; {SEVERAL_BOARDS}")
    kept, done = [], 0
    for word in words:
        start, end = max(word.start() - _REACH, done), word.end() + _REACH
        line_start = max(text.rfind("\n", done, start), done)
        # The stretch left out may open a comment.
        comment_mark = "# " if "#" in text[line_start:start] else ""
        kept += ["\n" * text.count("\n", done, start), comment_mark]
        kept.append(text[start:end])
        done = end
    return "".join(kept)
