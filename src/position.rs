//! A position: eight columns and four foundations that hold every card of the deck once.

use std::fmt;

use crate::card::{Card, CardSet};
use crate::rules::{COLUMNS, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The columns end to end, each with its buried card first, then zeros.
    cards: [Card; 52],
    /// Column `i` is `cards[bounds[i]..bounds[i + 1]]`.
    bounds: [u8; COLUMNS + 1],
    home: CardSet,
    rules: Rules,
}

/// Why some columns and foundations are not a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WrongCards {
    pub missing: CardSet,
    pub doubled: CardSet,
    /// Jacks, queens and kings, when the deck is short.
    pub foreign: CardSet,
}

impl Position {
    /// `home` is the cards on the foundations.
    ///
    /// # Panics
    /// If `home` has a gap in a suit.
    pub fn new(
        columns: [&[Card]; COLUMNS],
        home: CardSet,
        rules: Rules,
    ) -> Result<Position, WrongCards> {
        assert_eq!(home, home.runs_from_ace(), "a foundation has a gap");
        let (mut present, mut doubled) = (home, CardSet::EMPTY);
        for &card in columns.into_iter().flatten() {
            doubled |= present & CardSet::of(card);
            present |= CardSet::of(card);
        }
        let deck = rules.deck.cards();
        if present != deck || !doubled.is_empty() {
            return Err(WrongCards {
                missing: deck - present,
                doubled,
                foreign: present - deck,
            });
        }
        let mut position = Position {
            cards: [Card::default(); 52],
            bounds: [0; COLUMNS + 1],
            home,
            rules,
        };
        for (i, column) in columns.into_iter().enumerate() {
            position.bounds[i + 1] = position.bounds[i] + column.len() as u8;
            let span = position.span(i);
            position.cards[span].copy_from_slice(column);
        }
        Ok(position)
    }

    /// Lays out a whole deck from left to right, row by row.
    pub(crate) fn dealt(deck: &[Card], rules: Rules) -> Position {
        let mut position = Position {
            cards: [Card::default(); 52],
            bounds: [0; COLUMNS + 1],
            home: CardSet::EMPTY,
            rules,
        };
        let mut laid = 0;
        for column in 0..COLUMNS {
            for &card in deck[column..].iter().step_by(COLUMNS) {
                position.cards[laid] = card;
                laid += 1;
            }
            position.bounds[column + 1] = laid as u8;
        }
        position
    }

    fn span(&self, column: usize) -> std::ops::Range<usize> {
        usize::from(self.bounds[column])..usize::from(self.bounds[column + 1])
    }

    /// One column, buried card first.
    pub fn column(&self, column: usize) -> &[Card] {
        &self.cards[self.span(column)]
    }

    pub fn columns(&self) -> [&[Card]; COLUMNS] {
        std::array::from_fn(|column| self.column(column))
    }

    pub fn home(&self) -> CardSet {
        self.home
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn is_won(&self) -> bool {
        self.home == self.rules.deck.cards()
    }

    /// Exchanges two cards, counted column by column. Returns their columns.
    pub(crate) fn swap(&mut self, a: usize, b: usize) -> [usize; 2] {
        self.cards.swap(a, b);
        [a, b].map(|index| {
            self.bounds[1..]
                .iter()
                .filter(|&&end| usize::from(end) <= index)
                .count()
        })
    }
}

impl fmt::Display for WrongCards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faults = [
            ("missing", self.missing),
            ("doubled", self.doubled),
            ("not in the short deck", self.foreign),
        ];
        let mut separator = "";
        for (fault, cards) in faults.into_iter().filter(|(_, cards)| !cards.is_empty()) {
            write!(f, "{separator}{fault}:")?;
            cards
                .into_iter()
                .try_for_each(|card| write!(f, " {card}"))?;
            separator = "; ";
        }
        Ok(())
    }
}

impl std::error::Error for WrongCards {}
