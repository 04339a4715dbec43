"""Reads boards as people write them. A text has one reading, or it is refused.

1. `clean` strips what carries no meaning, and `rule` reads the rule.
2. `scan` splits each line once into `tokens`, asks `headings` and `lines` what it may be, and has
   `corrections` put that right. `json_deal` does as much for JSON. Both give the `findings`.
3. `candidates` offers each `Table`: a choice of lines that makes one deck with the foundations.
   `strays` judges a line beside it that may be foundations or free cells.
4. `columns`, `rows` and `one_line` are the grammars. Each knows nothing of the others.
   `geometry` tells how cards line up, and `places` which column a row's card is in.
5. `choose` accepts only if all their readings are the same position.
6. `gaps` and `remarks` say what had to be assumed.

Steps 1 and 2 can be generous, because a word taken wrongly for a card, or for a remark, leaves the
deck with a card doubled or missing. Only a card's place and the rule could be misread unseen.

It takes no new forms: `tests/frozen/boards.jsonl.xz` holds those that it must read.
"""

import re
from itertools import islice

from wish._reader.choose import choose
from wish._reader.clean import clean
from wish._reader.json_deal import scan_json
from wish._reader.remarks import doubtful_remarks
from wish._reader.rule import read_spaces
from wish._reader.scan import scan
from wish._shared.errors import BoardError, cause_of, warn
from wish._shared.reading import InputError, check_size
from wish._values.position import Position
from wish._values.rules import Rules

_MOST_WARNINGS = 5
# What Windows-1251 makes of the suits б and п, and of the ranks В, Д, К and Т in either case.
_CARD_IN_CP866 = re.compile("[ЎўЇЄЉЃЏ¤](?![а-я]{2})|[‚„’][CDHS]")


def read_any_form(text: str, deck: str | None, spaces: str | None) -> Position:
    try:
        check_size(text)
        text = clean(text)
    except InputError as error:
        raise BoardError(cause_of(error)) from None
    spaces, is_settled = read_spaces(text, spaces)
    try:
        table, reading = choose(scan_json(text) or scan(text), deck)
    except BoardError as error:
        if len(_CARD_IN_CP866.findall(text)) > 2:
            cause = "the Russian letters look like CP866, cmd.exe's encoding: save it as UTF-8"
            raise BoardError(cause) from error
        raise
    doubts = doubtful_remarks(text, table, reading, None if is_settled else spaces)
    for doubt in islice(doubts, _MOST_WARNINGS):
        warn(doubt)
    return Position(reading.columns, table.foundations, Rules(table.deck, spaces))  # type: ignore[arg-type]
