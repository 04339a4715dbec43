//! The two points that the traditional rules leave to the player.

use crate::card::CardSet;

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

impl Deck {
    pub const fn top_rank(self) -> u8 {
        match self {
            Deck::Full => 13,
            Deck::Short => 10,
        }
    }

    pub const fn size(self) -> usize {
        4 * self.top_rank() as usize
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
    pub const ALL: [Rules; 6] = [
        Rules {
            deck: Deck::Full,
            spaces: Spaces::King,
        },
        Rules {
            deck: Deck::Full,
            spaces: Spaces::KingRun,
        },
        Rules {
            deck: Deck::Full,
            spaces: Spaces::None,
        },
        Rules {
            deck: Deck::Short,
            spaces: Spaces::King,
        },
        Rules {
            deck: Deck::Short,
            spaces: Spaces::KingRun,
        },
        Rules {
            deck: Deck::Short,
            spaces: Spaces::None,
        },
    ];

    /// The place in [`Rules::ALL`].
    pub const fn index(self) -> u8 {
        3 * self.deck as u8 + self.spaces as u8
    }
}
