//! ChaCha8, with a block of its own in each lane.
//!
//! `rand_chacha` gives blocks only in a row. A survey needs scattered ones, and their words in lanes.

use fearless_simd::prelude::*;

const ROUNDS: usize = 8;
/// "expand 32-byte k"
const CONSTANTS: [u32; 4] = [0x6170_7865, 0x3320_646e, 0x7962_2d32, 0x6b20_6574];

type States<S> = [[<S as Simd>::u32s; 16]; 2];

/// Two blocks at once: one alone would leave a wide CPU waiting for its own results.
///
/// A counter has its low half first.
#[inline(always)]
pub(super) fn blocks<S: Simd>(
    simd: S,
    key: &[u32; 8],
    counters: [[S::u32s; 2]; 2],
    stream: u32,
) -> States<S> {
    let mut inputs = [[S::u32s::splat(simd, 0); 16]; 2];
    for (input, counter) in inputs.iter_mut().zip(&counters) {
        for (word, &value) in input.iter_mut().zip(CONSTANTS.iter().chain(key)) {
            *word = S::u32s::splat(simd, value);
        }
        [input[12], input[13], input[14]] = [counter[0], counter[1], S::u32s::splat(simd, stream)];
    }
    let mut states = inputs;
    for _ in 0..ROUNDS / 2 {
        quarter_round::<S>(&mut states, [0, 4, 8, 12]);
        quarter_round::<S>(&mut states, [1, 5, 9, 13]);
        quarter_round::<S>(&mut states, [2, 6, 10, 14]);
        quarter_round::<S>(&mut states, [3, 7, 11, 15]);
        quarter_round::<S>(&mut states, [0, 5, 10, 15]);
        quarter_round::<S>(&mut states, [1, 6, 11, 12]);
        quarter_round::<S>(&mut states, [2, 7, 8, 13]);
        quarter_round::<S>(&mut states, [3, 4, 9, 14]);
    }
    for (state, input) in states.iter_mut().zip(&inputs) {
        for (word, &start) in state.iter_mut().zip(input) {
            *word += start;
        }
    }
    states
}

#[inline(always)]
fn quarter_round<S: Simd>(states: &mut States<S>, [a, b, c, d]: [usize; 4]) {
    mix::<S, 16>(states, a, b, d);
    mix::<S, 12>(states, c, d, b);
    mix::<S, 8>(states, a, b, d);
    mix::<S, 7>(states, c, d, b);
}

#[inline(always)]
fn mix<S: Simd, const TURN: u32>(states: &mut States<S>, sum: usize, added: usize, turned: usize) {
    for state in states {
        state[sum] += state[added];
        let word = state[turned] ^ state[sum];
        state[turned] = word << TURN | word >> (32 - TURN);
    }
}
