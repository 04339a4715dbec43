//! What a text or a caller can state about a board, besides its cards.

use crate::{Deck, Spaces};

/// What each line of cards is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Columns,
    Rows,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Deck(Deck),
    Spaces(Spaces),
    Lines(Direction),
}

/// What a caller or a text has settled. `None` leaves it open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stated {
    pub deck: Option<Deck>,
    pub spaces: Option<Spaces>,
    pub lines: Option<Direction>,
}

impl Stated {
    /// What is stated already about the same thing as `setting`.
    pub(super) fn on(self, setting: Setting) -> Option<Setting> {
        match setting {
            Setting::Deck(_) => self.deck.map(Setting::Deck),
            Setting::Spaces(_) => self.spaces.map(Setting::Spaces),
            Setting::Lines(_) => self.lines.map(Setting::Lines),
        }
    }
}
