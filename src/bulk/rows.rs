//! Decides a user's own deals: rows of card indices, in dealing order.

use std::marker::PhantomData;

use fearless_simd::prelude::*;

use super::backend::{Backend, Kernel};
use super::sets::{BLANKS, Sets, cards_at};
use super::shuffle::Tracer;
use super::sieve::{DEPTH, Room, Source, sieve};
use crate::solver::graph::Graph;
use crate::solver::search::Judge;
use crate::table::position::Position;
use crate::table::rules::{COLUMNS, Rules};

/// The place of a row that is not a deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NotADeck(pub usize);

/// Writes whether each row can be won, or finds the first that is not a deck.
pub fn decide_rows(
    rows: &[u8],
    rules: Rules,
    backend: Backend,
    verdicts: &mut [bool],
) -> Result<(), NotADeck> {
    let (size, mut judge) = (rules.deck.size(), Judge::default());
    assert_eq!(rows.len(), size * verdicts.len());
    verdicts.fill(false);
    for index in candidates(rows, rules, backend) {
        let position = Position::from_row(&rows[index * size..][..size], rules);
        verdicts[index] = judge.finds_win(&Graph::new(&position.ok_or(NotADeck(index))?));
    }
    Ok(())
}

/// The places of the rows that may be winnable. All others are lost.
pub(crate) fn candidates(rows: &[u8], rules: Rules, backend: Backend) -> Vec<usize> {
    backend.run(Rows(rows), rules)
}

struct Rows<'a>(&'a [u8]);

/// If some row is not a deck, it passes them all, so that the first such row is found.
impl Kernel for Rows<'_> {
    #[inline(always)]
    fn on_vectors<S: Simd, T: Tracer<S>, C: Sets<S>, const SIZE: usize>(
        self,
        simd: S,
        rules: Rules,
    ) -> Vec<usize> {
        let mut loader = Loader::<S, C, SIZE> {
            simd,
            rows: self.0,
            whole_deck: rules.deck.cards().0,
            highest: S::u8s::splat(simd, 0),
            faults: S::u64s::splat(simd, 0),
            sets: PhantomData,
        };
        let passed = sieve::<S, C, DEPTH>(simd, &mut loader, self.0.len() / SIZE, rules);
        if loader.highest.simd_lt(SIZE as u8).all_true() && loader.faults.simd_eq(0).all_true() {
            passed
        } else {
            self.without_vectors(rules)
        }
    }

    fn without_vectors(self, rules: Rules) -> Vec<usize> {
        (0..self.0.len() / rules.deck.size()).collect()
    }
}

/// Lays rows out for the sieve, and checks them on the way.
///
/// A row is a deck if no index is too high, and each card comes an odd number of times: there are
/// only as many places as cards.
struct Loader<'a, S: Simd, C, const SIZE: usize> {
    simd: S,
    rows: &'a [u8],
    whole_deck: u64,
    highest: S::u8s,
    /// The cards that some row had an even number of times.
    faults: S::u64s,
    sets: PhantomData<C>,
}

/// The bytes read from the start of each row. Those past its end belong to the next.
const READ: usize = 64;
/// Enough for the rows of one load, with the widest vectors.
const MOST_READ: usize = 64 * 52 + READ;

impl<S: Simd, C: Sets<S>, const SIZE: usize> Source<S> for Loader<'_, S, C, SIZE> {
    #[inline(always)]
    fn load(&mut self, first: usize, room: &mut Room) {
        let (mut rows, needed) = (&self.rows[first * SIZE..], S::u8s::LEN * SIZE + READ);
        let padded: [u8; MOST_READ];
        if rows.len() < needed {
            padded = pad(rows, SIZE);
            rows = &padded;
        }
        let rows = &rows[..needed];
        for vector in 0..8 {
            let words = self.transpose(&rows[vector * S::u64s::LEN * SIZE..]);
            let table = self.lay_out(&words);
            for (depth, &cards) in table.iter().enumerate() {
                room.store::<S>(depth, vector, cards);
            }
        }
    }
}

impl<S: Simd, C: Sets<S>, const SIZE: usize> Loader<'_, S, C, SIZE> {
    /// Eight words of each row, with one row in each lane.
    #[inline(always)]
    fn transpose(&self, rows: &[u8]) -> [S::u64s; 8] {
        let (lanes, bytes) = (S::u64s::LEN, S::u8s::LEN);
        let mut words = [S::u64s::splat(self.simd, 0); 8];
        for (at, word) in words.iter_mut().enumerate() {
            let start = at % lanes * SIZE + at / lanes * bytes;
            *word = S::u8s::from_slice(self.simd, &rows[start..start + bytes]).bitcast();
        }
        // Perfect shuffles, within each square of as many vectors as lanes.
        for _ in 0..lanes.ilog2() {
            let old = words;
            for pair in 0..4 {
                let at = 2 * pair / lanes * lanes + pair % (lanes / 2);
                (words[2 * pair], words[2 * pair + 1]) = old[at].interleave(old[at + lanes / 2]);
            }
        }
        words
    }

    /// From indices by row of the table to cards by depth.
    #[inline(always)]
    fn lay_out(&mut self, words: &[S::u64s; 8]) -> [S::u64s; DEPTH] {
        let (simd, full_rows) = (self.simd, SIZE / COLUMNS);
        let blanks = S::u64s::splat(simd, u64::from_le_bytes(BLANKS));
        // The columns that have a card in the last, partial row.
        let longer = (1 << (8 * (SIZE % COLUMNS))) - 1;
        let (mut table, mut odd) = ([blanks; DEPTH], S::u64s::splat(simd, self.whole_deck));
        for (depth, cards) in table[..SIZE.div_ceil(COLUMNS)].iter_mut().enumerate() {
            let row = full_rows - depth;
            let indices = words[row] & longer | words[row.saturating_sub(1)] & !longer;
            self.highest = self.highest.max(indices.bitcast::<S::u8s>());
            *cards = cards_at::<S>(indices.bitcast()).bitcast();
            if row == 0 {
                *cards = *cards & longer | blanks & !longer;
                odd ^= const { blank_set(SIZE % COLUMNS) };
            }
        }
        self.faults |= odd ^ C::of_all(simd, &table[..SIZE.div_ceil(COLUMNS)]);
        table
    }
}

/// The blanks of the columns from `first` on.
const fn blank_set(first: usize) -> u64 {
    if first == COLUMNS {
        0
    } else {
        1 << BLANKS[first] | blank_set(first + 1)
    }
}

/// The last rows, and after them ordered decks.
#[cold]
fn pad(rows: &[u8], size: usize) -> [u8; MOST_READ] {
    let mut padded = [0; MOST_READ];
    for deck in padded.chunks_mut(size) {
        (0..).zip(deck).for_each(|(index, card)| *card = index);
    }
    padded[..rows.len()].copy_from_slice(rows);
    padded
}
