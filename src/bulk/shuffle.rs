//! Shuffles a batch of deals at once, one deal in each byte lane.
//!
//! First [`Draws`] gives every draw's slot in the stock. Then a [`Tracer`] finds the card that was
//! there.
//!
//! Everything here is inlined into the caller, and so compiled for the caller's instructions.
//! Arrays of vectors are iterated by reference: before Rust 1.95, by value halves the speed.

use std::marker::PhantomData;

use fearless_simd::prelude::*;

use super::sets::{BLANKS, cards_at};
use super::sieve::{DEPTH, Room, Source};
use crate::table::rules::COLUMNS;

pub(super) const VECTORS: usize = 8;

/// For each draw, a slot or a card's index in every lane of eight vectors.
pub(super) type Batch<S, const DRAWS: usize> = [[<S as Simd>::u8s; VECTORS]; DRAWS];

/// The random part of dealing.
pub(super) trait Draws<S: Simd> {
    /// Gives the slots of the deals from the one at `start`. Past the end, any slots will do.
    fn fill<const DRAWS: usize>(&mut self, start: usize, batch: &mut Batch<S, DRAWS>);
    /// The draw that gives the card at a place in dealing order.
    fn draw_for(place: usize) -> usize;
}

/// Finds which card each draw took, with no gather, by following its slot back in time: where an
/// earlier draw took the same slot, the card there had come from what was then the last slot.
pub(super) trait Tracer<S: Simd> {
    /// Turns slots into card indices, for the first draws from a deck of `SIZE`.
    fn trace<const SIZE: usize, const DRAWS: usize>(simd: S, batch: &mut Batch<S, DRAWS>);

    #[inline(always)]
    fn cards(_: S, indices: S::u8s) -> S::u8s {
        cards_at::<S>(indices)
    }
}

/// Makes the first `DRAWS` draws from a deck of `SIZE` cards.
pub(super) struct Dealer<S: Simd, T, D, const SIZE: usize, const DRAWS: usize> {
    simd: S,
    pub draws: D,
    batch: Batch<S, DRAWS>,
    tracer: PhantomData<T>,
}

impl<S: Simd, T: Tracer<S>, D: Draws<S>, const SIZE: usize, const DRAWS: usize>
    Dealer<S, T, D, SIZE, DRAWS>
{
    #[inline(always)]
    pub fn new(simd: S, draws: D) -> Self {
        Dealer {
            simd,
            draws,
            batch: [[S::u8s::splat(simd, 0); VECTORS]; DRAWS],
            tracer: PhantomData,
        }
    }

    /// Which vector of the batch has the deals from the one at `first`. They are asked for in order.
    #[inline(always)]
    fn vector_from(&mut self, first: usize) -> usize {
        let vector = first / S::u8s::LEN % VECTORS;
        if vector == 0 {
            self.draws.fill(first, &mut self.batch);
            T::trace::<SIZE, DRAWS>(self.simd, &mut self.batch);
        }
        vector
    }

    /// Writes whole deals as rows of card indices, in dealing order.
    #[inline(always)]
    pub fn write_rows(&mut self, rows: &mut [u8]) {
        let mut words = [[0; 8 * 64]; DEPTH];
        for (index, rows) in rows.chunks_mut(SIZE * S::u8s::LEN).enumerate() {
            let vector = self.vector_from(index * S::u8s::LEN);
            for (row, words) in words[..SIZE.div_ceil(COLUMNS)].iter_mut().enumerate() {
                let mut bytes = [S::u8s::splat(self.simd, 0); COLUMNS];
                for (column, lanes) in bytes.iter_mut().enumerate() {
                    let place = (COLUMNS * row + column).min(SIZE - 1);
                    *lanes = self.batch[D::draw_for(place)][vector];
                }
                transpose::<S>(&mut bytes);
                for (lanes, room) in bytes.iter().zip(words.chunks_exact_mut(S::u8s::LEN)) {
                    lanes.store_slice(room);
                }
            }
            for (deal, cards) in (0..S::u8s::LEN).zip(rows.as_chunks_mut::<SIZE>().0) {
                for (part, words) in cards.chunks_mut(COLUMNS).zip(&words) {
                    part.copy_from_slice(&words[COLUMNS * deal..][..part.len()]);
                }
            }
        }
    }
}

impl<S: Simd, T: Tracer<S>, D: Draws<S>, const SIZE: usize, const DRAWS: usize> Source<S>
    for Dealer<S, T, D, SIZE, DRAWS>
{
    #[inline(always)]
    fn load(&mut self, first: usize, room: &mut Room) {
        let vector = self.vector_from(first);
        let known = if DRAWS == SIZE {
            DEPTH
        } else {
            DRAWS / COLUMNS
        };
        for depth in 0..known {
            let mut bytes = [S::u8s::splat(self.simd, 0); COLUMNS];
            for (column, lanes) in bytes.iter_mut().enumerate() {
                *lanes = match (SIZE - column).div_ceil(COLUMNS).checked_sub(depth + 1) {
                    Some(row) => {
                        let draw = D::draw_for(column + COLUMNS * row);
                        T::cards(self.simd, self.batch[draw][vector])
                    }
                    None => S::u8s::splat(self.simd, BLANKS[column]),
                };
            }
            transpose::<S>(&mut bytes);
            for (vector, lanes) in bytes.iter().enumerate() {
                room.store::<S>(depth, vector, lanes.bitcast());
            }
        }
    }
}

/// From a vector for each column to a word for each deal, by three perfect shuffles.
#[inline(always)]
fn transpose<S: Simd>(bytes: &mut [S::u8s; COLUMNS]) {
    for _ in 0..3 {
        let old = *bytes;
        for i in 0..4 {
            (bytes[2 * i], bytes[2 * i + 1]) = old[i].interleave(old[i + 4]);
        }
    }
}

/// The high half of a product, which the compiler turns into one instruction.
#[inline(always)]
pub(super) fn high_product<S: Simd>(simd: S, a: S::u16s, b: S::u16s) -> S::u16s {
    S::u16s::from_fn(simd, |i| ((u32::from(a[i]) * u32::from(b[i])) >> 16) as u16)
}

/// The high halves of two vectors, in turn.
#[inline(always)]
pub(super) fn high_halves<S: Simd>(first: S::u32s, second: S::u32s) -> S::u16s {
    (first >> 16 | second & 0xffff_0000).bitcast()
}
