//! A position: eight columns and four foundations that hold every card of the deck once.

use std::hash::{Hash, Hasher};

use crate::table::card::{Card, CardSet};
use crate::table::rules::{COLUMNS, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The columns end to end, each with its buried card first, then zeros.
    cards: [Card; 52],
    /// Column `i` is `cards[bounds[i]..bounds[i + 1]]`.
    bounds: [u8; COLUMNS + 1],
    home: CardSet,
    rules: Rules,
}

/// The cards as one slice of bytes, which is several times quicker than one by one.
impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(&self.cards.map(|card| card.0));
        hasher.write(&self.bounds);
        hasher.write_u8(self.rules.index());
    }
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
        for column in columns {
            for &card in column {
                doubled |= present & CardSet::of(card);
                present |= CardSet::of(card);
            }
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

    /// The same from how many cards of each suit are home, none of them over 13.
    pub fn with_foundations(
        columns: &[Vec<Card>; COLUMNS],
        foundations: [u8; 4],
        rules: Rules,
    ) -> Result<Position, WrongCards> {
        let home = (0..)
            .zip(foundations)
            .flat_map(|(suit, count)| CardSet::up_to(count, suit));
        Position::new(columns.each_ref().map(Vec::as_slice), home.collect(), rules)
    }

    /// The same from the columns alone: the lowest cards that they lack are home.
    pub fn with_rest_home(
        columns: &[Vec<Card>; COLUMNS],
        rules: Rules,
    ) -> Result<Position, WrongCards> {
        let rest = rules.deck.cards() - columns.iter().flatten().copied().collect();
        let columns = columns.each_ref().map(Vec::as_slice);
        Position::new(columns, rest.runs_from_ace(), rules)
    }

    /// The deal whose cards have these indices, in dealing order. `None` if they are not the deck.
    pub fn from_row(row: &[u8], rules: Rules) -> Option<Position> {
        let seen = row
            .iter()
            .fold(0u64, |seen, &index| seen | 1 << index.min(63));
        let size = rules.deck.size();
        (row.len() == size && seen == (1 << size) - 1).then(|| Position::dealt(row, rules))
    }

    /// Lays out a whole deck of indices from left to right, row by row.
    pub(crate) fn dealt(row: &[u8], rules: Rules) -> Position {
        let mut position = Position {
            cards: [Card::default(); 52],
            bounds: [0; COLUMNS + 1],
            home: CardSet::EMPTY,
            rules,
        };
        let mut laid = 0;
        for column in 0..COLUMNS {
            for &index in row[column..].iter().step_by(COLUMNS) {
                position.cards[laid] = Card::from_index(index);
                laid += 1;
            }
            position.bounds[column + 1] = laid as u8;
        }
        position
    }

    /// Undoes [`Position::from_row`] for a starting layout.
    pub fn write_row(&self, row: &mut [u8]) {
        for (place, index) in row.iter_mut().enumerate() {
            *index = self.column(place % COLUMNS)[place / COLUMNS].index();
        }
    }

    /// Moves the last `count` cards of a column onto another, or the last card home.
    pub(crate) fn carry(&mut self, source: usize, target: Option<usize>, count: u8) {
        // Home is a ninth column, which is then cleared.
        let (to, moving) = (target.unwrap_or(COLUMNS), usize::from(count));
        let [from_end, to_end] = [source, to.min(COLUMNS - 1)].map(|column| self.span(column).end);
        if source < to {
            self.cards[from_end - moving..to_end].rotate_left(moving);
            let ends = &mut self.bounds[source + 1..=to];
            ends.iter_mut().for_each(|end| *end -= count);
        } else {
            self.cards[to_end..from_end].rotate_right(moving);
            let ends = &mut self.bounds[to + 1..=source];
            ends.iter_mut().for_each(|end| *end += count);
        }
        if target.is_none() {
            self.home |= CardSet::of(std::mem::take(&mut self.cards[to_end - 1]));
        }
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

    /// How many cards of each suit are home.
    pub fn foundations(&self) -> [u8; 4] {
        [0, 1, 2, 3].map(|suit| (self.home & CardSet::up_to(13, suit)).len() as u8)
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn is_won(&self) -> bool {
        self.home == self.rules.deck.cards()
    }

    /// Whether the columns are as long as those of a deal.
    pub fn has_starting_shape(&self) -> bool {
        (0..COLUMNS).all(|at| self.column(at).len() == self.rules.deck.dealt_height(at))
    }

    /// Whether the columns are as long as the rows of a deal, so that a text could mean either.
    pub(crate) fn has_shape_of_rows(&self) -> bool {
        let size = self.rules.deck.size();
        (1..=COLUMNS).all(|at| usize::from(self.bounds[at]) == size.min(at * COLUMNS))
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
