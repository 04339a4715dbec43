//! The draws of the numbered deals, in vectors. `table/deal.rs` has the same for one deal.

use fearless_simd::prelude::*;

use super::numbers::{Listed, Numbers, in_lanes};
use super::shuffle::{Batch, Draws, VECTORS, high_halves, high_product};
use crate::table::deal::{Era, MULTIPLIER, advance};

/// The constants of one draw. Small ones are repeated to fill 32 bits, which broadcast for free.
#[derive(Clone, Copy, Default)]
struct Draw {
    /// The generator's state is linear in the deal number: `number * scale + offsets[0]`.
    scale: u32,
    /// The other offsets give the states of the next three deals in a range.
    offsets: [u32; 4],
    cards_left_u8: u32,
    cards_left_u16: u32,
    reciprocal_u16: u32,
}

/// Each lane's [`Era`]. The pairs are for the even and the odd byte lanes.
#[derive(Clone, Copy)]
struct Eras<S: Simd> {
    keep: [S::u16s; 2],
    set: [S::u16s; 2],
    add: S::u8s,
}

impl Draw {
    /// The last card is not drawn but left over. No reciprocal of 1 would fit in 16 bits.
    #[inline(always)]
    fn all<const SIZE: usize>(step: u64) -> [Draw; SIZE] {
        let mut draws = [Draw::default(); SIZE];
        let (mut scale, mut offsets) = (1u32, [0, 1, 2, 3].map(|deal| (step * deal) as u32));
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
        draws
    }

    /// The slot of the stock that each deal draws from. `states[i]` has every fourth deal from `i`.
    #[inline(always)]
    fn slots<S: Simd>(&self, simd: S, states: [S::u32s; 4], eras: &Eras<S>) -> S::u8s {
        let even = high_halves::<S>(states[0], states[2]) & eras.keep[0] | eras.set[0];
        let odd = high_halves::<S>(states[1], states[3]) & eras.keep[1] | eras.set[1];
        let both = self.rough_remainder(simd, even) | self.rough_remainder(simd, odd) << 8;
        // The quotient is exact for the largest remainder, so one subtraction is enough even now.
        let rough = both.bitcast::<S::u8s>() + eras.add;
        rough.min(rough - S::u32s::splat(simd, self.cards_left_u8).bitcast::<S::u8s>())
    }

    /// A draw modulo the cards left, or that plus the cards left.
    #[inline(always)]
    fn rough_remainder<S: Simd>(&self, simd: S, draw: S::u16s) -> S::u16s {
        let reciprocal: S::u16s = S::u32s::splat(simd, self.reciprocal_u16).bitcast();
        // The reciprocal is rounded down by less than 2^-16, so the quotient is at most 1 too small.
        let quotient = high_product(simd, draw, reciprocal);
        draw - quotient * S::u32s::splat(simd, self.cards_left_u16).bitcast::<S::u16s>()
    }
}

/// The deals of a range that lies in one era. Their states need no multiplication.
pub(super) struct InRange<S, const SIZE: usize>(S, Numbers, [Draw; SIZE]);

impl<S: Simd, const SIZE: usize> InRange<S, SIZE> {
    #[inline(always)]
    pub fn new(simd: S, numbers: Numbers) -> Self {
        InRange(simd, numbers, Draw::all(numbers.step))
    }
}

impl<S: Simd, const SIZE: usize> Draws<S> for InRange<S, SIZE> {
    #[inline(always)]
    fn fill<const DRAWS: usize>(&mut self, start: usize, batch: &mut Batch<S, DRAWS>) {
        let InRange(simd, numbers, ref draws) = *self;
        let (era, step) = (Era::of(numbers.first), numbers.step as u32);
        let eras = Eras {
            keep: [S::u16s::splat(simd, era.keep); 2],
            set: [S::u16s::splat(simd, era.set); 2],
            add: S::u8s::splat(simd, era.add),
        };
        let first =
            S::u32s::from_fn(simd, |lane| 4 * lane as u32) * step + numbers.get(start) as u32;
        for (vectors, draw) in batch.iter_mut().zip(&draws[..SIZE - 1]) {
            let mut scaled = first * draw.scale;
            let stride = (draw.scale.wrapping_mul(step)).wrapping_mul(S::u8s::LEN as u32);
            for slots in vectors {
                let [a, b, c, d] = draw.offsets;
                *slots = draw.slots(
                    simd,
                    [scaled + a, scaled + b, scaled + c, scaled + d],
                    &eras,
                );
                scaled += stride;
            }
        }
        batch[SIZE - 1] = [S::u8s::splat(simd, 0); VECTORS];
    }

    #[inline(always)]
    fn draw_for(place: usize) -> usize {
        place
    }
}

/// The deals of any list of numbers.
pub(super) struct InList<'a, S, const SIZE: usize>(S, &'a [u64], [Draw; SIZE]);

impl<'a, S: Simd, const SIZE: usize> InList<'a, S, SIZE> {
    #[inline(always)]
    pub fn new(simd: S, numbers: &'a [u64]) -> Self {
        InList(simd, numbers, Draw::all(0))
    }
}

impl<S: Simd, const SIZE: usize> Draws<S> for InList<'_, S, SIZE> {
    #[inline(always)]
    fn fill<const DRAWS: usize>(&mut self, start: usize, batch: &mut Batch<S, DRAWS>) {
        let InList(simd, numbers, ref draws) = *self;
        for vector in 0..VECTORS {
            let [low, high] = in_lanes(simd, &numbers, start + vector * S::u8s::LEN);
            let eras = Eras::of(simd, &low, &high);
            for (vectors, draw) in batch.iter_mut().zip(&draws[..SIZE - 1]) {
                let mut states = low;
                for state in &mut states {
                    *state = *state * draw.scale + draw.offsets[0];
                }
                vectors[vector] = draw.slots(simd, states, &eras);
            }
        }
        batch[SIZE - 1] = [S::u8s::splat(simd, 0); VECTORS];
    }

    #[inline(always)]
    fn draw_for(place: usize) -> usize {
        place
    }
}

impl<S: Simd> Eras<S> {
    /// [`Era::of`], from the halves of the numbers.
    #[inline(always)]
    fn of(simd: S, low: &[S::u32s; 4], high: &[S::u32s; 4]) -> Eras<S> {
        let none = S::u16s::splat(simd, 0);
        let (mut keep, mut set, mut add) = ([none; 2], [none; 2], [none; 2]);
        for side in 0..2 {
            let bit_31 = high_halves::<S>(low[side], low[side + 2]) & 0x8000;
            let bit_32 = high_halves::<S>(high[side] << 31, high[side + 2] << 31);
            (keep[side], set[side], add[side]) = (bit_32 | 0x7fff, bit_31 & !bit_32, bit_32 >> 15);
        }
        let add = (add[0] | add[1] << 8).bitcast();
        Eras { keep, set, add }
    }
}
