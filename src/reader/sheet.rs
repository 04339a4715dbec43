//! The cells of a whole text, and the settings that are taken out of them.
//!
//! A setting is a known key and its value, with no other words before or after them in their
//! field. So `Spaces: none` and `(short deck, spaces none)` state the rule, but a sentence does not.

use std::ops::Range;

use super::cells::{Cell, Kind, cards_in, split};
use super::fault::{BadBoard, Cause};
use super::setting::{Direction, Setting, Stated};
use super::vocabulary::{Word, rule_in_name};
use crate::CardSet;
use crate::table::spelling::suit_sign;

/// One line of the text, without its settings.
#[derive(Default)]
pub(super) struct Span {
    /// From 1. It is 0 if the text has only this line, or if the line is a list in JSON.
    pub number: u32,
    pub cells: Range<usize>,
    pub separators: u32,
    /// Whether it begins with a bar, as the lines of a Markdown table do.
    pub is_framed: bool,
}

#[derive(Default)]
pub(super) struct Sheet<'a> {
    pub cells: Vec<Cell<'a>>,
    pub spans: Vec<Span>,
    pub asked: Stated,
    /// What was asked for, and what the text adds to it.
    pub stated: Stated,
    /// The line that states the deck, or 0.
    pub deck_line: u32,
    /// The cards on the foundations, and the line that gives them.
    pub home: CardSet,
    pub home_line: Option<u32>,
    /// The index of the span after PySolFC's `FC:` line.
    pub after_pysol_heading: Option<usize>,
    /// Whether the foundations are drawn as the terminal game draws them.
    pub is_screen: bool,
    has_one_line: bool,
    /// Solvitaire writes a section's title on one line, and its cards on the next.
    section: Option<Word>,
}

