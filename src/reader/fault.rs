//! Why a text is not a board. The catalogues have the words.

use super::setting::{Direction, Setting};
use crate::words::phrase;
use crate::{Card, CardSet, Deck, Phrase};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadBoard {
    pub cause: Cause,
    /// From 1, or 0 if no one line is at fault.
    pub line: u32,
}

/// A lone number is a count, and one beside a card or a direction is a column's index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Empty,
    TooLong,
    NotText,
    TooDeep,
    BrokenJson(usize),
    NoColumnsKey,
    UnknownSpaces(String),
    /// The text states both.
    Twice(Setting, Setting),
    /// What the text states, and what was asked for.
    NotAsked(Setting, Setting),
    /// The deck that the cards make. The other one was stated or asked for.
    OtherDeck(Deck),
    FreeCell(Card),
    NoCards,
    TooFewCards(CardSet),
    Cards(Box<Miscount>),
    SeveralBoards,
    RanksFromZero,
    ColumnCount(usize),
    LineCount(usize),
    OddLabel,
    Numbering,
    LoneAces,
    LongRow(usize),
    UnmarkedGaps,
    GapAbove(Card, usize),
    ColumnsOrRows,
    Unplayable(Direction, usize),
    /// It is in brackets, but not at the end of its column.
    Covered(Card),
    Mention(Setting),
    Turned,
}

/// How the cards differ from a deck. A `u32` is a line's number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Miscount {
    pub unknown: Vec<(String, u32)>,
    pub doubled: Vec<(Card, [u32; 2])>,
    pub foreign: CardSet,
    pub missing: CardSet,
    pub may_be_home: bool,
    pub has_wrong_t: bool,
}

impl Cause {
    pub fn at(self, line: u32) -> BadBoard {
        BadBoard { cause: self, line }
    }
}

impl From<Cause> for BadBoard {
    fn from(cause: Cause) -> BadBoard {
        cause.at(0)
    }
}

impl Setting {
    /// As a line of a board would state it.
    pub fn written(self) -> String {
        match self {
            Setting::Deck(deck) => format!("Deck: {}", deck.name()),
            Setting::Spaces(spaces) => format!("Spaces: {}", spaces.name()),
            Setting::Lines(direction) => format!("Lines: {}", direction.name()),
        }
    }
}

impl Direction {
    fn name(self) -> &'static str {
        ["columns", "rows"][self as usize]
    }
}

impl BadBoard {
    pub fn phrase(&self) -> Phrase {
        let cause = match self.cause.clone() {
            Cause::Empty => phrase!("open.empty"),
            Cause::TooLong => phrase!("board.too_long"),
            Cause::NotText => phrase!("file.binary"),
            Cause::TooDeep => phrase!("board.too_deep"),
            Cause::BrokenJson(column) => phrase!("save.broken_json", column),
            Cause::NoColumnsKey => phrase!("board.no_key"),
            Cause::UnknownSpaces(text) => phrase!("board.unknown", what = "spaces").about(&text),
            Cause::Twice(a, b) => phrase!("board.twice", first = a.written(), second = b.written()),
            Cause::NotAsked(a, b) => {
                phrase!("board.not_asked", said = a.written(), asked = b.written())
            }
            Cause::OtherDeck(deck) => phrase!("board.other_deck", deck = deck.name()),
            Cause::FreeCell(card) => phrase!("board.free_cell", card),
            Cause::NoCards => phrase!("board.no_cards"),
            Cause::TooFewCards(cards) => phrase!("board.too_few", cards),
            Cause::Cards(fault) => fault.phrase(),
            Cause::SeveralBoards => phrase!("board.several"),
            Cause::RanksFromZero => phrase!("board.from_zero"),
            Cause::ColumnCount(count) => phrase!("board.columns", count),
            Cause::LineCount(count) => phrase!("board.lines", count),
            Cause::OddLabel => phrase!("board.odd_label"),
            Cause::Numbering => phrase!("board.numbering"),
            Cause::LoneAces => phrase!("board.lone_aces"),
            Cause::LongRow(count) => phrase!("board.long_row", count),
            Cause::UnmarkedGaps => phrase!("board.unmarked"),
            Cause::GapAbove(card, at) => phrase!("board.gap_above", card, column = at + 1),
            Cause::ColumnsOrRows => phrase!("board.columns_or_rows"),
            Cause::Unplayable(lines, at) => {
                phrase!("board.unplayable", lines = lines.name(), column = at + 1)
            }
            Cause::Covered(card) => phrase!("board.covered", card),
            Cause::Mention(setting) => phrase!("board.mention", setting = setting.written()),
            Cause::Turned => phrase!("board.turned"),
        };
        match self.line as usize {
            0 => cause,
            line => phrase!("save.in_line", line, cause),
        }
    }
}

impl Miscount {
    fn phrase(&self) -> Phrase {
        let card = |card: Card| phrase!("board.card", card, english = card.name());
        let placed = |what, lines: [u32; 2]| match lines.map(|it| it as usize) {
            [0, 0] => what,
            [first, line] if first == 0 || first == line => phrase!("board.in_line", what, line),
            [line, 0] => phrase!("board.in_line", what, line),
            [first, second] => phrase!("board.in_lines", what, first, second),
        };
        let unknown = self
            .unknown
            .iter()
            .map(|(text, line)| placed(Phrase::quotation(text), [*line; 2]));
        let doubled = self
            .doubled
            .iter()
            .map(|&(it, lines)| placed(card(it), lines));
        let in_order = |cards: CardSet| {
            (0..52)
                .map(Card::from_index)
                .filter(move |&it| cards.contains(it))
                .map(card)
        };
        let may_be_garbled =
            self.missing.len() > 8 && self.unknown.iter().any(|(text, _)| !text.is_ascii());
        let faults = [
            listed(unknown, 5).map(|cards| phrase!("board.mistyped", cards)),
            listed(doubled, 5).map(|cards| phrase!("board.doubled", cards)),
            listed(in_order(self.foreign), 5).map(|cards| phrase!("board.foreign", cards)),
            listed(in_order(self.missing), 16).map(|cards| phrase!("board.missing", cards)),
            self.has_wrong_t.then(|| phrase!("board.wrong_t")),
            self.may_be_home.then(|| phrase!("board.may_be_home")),
            may_be_garbled.then(|| phrase!("board.may_be_garbled")),
        ];
        let faults = faults.into_iter().flatten();
        let joined = faults.reduce(|first, second| phrase!("board.and", first, second));
        joined.unwrap_or_else(|| phrase!("board.odd_label"))
    }
}

/// The first items with commas between them, and how many more there are.
fn listed(mut items: impl Iterator<Item = Phrase>, most: usize) -> Option<Phrase> {
    let shown = items.by_ref().take(most);
    let list = shown.reduce(|first, second| phrase!("board.comma", first, second))?;
    Some(match items.count() {
        0 => list,
        count => phrase!("board.more", list, count),
    })
}
