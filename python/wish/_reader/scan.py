"""Goes through a text: what each line may be, and what the text says of itself."""

import re

from wish._reader.clean import SEVERAL_BOARDS, numbered_lines
from wish._reader.corrections import correct
from wish._reader.findings import Scan
from wish._reader.headings import Section, cards_at_home, refuse_occupied_cells, take_sections
from wish._reader.lines import Line, read_header, read_line
from wish._reader.messages import line_place, prefix
from wish._reader.tokens import Token, split, widen_tabs
from wish._shared.errors import BoardError

# A board with its solution takes 150.
_MOST_LINES = 2_500
_QUOTE = re.compile(r"(?: *+>)++")
_HASH_LABEL = re.compile(r"[\s>]*+[^\W\d_]{3,12} ?#\d\d? ?[:(.]")
# Pieces of the line form, as they are left when it is wrapped.
_EMPTY_COLUMN = re.compile(r"[CDHS]//(?:[\dAJQKT][CDHS]\b| Foundations:| Spaces:|$)")
_TRAILING_RULE = re.compile(r"(?<=[\w/]) Spaces:(?: [a-z-]++)? *+$")
_DIRECTION = re.compile(r'\blines ?[:=]?[\s,;"]*+(rows|columns)\b', re.IGNORECASE)
_MOVES = re.compile(r"\W*+(?:moves|solution|ходы|решение)\b", re.IGNORECASE)
_FREECELL_SOLVERS_RULER = re.compile(r" *+--(?:  --){7} *+")
# As under a Markdown table's header. Its colons are no labels.
_MARKDOWNS_RULER = re.compile(r"(?=.*:)[ |]*+(?::?-++:? *+\| *+)++(?::?-++:?)? *+")
_SOLVITAIRES_TABLE = re.compile(r"--- Tableau Piles -++\n(?:[^\t\n]++\t){7}")


def scan(text: str) -> Scan:
    scanned = Scan()
    # Lines that hold only a heading, by their index.
    bare_headings: dict[int, Section] = {}
    has_cards = in_moves = False
    filled = 0
    for number, written in numbered_lines(text):
        place, line = line_place(text, number), _without_comment(written)
        if not line.strip(' \t",;>'):
            # A comment is no empty column.
            if line == written:
                scanned.lines.append(Line("blank", place))
            continue
        if (filled := filled + 1) > _MOST_LINES:
            raise BoardError(f"{prefix(place)}far more lines than one board; {SEVERAL_BOARDS}")
        _note_direction(line, place, scanned)
        in_moves = in_moves or (has_cards and bool(_MOVES.match(line)))
        shown = _as_shown(line)
        tokens, sections = take_sections(shown, split(shown, place))
        for section, held in sections:
            _add_section(section, held, scanned)
            # After the line form's foundations, "none" may be a cell of its own with the rule.
            scanned.empty_piles += [it for it in held if it.kind == "gap" and "/" not in line]
        if not in_moves and (header := _header(shown, tokens, scanned)):
            scanned.header, scanned.header_at = header, len(scanned.lines)
            scanned.lines.append(Line("other", place))
        elif _MARKDOWNS_RULER.fullmatch(shown):
            scanned.lines.append(Line("other", place))
        elif sections and not any(token.kind == "card" for token in tokens):
            if not any(token.cards for _, held in sections for token in held):
                bare_headings[len(scanned.lines)] = sections[-1][0]
            scanned.lines.append(Line("other", place))
        else:
            scanned.lines.append(read := read_line(shown, place, tokens))
            if in_moves:
                read.is_doubtful, read.is_moves = True, len(read.cards) < 5 or read.is_moves
            has_cards = has_cards or (read.kind == "cards" and len(read.cards) > 2)
    if _SOLVITAIRES_TABLE.search(text):
        scanned.direction = scanned.direction or "rows"
    _join_sections(scanned, bare_headings)
    correct(scanned)
    return scanned


def _without_comment(text: str) -> str:
    # More slashes than two are the line form, with empty columns.
    if text.count("/") == 2 and not _EMPTY_COLUMN.search(text):
        text = text.partition("//")[0]
    start = label.end() if (label := _HASH_LABEL.match(text)) else 0
    return text[:start] + text[start:].partition("#")[0]


def _as_shown(text: str) -> str:
    """With each card where the eye sees it, and without quoting or the line form's rule."""
    if quote := _QUOTE.match(text):
        text = " " * quote.end() + text[quote.end() :]
    return widen_tabs(_TRAILING_RULE.sub("", text))


def _note_direction(text: str, place: str, scanned: Scan) -> None:
    for found in _DIRECTION.findall(text):
        if scanned.direction not in (None, found.lower()):
            raise BoardError(f"{prefix(place)}lines is given as both 'rows' and 'columns'")
        scanned.direction = found.lower()


def _add_section(section: Section, tokens: list[Token], scanned: Scan) -> None:
    scanned.sections.add(section)
    if section == "home":
        scanned.home += cards_at_home(tokens)
        # The dashes of "--- Foundations ---" state nothing.
        stated = any(not token.text.startswith("---") for token in tokens)
        scanned.states_home = scanned.states_home or stated
    else:
        refuse_occupied_cells(tokens)


def _header(text: str, tokens: list[Token], scanned: Scan) -> list[Token]:
    is_ruler = scanned.home and _FREECELL_SOLVERS_RULER.fullmatch(text)
    return tokens if is_ruler and not scanned.header else read_header(text, tokens)


def _join_sections(scanned: Scan, bare_headings: dict[int, Section]) -> None:
    """A short line between a bare heading and the next title is what that heading holds."""
    lines = scanned.lines
    card_lines = sum(line.kind == "cards" for line in lines)
    for at, section in bare_headings.items():
        below = [line for line in lines[at + 1 : at + 12] if line.kind != "blank"]
        held = below[0] if below else lines[at]
        if held.kind != "cards" or len(held.cards) > 4 or held.is_labelled:
            scanned.states_home = scanned.states_home or section == "home"
            continue
        is_closed = held is lines[at + 1] and all(line.kind == "other" for line in below[1:2])
        # In Freecell Solver's endgames, the only column may follow "Freecells:".
        if is_closed and (section == "home" or card_lines > 1):
            card_lines -= 1
            _add_section(section, held.slots, scanned)
            held.kind = "other"
