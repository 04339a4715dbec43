//! Shuffles a batch of deals at once, one deal in each byte lane.
//!
//! First every draw's slot in the stock is computed. Then a [`Tracer`] finds the card that was there.
//!
//! Everything here is inlined into the caller, and so compiled for the caller's instructions.
//! Arrays of vectors are iterated by reference: before Rust 1.95, by value halves the speed.

use std::marker::PhantomData;

use fearless_simd::prelude::*;

use super::numbers::Numbers;
use super::sets::BLANKS;
use super::sieve::{DEPTH, Room, Source};
use crate::table::deal::{Era, MULTIPLIER, advance};
use crate::table::rules::COLUMNS;

pub(super) const VECTORS: usize = 8;

/// For each draw, a slot or a card in every lane of eight vectors.
pub(super) type Batch<S, const SIZE: usize> = [[<S as Simd>::u8s; VECTORS]; SIZE];

/// Finds which card each draw took, with no gather, by following its slot back in time: where an
/// earlier draw took the same slot, the card there had come from what was then the last slot.
pub(super) trait Tracer<S: Simd> {
    /// Turns slots into cards.
    fn trace<const SIZE: usize>(simd: S, batch: &mut Batch<S, SIZE>);
}

/// The constants of one draw. Small ones are repeated to fill 32 bits, which broadcast for free.
#[derive(Clone, Copy, Default)]
struct Draw {
    /// The generator's state is linear in the deal number: `number * scale + offsets[0]`.
    scale: u32,
    /// The other offsets give the states of the next three deals in the range.
    offsets: [u32; 4],
    cards_left_u8: u32,
    cards_left_u16: u32,
    reciprocal_u16: u32,
}

impl Draw {
    /// The slot of the stock that each deal draws from, given every fourth number times `scale`.
    #[inline(always)]
    fn slots<S: Simd>(&self, simd: S, scaled: S::u32s, era: Era) -> S::u8s {
        let even = self.rough_remainder(
            simd,
            scaled + self.offsets[0],
            scaled + self.offsets[2],
            era,
        );
        let odd = self.rough_remainder(
            simd,
            scaled + self.offsets[1],
            scaled + self.offsets[3],
            era,
        );
        // The quotient is exact for the largest remainder, so one subtraction is enough even now.
        let rough = (even | odd << 8).bitcast::<S::u8s>() + era.add;
        rough.min(rough - S::u32s::splat(simd, self.cards_left_u8).bitcast::<S::u8s>())
    }

    /// The draws of two states modulo the cards left, or that plus the cards left.
    #[inline(always)]
    fn rough_remainder<S: Simd>(&self, simd: S, low: S::u32s, high: S::u32s, era: Era) -> S::u16s {
        let draw = (low >> 16 | high & 0xffff_0000).bitcast::<S::u16s>() & era.keep | era.set;
        let reciprocal: S::u16s = S::u32s::splat(simd, self.reciprocal_u16).bitcast();
        // The reciprocal is rounded down by less than 2^-16, so the quotient is at most 1 too small.
        let quotient = S::u16s::from_fn(simd, |i| {
            ((u32::from(draw[i]) * u32::from(reciprocal[i])) >> 16) as u16
        });
        draw - quotient * S::u32s::splat(simd, self.cards_left_u16).bitcast::<S::u16s>()
    }
}

/// Deals from a range that lies in one era, with a deck of `SIZE` cards.
pub(super) struct Dealer<S: Simd, T, const SIZE: usize> {
    simd: S,
    numbers: Numbers,
    draws: [Draw; SIZE],
    batch: Batch<S, SIZE>,
    tracer: PhantomData<T>,
}

impl<S: Simd, T: Tracer<S>, const SIZE: usize> Dealer<S, T, SIZE> {
    #[inline(always)]
    pub fn new(simd: S, numbers: Numbers) -> Self {
        let mut draws = [Draw::default(); SIZE];
        let (mut scale, mut offsets) =
            (1u32, [0, 1, 2, 3].map(|deal| (numbers.step * deal) as u32));
        for (draw, left) in draws.iter_mut().zip((2..=SIZE as u32).rev()) {
            (scale, offsets) = (scale.wrapping_mul(MULTIPLIER), offsets.map(advance));
            *draw = Draw {
                scale,
                offsets,
                cards_left_u8: left * 0x0101_0101,
                cards_left_u16: left * 0x0001_0001,
                reciprocal_u16: 0x1_0000 / left * 0x0001_0001,
            };
        }
        Dealer {
            simd,
            numbers,
            draws,
            batch: [[S::u8s::splat(simd, 0); VECTORS]; SIZE],
            tracer: PhantomData,
        }
    }

