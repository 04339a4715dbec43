//! A position as two numbers for each card: its column or 8 for home, and the cards beneath it.

use crate::table::card::{Card, CardSet};
use crate::table::position::Position;
use crate::table::rules::{COLUMNS, Rules};

const HOME: u8 = COLUMNS as u8;

impl Position {
    /// `places` has room for each card of the deck, in the order of their indices.
    pub fn encode(&self, places: &mut [[u8; 2]]) {
        for card in self.home() {
            places[usize::from(card.index())] = [HOME, card.rank() - 1];
        }
        for (column, cards) in (0..).zip(self.columns()) {
            for (beneath, card) in (0..).zip(cards) {
                places[usize::from(card.index())] = [column, beneath];
            }
        }
    }

    /// `None` unless some position is encoded just so.
    pub fn decode(places: &[[u8; 2]], rules: Rules) -> Option<Position> {
        let (mut columns, mut heights) = ([[Card::default(); 52]; COLUMNS], [0; COLUMNS]);
        let mut home = CardSet::EMPTY;
        for (index, &[column, beneath]) in (0..52).zip(places) {
            let (card, at) = (Card::from_index(index), usize::from(column));
            if [column, beneath] == [HOME, card.rank() - 1] {
                home |= CardSet::of(card);
            } else {
                *columns.get_mut(at)?.get_mut(usize::from(beneath))? = card;
                heights[at] += 1;
            }
        }
        // A gap in a column, or two cards in one place, leaves a card missing.
        let columns = std::array::from_fn(|at| &columns[at][..heights[at]]);
        (home == home.runs_from_ace()).then(|| Position::new(columns, home, rules).ok())?
    }
}
