//! The sieve's layout for AVX-512: word `d` holds the eight cards at depth `d`.
//!
//! Two instructions then serve all eight columns at once, which more than halves a round's work:
//! a product of 8 by 8 bit matrices makes the set of tops, and a bit shuffle tests them.

#[cfg(target_arch = "x86")]
use std::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

use fearless_simd::{Avx512, kernel, mask8x64, prelude::*, u8x64, u64x8};

use super::sieve::{Layout, Table};
use crate::rules::COLUMNS;

type Words = u64x8<Avx512>;

pub(super) struct ByRow;

impl Layout<Avx512> for ByRow {
    // All different, because the matrix product adds modulo 2. None is a king's parent.
    const BLANKS: [u8; COLUMNS] = [0, 15, 16, 31, 32, 47, 48, 63];
    const BLANK_SET: u64 = 0x8001_8001_8001_8001;
    const ROUNDS_PER_PASS: usize = 3;

    #[inline(always)]
    fn column_and_depth(word: usize, byte: usize) -> (usize, usize) {
        (byte, word)
    }

    /// Card `c` is bit `c % 8` of byte `c / 8`. So the set has bit `i` of byte `j` if some column's
    /// top has both that bit and that byte: one matrix, bytes by columns, times another.
    #[inline(always)]
    fn tops(simd: Avx512, table: &Table<Avx512>) -> Words {
        let tops: u8x64<_> = table[0].bitcast();
        let bytes = u8x64::from_fn(simd, |card| 1 << (card / 8)).swizzle_dyn(tops);
        let bits = u8x64::from_fn(simd, |card| 1 << (card % 8)).swizzle_dyn(tops);
        // A product with a diagonal transposes. The instruction reads its right side bottom up.
        let bytes = product(
            simd,
            Words::splat(simd, 0x8040_2010_0804_0201),
            bytes.bitcast(),
        );
        let bits = product(
            simd,
            Words::splat(simd, 0x0102_0408_1020_4080),
            bits.bitcast(),
        );
        product(simd, bytes, bits)
    }

    #[inline(always)]
    fn take_off(simd: Avx512, table: &mut Table<Avx512>, free: Words) {
        let vanishing = mask8x64::from_bitmask(simd, members(simd, free, table[0]));
        // No column is eight deep, so the last word stays blank.
        for depth in 0..7 {
            let next: u8x64<_> = table[depth + 1].bitcast();
            table[depth] = vanishing.select(next, table[depth].bitcast()).bitcast();
        }
    }

    #[inline(always)]
    fn pack(simd: Avx512, word: Words, lanes: u64) -> Words {
        compress(simd, word, lanes as u8)
    }
}

kernel!(
    #[inline(always)]
    fn product(simd: Avx512, left: Words, right: Words) -> Words {
        _mm512_gf2p8affine_epi64_epi8::<0>(left.into(), right.into()).simd_into(simd)
    }
);

kernel!(
    #[inline(always)]
    fn members(_simd: Avx512, set: Words, cards: Words) -> u64 {
        _mm512_bitshuffle_epi64_mask(set.into(), cards.into())
    }
);

kernel!(
    #[inline(always)]
    fn compress(simd: Avx512, word: Words, lanes: u8) -> Words {
        _mm512_maskz_compress_epi64(lanes, word.into()).simd_into(simd)
    }
);
