"""Finds the cards in text, and sets aside titles, comments, labels and rules of dashes."""

import re
from collections import Counter

from wish._errors import BoardError
from wish._reader.headings import take_headings
from wish._reader.sheet import Label, Line, Sheet, Word
from wish._reader.words import looks_like_card, mostly_cards, split_words
from wish._rules import COLUMNS

_LABEL = re.compile(
    r"""[\s,;|│"]*+
        (?: \[C(?P<bracketed>\d)\] :?
          | (?P<name>[^\W\d_]{0,12}+) \ ? (?P<number>\d{1,2})? \ ? (?P<colon>:)
          | (?P<word>[^\W\d_]{3,12}+)? \ ? (?P<bare>\d{1,2}) [.)]? (?![^\s,;|│"])
        )""",
    re.IGNORECASE | re.VERBOSE,
)
_BLANK = Line("blank", "")
_NUMBERED = re.compile(r"\D*+(\d)\D*+")
_ONE_TO_EIGHT = [str(number) for number in range(1, COLUMNS + 1)]


def scan(text: str) -> Sheet:
    sheet = Sheet()
    for number, written in enumerate(text.splitlines(), 1):
        place, uncommented = f"line {number}", _without_comment(written)
        if not uncommented.strip(' \t",;'):
            sheet.lines += [_BLANK] if uncommented == written else []
            continue
        body = take_headings(uncommented, place, sheet)
        line = _classify(body, place, sheet)
        if line.kind == "blank" and body != uncommented:
            line.kind = "other"
        sheet.lines.append(line)
    _drop_club_labels(sheet)
    _read_in_context(sheet)
    if len(sheet.card_lines) == 1 and "/" in (line := sheet.card_lines[0]).text:
        parts = [split_words(part, line.place)[0] for part in line.text.split("/")]
        sheet.lines = [Line("cards" if part else "empty", line.place, words=part) for part in parts]
        sheet.lines_are = "columns"
    return sheet


def _without_comment(text: str) -> str:
    # More slashes than two are the line form, with empty columns.
    if text.count("/") == 2:
        text = text.partition("//")[0]
    return text.partition("#")[0]


def _classify(text: str, place: str, sheet: Sheet) -> Line:
    words, _ = split_words(text, place)
    if (text.upper().count("[C") == COLUMNS or not mostly_cards(words)) and (
        header := _header(words)
    ):
        sheet.header = header
        return Line("other", place)
    label, text = _take_label(text)
    words, gaps = split_words(text, place)
    line = Line("cards" if mostly_cards(words) else "other", place, text, label, words, gaps)
    if not words and len(gaps) <= 1:
        stand_in = gaps[0].text if gaps else ""
        if label != Label() or stand_in.isalpha():
            line.kind = "empty"
        elif len(stand_in) < 3:
            line.kind = "blank"
    return line


def _header(words: list[Word]) -> list[Word]:
    """The words that number the columns, if this line does that."""
    numbered = [(word, found[1]) for word in words if (found := _NUMBERED.fullmatch(word.text))]
    digits = [digit for _, digit in numbered]
    if sorted(digits) not in (_ONE_TO_EIGHT, list("01234567")):
        return []
    if digits != sorted(digits):
        order = " ".join(digits)
        raise BoardError(f"{words[0].place}: the columns are numbered {order}: put them in order")
    return [word for word, _ in numbered]


def _take_label(text: str) -> tuple[Label, str]:
    """The label, and the line with spaces in its place so that the cards stay where they are."""
    found = _LABEL.match(text)
    if not found:
        return Label(), text
    digits = found["bracketed"] or found["number"] or found["bare"]
    name = (found["name"] or found["word"] or ("column" if found["bracketed"] else "")).lower()
    label = Label(name, int(digits) if digits else None, colon=bool(found["colon"]))
    return label, re.sub(r"[^,;|│\t]", " ", found[0]) + text[found.end() :]


def _drop_club_labels(sheet: Sheet) -> None:
    """C1 to C8 with no brackets are labels, not clubs, if those clubs are all elsewhere too."""
    lines = sheet.card_lines
    counts = Counter(word.card for line in lines for word in line.words)
    counts.update(word.card for word in sheet.home)

    def are_labels(words: list[Word]) -> bool:
        names = [word.text.upper() for word in words]
        return names == [f"C{n}" for n in _ONE_TO_EIGHT] and all(counts[w.card] > 1 for w in words)

    if lines and are_labels(lines[0].words):
        sheet.header, lines[0].kind = lines[0].words, "other"
    elif are_labels([line.words[0] for line in lines]):
        for number, line in enumerate(lines, 1):
            line.label, line.words = Label("column", number), line.words[1:]
            line.kind = "cards" if line.words else "empty"


def _read_in_context(sheet: Sheet) -> None:
    """Settles the lines whose kind depends on the lines of cards around them."""
    at = [index for index, line in enumerate(sheet.lines) if line.kind == "cards"]
    styles = {_style(sheet.lines[index].label) for index in at} | {("", False)}
    for index, line in enumerate(sheet.lines):
        # "Column 3:" alone is an empty column beside its like, but "Deal 3:" is a title.
        if line.kind == "empty" and _style(line.label) not in styles:
            line.kind = "other"
        # Among the cards, a line with a mistyped card should be reported, not passed over.
        is_inside = bool(at) and at[0] < index < at[-1]
        if line.kind == "other" and is_inside and any(map(looks_like_card, line.words)):
            line.kind = "cards"


def _style(label: Label) -> tuple[str, bool]:
    return label.name, label.number is not None