    /// Fills the batch with the cards of the deals from the one at `start` in the range.
    #[inline(always)]
    fn deal(&mut self, start: u64) {
        let (simd, era, step) = (
            self.simd,
            Era::of(self.numbers.first),
            self.numbers.step as u32,
        );
        let first =
            S::u32s::from_fn(simd, |lane| 4 * lane as u32) * step + self.numbers.get(start) as u32;
        for (vectors, draw) in self.batch.iter_mut().zip(&self.draws[..SIZE - 1]) {
            let (mut scaled, stride) = (
                first * draw.scale,
                draw.scale
                    .wrapping_mul(step)
                    .wrapping_mul(S::u8s::LEN as u32),
            );
            for slots in vectors {
                *slots = draw.slots(simd, scaled, era);
                scaled += stride;
            }
        }
        // The last card is not drawn but left over. No reciprocal of 1 would fit in 16 bits.
        self.batch[SIZE - 1] = [S::u8s::splat(simd, 0); VECTORS];
        T::trace(simd, &mut self.batch);
    }
}

impl<S: Simd, T: Tracer<S>, const SIZE: usize> Source<S> for Dealer<S, T, SIZE> {
    /// Hands over one vector of the batch, turning bytes across deals into words.
    #[inline(always)]
    fn load(&mut self, first: usize, room: &mut Room) {
        let vector = first / S::u8s::LEN % VECTORS;
        if vector == 0 {
            self.deal(first as u64);
        }
        for depth in 0..DEPTH {
            let mut bytes = [S::u8s::splat(self.simd, 0); COLUMNS];
            for (column, lanes) in bytes.iter_mut().enumerate() {
                *lanes = match (SIZE - column).div_ceil(COLUMNS).checked_sub(depth + 1) {
                    Some(row) => self.batch[column + COLUMNS * row][vector],
                    None => S::u8s::splat(self.simd, BLANKS[column]),
                };
            }
            // Three perfect shuffles transpose eight vectors.
            for _ in 0..3 {
                let old = bytes;
                for i in 0..4 {
                    (bytes[2 * i], bytes[2 * i + 1]) = old[i].interleave(old[i + 4]);
                }
            }
            for (vector, lanes) in bytes.iter().enumerate() {
                room.store::<S>(depth, vector, lanes.bitcast());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;
    use crate::bulk::trace_bytes::TraceBytes;
    use crate::table::deal::deal;
    use crate::table::rules::Rules;

    #[inline(always)]
    fn check<S: Simd, T: Tracer<S>, const SIZE: usize>(simd: S, rules: Rules) {
        for first in [1, 1 << 31, 2 << 31, 3 << 31] {
            // Over an era, this step takes every draw through all the values that it can have.
            let numbers = Numbers {
                first,
                step: 1 << 16,
                count: 1 << 15,
            };
            let mut dealer = Dealer::<S, T, SIZE>::new(simd, numbers);
            for (at, number) in numbers.iter().enumerate() {
                let (vector, lane) = (at / S::u8s::LEN % VECTORS, at % S::u8s::LEN);
                if (vector, lane) == (0, 0) {
                    dealer.deal(at as u64);
                }
                let expected = deal(number, rules).unwrap();
                for (index, cards) in dealer.batch.iter().enumerate() {
                    assert_eq!(
                        cards[vector][lane],
                        expected.column(index % COLUMNS)[index / COLUMNS].0
                    );
                }
            }
        }
    }

    #[test]
    fn every_possible_draw_takes_the_right_card() {
        let (full, short) = (Rules::ALL[0], Rules::ALL[3]);
        for level in [Level::new(), Level::baseline()] {
            dispatch!(level, simd => check::<_, TraceBytes, 52>(simd, full));
            dispatch!(level, simd => check::<_, TraceBytes, 40>(simd, short));
        }
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let Some(simd) = Level::new().as_avx512() {
            use crate::bulk::trace_bits::TraceBits;
            check::<_, TraceBits, 52>(simd, full);
            check::<_, TraceBits, 40>(simd, short);
        }
    }
}
