//! Shuffles a vector of deals at once, one deal in each byte lane.
//!
//! Everything here is inlined into the caller, and so compiled for the caller's instructions.

use fearless_simd::prelude::*;

use super::numbers::Numbers;
use crate::deal::{Era, MULTIPLIER, advance};

/// The making of one draw, in every lane.
struct Draw<S: Simd> {
    /// The generator's states: `states[q][k]` is that of byte lane `4 * k + q`.
    states: [S::u32s; 4],
    /// A state is linear in the deal number, so the next batch's states are this much greater.
    stride: u32,
    // Repeated to fill 32 bits, which CPUs broadcast for free.
    cards_left_u8: u32,
    cards_left_u16: u32,
    reciprocal_u16: u32,
}

impl<S: Simd> Draw<S> {
    /// Two quarters' draws modulo the cards left, or that plus the cards left.
    #[inline(always)]
    fn rough_remainder(&self, simd: S, quarter: usize, era: Era) -> S::u16s {
        let halves = self.states[quarter] >> 16 | self.states[quarter + 2] & 0xffff_0000;
        let draw = halves.bitcast::<S::u16s>() & era.keep | era.set;
        let reciprocal: S::u16s = S::u32s::splat(simd, self.reciprocal_u16).bitcast();
        // The reciprocal is rounded down by less than 2^-16, so the quotient is at most 1 too small.
        let quotient = S::u16s::from_fn(simd, |i| {
            ((u32::from(draw[i]) * u32::from(reciprocal[i])) >> 16) as u16
        });
        draw - quotient * S::u32s::splat(simd, self.cards_left_u16).bitcast::<S::u16s>()
    }

    /// The slot of the stock that each deal draws from. Moves on to the next batch.
    #[inline(always)]
    fn next_slots(&mut self, simd: S, era: Era) -> S::u8s {
        let rough = self.rough_remainder(simd, 0, era) | self.rough_remainder(simd, 1, era) << 8;
        for state in &mut self.states {
            *state += self.stride;
        }
        // The quotient is exact for the largest remainder, so one subtraction is enough even now.
        let rough = rough.bitcast::<S::u8s>() + era.add;
        rough.min(rough - S::u32s::splat(simd, self.cards_left_u8).bitcast::<S::u8s>())
    }
}

/// Deals a range of one era, batch after batch, from a deck of `SIZE` cards.
pub(super) struct Dealer<S: Simd, const SIZE: usize> {
    simd: S,
    era: Era,
    draws: Vec<Draw<S>>,
    /// The stock's last slot at each draw.
    last_slots: [S::u8s; SIZE],
    slots: [S::u8s; SIZE],
    cards: [S::u8s; SIZE],
}

impl<S: Simd, const SIZE: usize> Dealer<S, SIZE> {
    #[inline(always)]
    pub fn new(simd: S, numbers: Numbers) -> Self {
        let zeros = [S::u8s::splat(simd, 0); SIZE];
        let (mut draws, mut last_slots) = (Vec::with_capacity(SIZE), zeros);
        let (mut state, mut step) = (numbers.first as u32, numbers.step as u32);
        let lanes = S::u32s::from_fn(simd, |k| 4 * k as u32);
        // The last card needs no draw: its slot is always 0.
        for (last_slot, left) in last_slots.iter_mut().zip((2..=SIZE as u32).rev()) {
            (state, step) = (advance(state), step.wrapping_mul(MULTIPLIER));
            let first = lanes * step + state;
            draws.push(Draw {
                states: [
                    first,
                    first + step,
                    first + step + step,
                    first + step + step + step,
                ],
                stride: step.wrapping_mul(S::u8s::LEN as u32),
                cards_left_u8: left * 0x0101_0101,
                cards_left_u16: left * 0x0001_0001,
                reciprocal_u16: 0x1_0000 / left * 0x0001_0001,
            });
            *last_slot = S::u8s::splat(simd, left as u8 - 1);
        }
        Dealer {
            simd,
            era: Era::of(numbers.first),
            draws,
            last_slots,
            slots: zeros,
            cards: zeros,
        }
    }

    /// The cards of the next batch, in the order dealt.
    #[inline(always)]
    pub fn next_batch(&mut self) -> &[S::u8s; SIZE] {
        for (draw, slots) in self.draws.iter_mut().zip(&mut self.slots) {
            *slots = draw.next_slots(self.simd, self.era);
        }
        // As many at a time as fit in registers.
        if SIZE == 52 {
            self.trace_cards::<13>()
        } else {
            self.trace_cards::<10>()
        }
        &self.cards
    }

    /// Finds which card each draw took, with no gather, by following its slot back in time: where
    /// an earlier draw took the same slot, the card there had come from the stock's last slot.
    #[inline(always)]
    fn trace_cards<const GROUP: usize>(&mut self) {
        for start in (0..SIZE).step_by(GROUP) {
            let mut places = [self.slots[start]; GROUP];
            places.copy_from_slice(&self.slots[start..start + GROUP]);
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
            for (card, place) in self.cards[start..].iter_mut().zip(places) {
                // `Card::from_index`, with shifts of 16 bits because x86 has none of 8.
                let index: S::u16s = place.bitcast();
                *card = (index << 4 & 0x3030 | index >> 2 & 0x0f0f).bitcast::<S::u8s>() + 1;
            }
        }
    }

    /// Where the card in `place` was before this draw.
    #[inline(always)]
    fn before(&self, draw: usize, place: S::u8s) -> S::u8s {
        place
            .simd_eq(self.slots[draw])
            .select(self.last_slots[draw], place)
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
        let numbers = Numbers { first, step: 1 << 16, count: 1 << 15 };
        let mut dealer = Dealer::<S, 52>::new(simd, numbers);
        for start in (0..numbers.count).step_by(S::u8s::LEN) {
            let cards = dealer.next_batch();
            for lane in 0..S::u8s::LEN {
                let expected = deal(numbers.get(start + lane as u64), Rules::default()).unwrap();
                for (index, card) in cards.iter().enumerate() {
                    assert_eq!(card[lane], expected.column(index % COLUMNS)[index / COLUMNS].0);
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
