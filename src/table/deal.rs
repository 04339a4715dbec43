//! The numbered deals of Microsoft FreeCell and FreeCell Pro.

use std::ops::RangeInclusive;

use crate::table::draw::draw_cards;
use crate::table::fair::{LAST_SHUFFLE, fair_shuffle};
use crate::table::position::Position;
use crate::table::rules::Rules;

pub const LAST_DEAL: u64 = (1 << 33) - 1;

pub(crate) const MULTIPLIER: u32 = 214_013;
const INCREMENT: u32 = 2_531_011;

/// The generator's next state. Its first state is the deal number modulo 2^32.
pub(crate) const fn advance(state: u32) -> u32 {
    state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT)
}

/// How a state's high half `x` becomes a draw: `(x & keep | set) + add`.
#[derive(Clone, Copy)]
pub(crate) struct Era {
    pub keep: u16,
    pub set: u16,
    pub add: u8,
    /// The first deal number that draws another way.
    pub end: u64,
}

impl Era {
    pub const fn of(number: u64) -> Era {
        match number >> 31 {
            0 => Era {
                keep: 0x7fff,
                set: 0,
                add: 0,
                end: 1 << 31,
            },
            1 => Era {
                keep: 0xffff,
                set: 0x8000,
                add: 0,
                end: 1 << 32,
            },
            _ => Era {
                keep: 0xffff,
                set: 0,
                add: 1,
                end: 1 << 33,
            },
        }
    }
}

/// The deal with this number, or `None` outside `1..=LAST_DEAL`.
pub fn deal(number: u64, rules: Rules) -> Option<Position> {
    if !(1..=LAST_DEAL).contains(&number) {
        return None;
    }
    let (size, era) = (rules.deck.size(), Era::of(number));
    let mut state = number as u32;
    let dealt = draw_cards(size, |left| {
        state = advance(state);
        let draw = u32::from((state >> 16) as u16 & era.keep | era.set) + u32::from(era.add);
        (draw % left as u32) as usize
    });
    Some(Position::dealt(&dealt[..size], rules))
}

/// The deal with a number: a seed's fair shuffle or, with no seed, the numbered deal.
pub fn deal_of(seed: Option<u64>, number: u64, rules: Rules) -> Option<Position> {
    match seed {
        Some(seed) => fair_shuffle(seed, number, rules),
        None => deal(number, rules),
    }
}

/// The numbers that [`deal_of`] takes.
pub fn numbers_of(seed: Option<u64>) -> RangeInclusive<u64> {
    match seed {
        Some(_) => 0..=LAST_SHUFFLE,
        None => 1..=LAST_DEAL,
    }
}
