//! Cards, and sets of cards as bitboards.
//!
//! A card is the number of its bit, `16 * suit + rank`:
//!
//! ```text
//!  63     spades   48 47    hearts    32 31   diamonds   16 15     clubs     0
//!  ..KQJT98765432A.   ..KQJT98765432A.   ..KQJT98765432A.   ..KQJT98765432A.
//! ```
//!
//! The unused bits keep shifts and carries inside a suit, and leave 0 free to mean "no card".
//! A card's *parent* is the next higher card of its suit, and its *child* the next lower one.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Card(pub(crate) u8);

impl Card {
    /// The card at `index` in the order AC AD AH AS 2C … KS.
    pub const fn from_index(index: u8) -> Card {
        debug_assert!(index < 52);
        Card(16 * (index % 4) + index / 4 + 1)
    }

    pub const fn index(self) -> u8 {
        4 * (self.rank() - 1) + self.suit()
    }

    /// 1 for an ace to 13 for a king.
    pub const fn rank(self) -> u8 {
        self.0 % 16
    }

    /// Clubs, diamonds, hearts and spades, from 0.
    pub const fn suit(self) -> u8 {
        self.0 / 16
    }

    /// Meaningless for a king.
    pub(crate) const fn parent(self) -> Card {
        Card(self.0 + 1)
    }

    /// Meaningless for an ace.
    pub(crate) const fn child(self) -> Card {
        Card(self.0 - 1)
    }

    /// The card's place in a table of 64. The mask spares a bounds check.
    pub(crate) const fn slot(self) -> usize {
        (self.0 & 63) as usize
    }
}

/// A set of cards. Iterating takes them out, lowest bit first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CardSet(pub(crate) u64);

impl CardSet {
    pub const EMPTY: CardSet = CardSet(0);
    pub const ACES: CardSet = CardSet(0x0002_0002_0002_0002);

    pub const fn of(card: Card) -> CardSet {
        CardSet(1 << card.slot())
    }

    pub const fn of_rank(rank: u8) -> CardSet {
        CardSet(Self::ACES.0 << (rank - 1))
    }

    /// The cards of one suit from the ace up to `rank`.
    pub const fn up_to(rank: u8, suit: u8) -> CardSet {
        CardSet(((2 << rank) - 2) << (16 * suit))
    }

    /// The higher cards of the same suit. Holds unused bits too.
    pub(crate) const fn above(card: Card) -> CardSet {
        CardSet((0x8000 << (card.0 & 48)) - (2 << card.slot()))
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn unless_empty(self) -> Option<CardSet> {
        if self.is_empty() { None } else { Some(self) }
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub const fn contains(self, card: Card) -> bool {
        self.0 & Self::of(card).0 != 0
    }

    pub const fn first(self) -> Option<Card> {
        if self.is_empty() {
            None
        } else {
            Some(Card(self.0.trailing_zeros() as u8))
        }
    }

    pub const fn highest(self) -> Option<Card> {
        if self.is_empty() {
            None
        } else {
            Some(Card(self.0.ilog2() as u8))
        }
    }

    /// The members' children. May hold unused bits, so intersect it with real cards.
    pub(crate) const fn children(self) -> CardSet {
        CardSet(self.0 >> 1)
    }

    /// The members' parents. May hold unused bits too.
    pub(crate) const fn parents(self) -> CardSet {
        CardSet(self.0 << 1)
    }

    /// The members with every lower card of their suit in the set: adding 1 carries through them.
    pub(crate) const fn runs_from_ace(self) -> CardSet {
        CardSet(self.0 & !(self.0 + Self::ACES.0))
    }

    /// The lowest card of each suit that is not a member. May hold unused bits too.
    pub(crate) const fn lowest_missing(self) -> CardSet {
        CardSet((self.0 + Self::ACES.0) & !self.0)
    }
}

impl Iterator for CardSet {
    type Item = Card;

    fn next(&mut self) -> Option<Card> {
        let card = self.first()?;
        self.0 &= self.0 - 1;
        Some(card)
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> CardSet {
        cards
            .into_iter()
            .fold(CardSet::EMPTY, |set, card| set | CardSet::of(card))
    }
}

impl BitAnd for CardSet {
    type Output = CardSet;

    fn bitand(self, other: CardSet) -> CardSet {
        CardSet(self.0 & other.0)
    }
}

impl BitOr for CardSet {
    type Output = CardSet;

    fn bitor(self, other: CardSet) -> CardSet {
        CardSet(self.0 | other.0)
    }
}

impl BitOrAssign for CardSet {
    fn bitor_assign(&mut self, other: CardSet) {
        self.0 |= other.0;
    }
}

impl Sub for CardSet {
    type Output = CardSet;

    fn sub(self, other: CardSet) -> CardSet {
        CardSet(self.0 & !other.0)
    }
}
