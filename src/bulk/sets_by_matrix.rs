//! Sets of cards on AVX-512: a product of 8 by 8 bit matrices makes one, and a bit shuffle tests it.

#[cfg(target_arch = "x86")]
use std::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

use fearless_simd::{Avx512, kernel, mask8x64, prelude::*, u8x64, u64x8};

use super::sets::Sets;

type Words = u64x8<Avx512>;

pub(super) struct ByMatrix;

impl Sets<Avx512> for ByMatrix {
    const ROUNDS_PER_PASS: usize = 3;

    /// Card `c` is bit `c % 8` of byte `c / 8`. So the set has bit `i` of byte `j` if some card has
    /// both that bit and that byte: one matrix, bytes by columns, times another.
    #[inline(always)]
    fn of(simd: Avx512, cards: Words) -> Words {
        let cards: u8x64<_> = cards.bitcast();
        let bytes = u8x64::from_fn(simd, |card| 1 << (card / 8)).swizzle_dyn(cards);
        let bits = u8x64::from_fn(simd, |card| 1 << (card % 8)).swizzle_dyn(cards);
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
    fn members(simd: Avx512, set: Words, cards: Words) -> mask8x64<Avx512> {
        mask8x64::from_bitmask(simd, test_bits(simd, set, cards))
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
    fn test_bits(_simd: Avx512, set: Words, cards: Words) -> u64 {
        _mm512_bitshuffle_epi64_mask(set.into(), cards.into())
    }
);
