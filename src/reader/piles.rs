//! The columns of a candidate reading.

use super::cells::Cell;
use crate::{COLUMNS, Card, CardSet, Position, Rules};

/// Columns that are being filled. The deck has been checked, so there are at most 52 cards.
pub(super) struct Piles {
    cards: [[Card; 52]; COLUMNS],
    pub heights: [usize; COLUMNS],
}

impl Piles {
    /// From at most eight runs of cells.
    pub fn new<'a>(columns: impl IntoIterator<Item = &'a [Cell<'a>]>) -> Piles {
        let mut piles = Piles {
            cards: [[Card::default(); 52]; COLUMNS],
            heights: [0; COLUMNS],
        };
        for (column, cells) in columns.into_iter().enumerate() {
            let places = cells
                .iter()
                .filter_map(Cell::card)
                .zip(&mut piles.cards[column]);
            piles.heights[column] = places.map(|(card, place)| *place = card).count();
        }
        piles
    }

    pub fn push(&mut self, column: usize, card: Card) {
        self.cards[column][self.heights[column]] = card;
        self.heights[column] += 1;
    }

    pub fn position(&self, home: CardSet, rules: Rules) -> Position {
        let columns = std::array::from_fn(|at| &self.cards[at][..self.heights[at]]);
        Position::new(columns, home, rules).expect("the deck has been checked")
    }
}
