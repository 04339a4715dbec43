//! The one reader of boards. docs/boards.md is its specification.
//!
//! A text has exactly one reading, or it is an error. No sentence is ever interpreted.
//!
//! 1. `clean` takes out invisible signs and markup.
//! 2. `cells` splits each line into cards, gaps and the words of `vocabulary`. `json` does the same
//!    for JSON.
//! 3. `sheet` takes out the settings, such as `Spaces: none`.
//! 4. `line` parts each line, and `table` finds those that hold the cards. All others are prose.
//! 5. `deck` checks that every card is there once. So a word that was taken for a card, or a card
//!    that was taken for a word, is always noticed.
//! 6. `columns` and `rows` each give a candidate reading, and `layout` lets one of them stand.
//! 7. `prose` makes the only two checks of what was passed over.
//!
//! `input` comes before all that, where a text may also be a deal's name, a link or a saved game.

pub mod cells;
pub mod clean;
mod columns;
mod deck;
pub mod fault;
pub mod input;
mod json;
mod layout;
mod line;
pub mod number;
mod piles;
pub mod prose;
mod rows;
pub mod setting;
mod sheet;
mod short_cut;
mod table;
pub mod vocabulary;

use crate::{Direction, Position, Rules, Setting, Stated};
use fault::{BadBoard, Cause};
use sheet::Sheet;

/// In characters. A board with its solution has 3,000.
pub const LONGEST_TEXT: usize = 100_000;

impl Position {
    /// `asked` fills in what the text leaves open. It is an error if the text contradicts it.
    pub fn read(text: &str, asked: Stated) -> Result<Position, BadBoard> {
        match short_cut::read_own_line(text, asked) {
            Some(position) => Ok(position),
            None => read_any_form(text, asked),
        }
    }

    /// Reads a `line` form that the package has stored, so its lines are known to be columns.
    pub fn read_stored(line: &str) -> Result<Position, BadBoard> {
        let asked = Stated {
            lines: Some(Direction::Columns),
            ..Stated::default()
        };
        Position::read(line, asked)
    }
}

pub(crate) fn read_any_form(text: &str, asked: Stated) -> Result<Position, BadBoard> {
    if text.len() > LONGEST_TEXT && text.chars().nth(LONGEST_TEXT).is_some() {
        return Err(Cause::TooLong.into());
    }
    let text = clean::clean(text)?;
    if text.trim_ascii().is_empty() {
        return Err(Cause::Empty.into());
    }
    let json = json::find(&text)?;
    let mut sheet = Sheet::new(asked, &text);
    match &json {
        Some(json) => json.add_to(&mut sheet)?,
        None => sheet.add_text(&text, 1)?,
    }
    let table = table::Table::find(&sheet)?;
    let deck = deck::whole_deck(&table)?;
    if sheet.stated.deck.is_some_and(|said| said != deck) {
        return Err(Cause::OtherDeck(deck).at(sheet.deck_line));
    }
    let spaces = sheet.stated.spaces.unwrap_or_default();
    let (position, direction) = layout::read(&table, Rules { deck, spaces })?;
    let applied = [
        Setting::Deck(deck),
        Setting::Spaces(spaces),
        Setting::Lines(direction),
    ];
    prose::refuse_other_settings(&sheet, applied)?;
    prose::refuse_turned_deal(&position, &table)?;
    Ok(position)
}
