//! Shuffles a vector of deals at once, one deal in each byte lane.
//!
//! Everything here is inlined into the caller, and so compiled for the caller's instructions.

use fearless_simd::prelude::*;

use super::numbers::Numbers;
use crate::card::Card;
use crate::deal::{Era, MULTIPLIER, advance};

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
    last_slot_u8: u32,
}

impl Draw {
    /// The slot of the stock that each deal draws from, given every fourth deal's number.
    #[inline(always)]
    fn slots<S: Simd>(&self, simd: S, numbers: S::u32s, era: Era) -> S::u8s {
        let scaled = numbers * self.scale;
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
pub(super) struct Dealer<S: Simd, const SIZE: usize> {
    simd: S,
    era: Era,
    /// From a batch's first deal number to that of every fourth lane.
    lane_steps: S::u32s,
    draws: [Draw; SIZE],
    /// The slots drawn, and then the cards found in them.
    batch: [S::u8s; SIZE],
}

impl<S: Simd, const SIZE: usize> Dealer<S, SIZE> {
    #[inline(always)]
    pub fn new(simd: S, numbers: Numbers) -> Self {
        let (step, mut draws) = (numbers.step as u32, [Draw::default(); SIZE]);
        let (mut scale, mut offsets) = (1u32, [0, 1, 2, 3].map(|deal| step.wrapping_mul(deal)));
        for (draw, left) in draws.iter_mut().zip((1..=SIZE as u32).rev()) {
            (scale, offsets) = (scale.wrapping_mul(MULTIPLIER), offsets.map(advance));
            *draw = Draw {
                scale,
                offsets,
                cards_left_u8: left * 0x0101_0101,
                cards_left_u16: left * 0x0001_0001,
                reciprocal_u16: (0x1_0000 / left).wrapping_mul(0x0001_0001),
                last_slot_u8: (left - 1) * 0x0101_0101,
            };
        }
        let lane_steps = S::u32s::from_fn(simd, |lane| step.wrapping_mul(4 * lane as u32));
        let batch = [S::u8s::splat(simd, 0); SIZE];
        Dealer {
            simd,
            era: Era::of(numbers.first),
            lane_steps,
            draws,
            batch,
        }
    }

    /// The cards, in the order dealt, of the batch of deals that starts with number `first`.
    #[inline(always)]
    pub fn deal(&mut self, first: u64) -> &[S::u8s; SIZE] {
        let numbers = self.lane_steps + first as u32;
        for (slots, draw) in self.batch.iter_mut().zip(&self.draws[..SIZE - 1]) {
            *slots = draw.slots(self.simd, numbers, self.era);
        }
        // The last card is not drawn but left over. No reciprocal of 1 would fit in 16 bits.
        self.batch[SIZE - 1] = S::u8s::splat(self.simd, 0);
        // As many at a time as fit in registers.
        if SIZE == 52 {
            self.trace_cards::<13>()
        } else {
            self.trace_cards::<10>()
        }
        &self.batch
    }

    /// Finds which card each draw took, with no gather, by following its slot back in time: where
    /// an earlier draw took the same slot, the card there had come from the stock's last slot.
    #[inline(always)]
    fn trace_cards<const GROUP: usize>(&mut self) {
        for start in (0..SIZE / GROUP).rev().map(|group| group * GROUP) {
            let mut places = [self.batch[start]; GROUP];
            places.copy_from_slice(&self.batch[start..start + GROUP]);
            for earlier in (0..GROUP).rev() {
                for (later, place) in places.iter_mut().enumerate() {
                    if later > earlier {
                        *place = self.before(start + earlier, *place);
                    }
                }
            }
            for earlier in (0..start).rev() {
                for place in &mut places {
                    *place = self.before(earlier, *place);
                }
            }
            for (card, place) in self.batch[start..start + GROUP].iter_mut().zip(places) {
                *card = Self::card_from_index(self.simd, place);
            }
        }
    }

    /// Where the card in `place` was before this draw.
    #[inline(always)]
    fn before(&self, draw: usize, place: S::u8s) -> S::u8s {
        let last_slot = S::u32s::splat(self.simd, self.draws[draw].last_slot_u8).bitcast();
        place.simd_eq(self.batch[draw]).select(last_slot, place)
    }

    #[inline(always)]
    fn card_from_index(simd: S, index: S::u8s) -> S::u8s {
        if S::u8s::LEN >= SIZE {
            return S::u8s::from_fn(simd, |index| Card::from_index((index % SIZE) as u8).0)
                .swizzle_dyn(index);
        }
        // The deck does not fit in a vector, so compute. x86 has no shifts of 8 bits.
        let index: S::u16s = index.bitcast();
        (index << 4 & 0x3030 | index >> 2 & 0x0f0f).bitcast::<S::u8s>() + 1
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;
    use crate::deal::deal;
    use crate::rules::{COLUMNS, Rules};

    #[inline(always)]
    fn check_era<S: Simd>(simd: S, first: u64) {
        // Over an era, this step takes every draw through all the values that it can have.
        let numbers = Numbers {
            first,
            step: 1 << 16,
            count: 1 << 15,
        };
        let mut dealer = Dealer::<S, 52>::new(simd, numbers);
        for start in (0..numbers.count).step_by(S::u8s::LEN) {
            let cards = dealer.deal(numbers.get(start));
            for lane in 0..S::u8s::LEN {
                let expected = deal(numbers.get(start + lane as u64), Rules::default()).unwrap();
                for (index, card) in cards.iter().enumerate() {
                    assert_eq!(
                        card[lane],
                        expected.column(index % COLUMNS)[index / COLUMNS].0
                    );
                }
            }
        }
    }

    #[test]
    fn every_possible_draw_takes_the_right_card() {
        for first in [1, 1 << 31, 2 << 31, 3 << 31] {
            for level in [Level::new(), Level::baseline()] {
                dispatch!(level, simd => check_era(simd, first));
            }
        }
    }
}