impl<'a> Sheet<'a> {
    pub fn new(asked: Stated, text: &str) -> Sheet<'a> {
        Sheet {
            cells: Vec::with_capacity(96),
            spans: Vec::with_capacity(16),
            asked,
            stated: asked,
            has_one_line: !text.trim_ascii_end().contains('\n'),
            ..Sheet::default()
        }
    }

    pub fn add_text(&mut self, mut text: &'a str, mut number: u32) -> Result<(), BadBoard> {
        while !text.is_empty() {
            let (first, shown) = (self.cells.len(), if self.has_one_line { 0 } else { number });
            let (length, separators) = split(text, &mut self.cells);
            if self.section.is_some() || self.cells[first..].iter().any(may_begin_setting) {
                self.take_settings(first, shown)
                    .map_err(|cause| cause.at(shown))?;
            }
            self.spans.push(Span {
                number: shown,
                cells: first..self.cells.len(),
                separators,
                is_framed: separators > 0 && text[..length].trim_ascii_start().starts_with('|'),
            });
            (text, number) = (text.get(length + 1..).unwrap_or_default(), number + 1);
        }
        Ok(())
    }

    pub fn state(&mut self, setting: Setting) -> Result<(), Cause> {
        self.stated.add(setting, self.asked)
    }

    /// Takes the cards under the key `Home` or `FreeCells`. A card at home brings the lower ones.
    pub fn add_piles(&mut self, key: Word, cells: &[Cell], number: u32) -> Result<(), Cause> {
        if key == Word::FreeCells {
            return cards_in(cells)
                .first()
                .map_or(Ok(()), |card| Err(Cause::FreeCell(card)));
        }
        let mut home = CardSet::EMPTY;
        for cell in cells {
            if let Kind::Card(top) | Kind::Pile(top) = cell.kind {
                home |= CardSet::up_to(top.rank(), top.suit());
            }
        }
        if !(self.home & home).is_empty() {
            return Err(Cause::SeveralBoards);
        }
        (self.home, self.home_line) = (self.home | home, Some(number));
        Ok(())
    }

    /// Removes the settings from the last line, which begins at the cell `first`.
    fn take_settings(&mut self, first: usize, number: u32) -> Result<(), Cause> {
        let mut cells = std::mem::take(&mut self.cells);
        let end = first
            + cells[first..]
                .iter()
                .take_while(|it| it.kind != Kind::Comment)
                .count();
        let mut kept = first
            + cells[first..end]
                .iter()
                .take_while(|it| it.is_slot())
                .count();
        let mut at = kept;
        if self.take_whole_line(&cells[first..end], number)? {
            (kept, at) = (first, end);
        }
        while at < end {
            let before = cells[first..kept].last();
            let may_be_key =
                cells[at].is_word() && !before.is_some_and(|it| runs_into(it, &cells[at]));
            let taken = if may_be_key {
                self.take_setting(&cells[at..end], number)?
            } else {
                0
            };
            if taken == 0 {
                cells[kept] = cells[at];
                kept += 1;
            }
            at += taken.max(1);
        }
        cells.drain(kept..end);
        self.cells = cells;
        Ok(())
    }

    /// Reads the headings that programs print with no colon. Tells whether the line is one.
    fn take_whole_line(&mut self, cells: &[Cell], number: u32) -> Result<bool, Cause> {
        let is_pile = |cell: &Cell| matches!(cell.kind, Kind::Pile(_));
        match (self.section.take(), cells) {
            (Some(key), _) => self.add_piles(key, cells, number)?,
            (_, [rule, title, .., last]) if rule.text == "---" && last.kind == Kind::Gap => {
                match title.word() {
                    Word::Tableau => self.state(Setting::Lines(Direction::Rows))?,
                    key @ (Word::Home | Word::FreeCells) => self.section = Some(key),
                    _ => return Ok(false),
                }
            }
            (_, [title, tops @ ..])
                if title.kind == Kind::Word(Word::Home) && tops.iter().all(is_top) =>
            {
                self.is_screen = tops.len() == 4;
                self.add_piles(Word::Home, tops, number)?;
            }
            // Freecell Solver shows the free cells to the left of `H-0 C-0 D-0 S-0`.
            _ if cells.last().is_some_and(is_pile) && cells.iter().all(is_top) => {
                self.add_piles(Word::FreeCells, cells, number)?;
                self.add_piles(Word::Home, cells, number)?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Reads the setting that the first cell begins, if any. Gives how many cells it takes.
    fn take_setting(&mut self, cells: &[Cell], number: u32) -> Result<usize, Cause> {
        let is_colon = |at: usize| cells.get(at).is_some_and(|it| it.kind == Kind::Colon);
        let word = |at: usize| cells.get(at).map_or(Word::Other, Cell::word);
        let (key, has_colon) = (word(0), is_colon(1));
        let at = 1 + usize::from(has_colon);
        let (setting, last) = match key {
            Word::Home | Word::FreeCells if has_colon => {
                let count = cells[at..].iter().take_while(|it| is_top(it)).count();
                self.add_piles(key, &cells[at..at + count], number)?;
                if cells[0].text == "FC" {
                    self.after_pysol_heading = Some(self.spans.len() + 1);
                }
                return Ok(at + count);
            }
            Word::Other => (rule_in_name(cells[0].text), 0),
            Word::Deal => (cells.get(at).and_then(|it| rule_in_name(it.text)), at),
            _ => (
                key.with(word(at).before(word(at + 1))),
                at + usize::from(word(at + 1) == Word::Run),
            ),
        };
        let goes_on =
            |next: &Cell| next.is_word() && next.field == cells[last].field && !is_colon(last + 2);
        match setting {
            Some(setting) if !cells.get(last + 1).is_some_and(goes_on) => {
                self.deck_line = if key == Word::DeckKey {
                    number
                } else {
                    self.deck_line
                };
                self.state(setting).map(|()| last + 1)
            }
            _ if has_colon && key == Word::SpacesKey => {
                let words = Vec::from_iter(cells[at..].iter().take(4).map(|it| it.text));
                Err(Cause::UnknownSpaces(words.join(" ")))
            }
            _ => Ok(0),
        }
    }
}

/// Whether a word only carries on a sentence, as in "Next: hard-7-none" or "I tried, spaces: none".
///
/// Our own output has "(short deck, spaces none)" and "Wish: deal hard-7-none".
fn runs_into(before: &Cell, word: &Cell) -> bool {
    let has_comma = word.start == before.end + 2 && word.word() != Word::Deal;
    match before.kind {
        Kind::Word(last) => before.field == word.field || has_comma && last != Word::DeckKey,
        kind => kind == Kind::Colon && word.word() == Word::Other,
    }
}

fn may_begin_setting(cell: &Cell) -> bool {
    match cell.kind {
        Kind::Word(word) => !matches!(word, Word::Number(_) | Word::Label(_)),
        kind => matches!(kind, Kind::Pile(_)),
    }
}

/// Whether the cell can stand for a foundation. A suit's sign alone is an empty one.
fn is_top(cell: &Cell) -> bool {
    let is_suit = || cell.text.parse().ok().and_then(suit_sign).is_some();
    matches!(cell.kind, Kind::Card(_) | Kind::Pile(_) | Kind::Gap) || is_suit()
}

impl Stated {
    /// It is an error if the setting contradicts what is stated already, or what was `asked` for.
    pub(crate) fn add(&mut self, setting: Setting, asked: Stated) -> Result<(), Cause> {
        match (self.on(setting), asked.on(setting)) {
            (_, Some(asked)) if asked != setting => return Err(Cause::NotAsked(setting, asked)),
            (Some(other), _) if other != setting => return Err(Cause::Twice(other, setting)),
            _ => {}
        }
        match setting {
            Setting::Deck(deck) => self.deck = Some(deck),
            Setting::Spaces(spaces) => self.spaces = Some(spaces),
            Setting::Lines(direction) => self.lines = Some(direction),
        }
        Ok(())
    }
}
