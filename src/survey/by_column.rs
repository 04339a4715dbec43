//! The sieve's layout for vectors of up to 256 bits: a word is a column, its top in the low byte.

use fearless_simd::prelude::*;

use super::sieve::{Layout, Table};
use crate::rules::COLUMNS;

pub(super) struct ByColumn;

impl<S: Simd> Layout<S> for ByColumn {
    // A shift brings in zeros, so every blank is 0.
    const BLANKS: [u8; COLUMNS] = [0; COLUMNS];
    const BLANK_SET: u64 = 1;
    const ROUNDS_PER_PASS: usize = 2;

    #[inline(always)]
    fn column_and_depth(word: usize, byte: usize) -> (usize, usize) {
        (word, byte)
    }

    #[inline(always)]
    fn tops(simd: S, table: &Table<S>) -> S::u64s {
        let mut tops = S::u64s::splat(simd, 0);
        for &column in table {
            tops |= top(simd, column);
        }
        tops
    }

    #[inline(always)]
    fn take_off(simd: S, table: &mut Table<S>, free: S::u64s) {
        for column in table {
            *column = (top(simd, *column) & free)
                .simd_eq(0)
                .select(*column, *column >> 8);
        }
    }

    #[inline(always)]
    fn pack(simd: S, word: S::u64s, lanes: u64) -> S::u64s {
        word.swizzle_dyn(S::u8s::from_slice(
            simd,
            &PACKINGS[lanes as usize][..S::u8s::LEN],
        ))
    }
}

#[inline(always)]
fn top<S: Simd>(simd: S, column: S::u64s) -> S::u64s {
    S::u64s::splat(simd, 1) << (column & 63)
}

/// For each set of up to four lanes, the order of bytes that brings them to the front.
static PACKINGS: [[u8; 32]; 16] = {
    let (mut packings, mut set) = ([[0; 32]; 16], 0);
    while set < 16 {
        let (mut byte, mut packed) = (0, 0);
        while byte < 32 {
            if set >> (byte / 8) & 1 == 1 {
                packings[set][packed] = byte;
                packed += 1;
            }
            byte += 1;
        }
        set += 1;
    }
    packings
};
