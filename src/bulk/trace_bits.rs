//! Traces cards bit-sliced, for AVX-512: a vector holds one bit of the slot of each of 512 deals.
//!
//! A step then takes twelve three-input logic operations, where eight vectors of bytes take sixteen
//! operations, half of them slow compares.

#[cfg(target_arch = "x86")]
use std::arch::x86::_mm512_ternarylogic_epi32 as logic;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::_mm512_ternarylogic_epi32 as logic;

use fearless_simd::{Avx512, kernel, prelude::*, u8x64, u32x16};

use super::shuffle::{Batch, Tracer, VECTORS};
use crate::table::card::Card;

type Bits = u32x16<Avx512>;
type Vectors = [u8x64<Avx512>; VECTORS];
/// The bits of a slot's number, lowest first.
const WIDTH: usize = 6;
/// Draws traced together: as many as fit in registers.
const GROUP: usize = 4;

pub(super) struct TraceBits;

impl Tracer<Avx512> for TraceBits {
    #[inline(always)]
    fn trace<const SIZE: usize, const DRAWS: usize>(
        simd: Avx512,
        batch: &mut Batch<Avx512, DRAWS>,
    ) {
        for vectors in batch.iter_mut() {
            let bits = transpose(*vectors);
            vectors[..WIDTH].copy_from_slice(&bits[..WIDTH]);
        }
        // Last to first, so that the slots are still there when later draws need them.
        for start in (0..DRAWS / GROUP).rev().map(|group| group * GROUP) {
            let mut places = [[Bits::splat(simd, 0); WIDTH]; GROUP];
            for (draw, place) in places.iter_mut().enumerate() {
                for bit in 0..WIDTH {
                    place[bit] = batch[start + draw][bit].bitcast();
                }
            }
            for within in (0..GROUP - 1).rev() {
                step_back::<WIDTH, SIZE>(simd, &mut places, within + 1, batch, start + within);
            }
            // While at most 32 cards are left, no slot has the sixth bit.
            let narrow_from = start.min(SIZE - 32);
            for earlier in (narrow_from..start).rev() {
                step_back::<5, SIZE>(simd, &mut places, 0, batch, earlier);
            }
            for earlier in (0..narrow_from).rev() {
                step_back::<WIDTH, SIZE>(simd, &mut places, 0, batch, earlier);
            }
            for (draw, place) in places.iter().enumerate() {
                for bit in 0..WIDTH {
                    batch[start + draw][bit] = place[bit].bitcast();
                }
            }
        }
        for vectors in batch {
            let mut bits = [u8x64::splat(simd, 0); VECTORS];
            bits[..WIDTH].copy_from_slice(&vectors[..WIDTH]);
            *vectors = transpose(bits);
        }
    }

    #[inline(always)]
    fn cards(simd: Avx512, indices: u8x64<Avx512>) -> u8x64<Avx512> {
        u8x64::from_fn(simd, |index| Card::from_index(index as u8 % 52).0).swizzle_dyn(indices)
    }
}

/// Takes the places from `first` on back to where their cards were before this draw.
#[inline(always)]
fn step_back<const BITS: usize, const SIZE: usize>(
    simd: Avx512,
    places: &mut [[Bits; WIDTH]; GROUP],
    first: usize,
    batch: &[Vectors],
    draw: usize,
) {
    // Bit by bit across the group, which keeps few values alive.
    let mut differs = [Bits::splat(simd, 0); GROUP];
    for bit in 0..BITS {
        for i in 0..GROUP {
            let (ours, theirs) = (places[i][bit], batch[draw][bit].bitcast());
            differs[i] = if bit == 0 {
                ours ^ theirs
            } else {
                or_unequal(simd, differs[i], ours, theirs)
            };
        }
    }
    for bit in 0..BITS {
        let last_slot = Bits::splat(simd, SPREAD[SIZE - 1 - draw][bit]);
        for i in 0..GROUP {
            if i >= first {
                places[i][bit] = keep_or_replace(simd, places[i][bit], differs[i], last_slot);
            }
        }
    }
}

/// Each bit of each slot's number, spread over a word.
static SPREAD: [[u32; WIDTH]; 52] = {
    let (mut spread, mut at) = ([[0; WIDTH]; 52], 0);
    while at < 52 * WIDTH {
        spread[at / WIDTH][at % WIDTH] = u32::MAX * ((at / WIDTH) as u32 >> (at % WIDTH) & 1);
        at += 1;
    }
    spread
};

/// In every byte lane, exchanges bit `b` of vector `v` with bit `v` of vector `b`.
#[inline(always)]
fn transpose(vectors: Vectors) -> Vectors {
    swap_bits::<1, 0x55>(swap_bits::<2, 0x33>(swap_bits::<4, 0x0f>(vectors)))
}

/// Between vectors `SHIFT` apart, exchanges the first's bits outside `MASK` for the other's inside.
#[inline(always)]
fn swap_bits<const SHIFT: usize, const MASK: u32>(mut vectors: Vectors) -> Vectors {
    let mask = MASK * 0x0101_0101;
    for pair in 0..4 {
        let at = pair / SHIFT * 2 * SHIFT + pair % SHIFT;
        let (low, high): (Bits, Bits) = (vectors[at].bitcast(), vectors[at + SHIFT].bitcast());
        vectors[at] = (low & mask | high << SHIFT as u32 & !mask).bitcast();
        vectors[at + SHIFT] = (low >> SHIFT as u32 & mask | high & !mask).bitcast();
    }
    vectors
}

kernel!(
    #[inline(always)]
    fn or_unequal(simd: Avx512, so_far: Bits, a: Bits, b: Bits) -> Bits {
        logic::<0xf6>(so_far.into(), a.into(), b.into()).simd_into(simd)
    }
);

kernel!(
    #[inline(always)]
    fn keep_or_replace(simd: Avx512, old: Bits, keep: Bits, new: Bits) -> Bits {
        logic::<0xe2>(old.into(), keep.into(), new.into()).simd_into(simd)
    }
);
