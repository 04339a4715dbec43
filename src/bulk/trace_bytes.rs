//! Traces cards with one compare and one select a step, for vectors of up to 256 bits.

use fearless_simd::prelude::*;

use super::shuffle::{Batch, Tracer, VECTORS};

pub(super) struct TraceBytes;

impl<S: Simd> Tracer<S> for TraceBytes {
    #[inline(always)]
    fn trace<const SIZE: usize, const DRAWS: usize>(simd: S, batch: &mut Batch<S, DRAWS>) {
        // Last to first, so that the slots are still there when later draws need them.
        for draw in (0..DRAWS).rev() {
            let mut places = batch[draw];
            let mut last_slot = S::u8s::splat(simd, (SIZE - draw) as u8);
            for slots in batch[..draw].iter().rev() {
                for vector in 0..VECTORS {
                    places[vector] = places[vector]
                        .simd_eq(slots[vector])
                        .select(last_slot, places[vector]);
                }
                last_slot += S::u8s::splat(simd, 1);
            }
            batch[draw] = places;
        }
    }
}
