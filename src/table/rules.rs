//! The two points that the traditional rules leave to the player.

use crate::table::card::CardSet;

pub const COLUMNS: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Deck {
    #[default]
    Full,
    /// Ace to ten. The ten plays the king's part, and this crate calls it a king.
    Short,
}

/// What an empty column takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Spaces {
    /// A single king.
    #[default]
    King,
    /// A king with all the cards on it, if they run down in suit.
    KingRun,
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub deck: Deck,
    pub spaces: Spaces,
}

impl Spaces {
    pub const ALL: [Spaces; 3] = [Spaces::King, Spaces::KingRun, Spaces::None];

    pub fn named(name: &str) -> Option<Spaces> {
        Self::ALL.into_iter().find(|it| it.name() == name)
    }

    pub const fn name(self) -> &'static str {
        ["king", "king-run", "none"][self as usize]
    }
}

impl Deck {
    pub const ALL: [Deck; 2] = [Deck::Full, Deck::Short];

    pub fn named(name: &str) -> Option<Deck> {
        Self::ALL.into_iter().find(|it| it.name() == name)
    }

    pub const fn name(self) -> &'static str {
        ["full", "short"][self as usize]
    }

    pub const fn top_rank(self) -> u8 {
        match self {
            Deck::Full => 13,
            Deck::Short => 10,
        }
    }

    pub const fn size(self) -> usize {
        4 * self.top_rank() as usize
    }

    /// How many cards are dealt to a column.
    pub const fn dealt_height(self, column: usize) -> usize {
        (self.size() - column).div_ceil(COLUMNS)
    }

    pub const fn kings(self) -> CardSet {
        CardSet::of_rank(self.top_rank())
    }

    pub const fn cards(self) -> CardSet {
        CardSet(self.kings().parents().0 - CardSet::ACES.0)
    }
}

impl Rules {
    /// All six rule sets. Seeded deals depend on this order.
    pub const ALL: [Rules; 6] = {
        const fn at(index: usize) -> Rules {
            let (deck, spaces) = (Deck::ALL[index / 3], Spaces::ALL[index % 3]);
            Rules { deck, spaces }
        }
        [at(0), at(1), at(2), at(3), at(4), at(5)]
    };

    /// The place in [`Rules::ALL`].
    pub const fn index(self) -> u8 {
        3 * self.deck as u8 + self.spaces as u8
    }
}
