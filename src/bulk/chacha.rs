//! ChaCha8, with a block of its own in each lane.
//!
//! `rand_chacha` gives blocks only in a row. A survey needs scattered ones, and their words in lanes.

use fearless_simd::prelude::*;

const ROUNDS: usize = 8;
/// "expand 32-byte k"
const CONSTANTS: [u32; 4] = [0x6170_7865, 0x3320_646e, 0x7962_2d32, 0x6b20_6574];

/// The counter has its low half first.
#[inline(always)]
pub(super) fn block<S: Simd>(
    simd: S,
    key: &[u32; 8],
    counter: [S::u32s; 2],
    stream: u32,
) -> [S::u32s; 16] {
    let mut input = [S::u32s::splat(simd, 0); 16];
    for (word, &value) in input.iter_mut().zip(CONSTANTS.iter().chain(key)) {
        *word = S::u32s::splat(simd, value);
    }
    [input[12], input[13], input[14]] = [counter[0], counter[1], S::u32s::splat(simd, stream)];
    let mut state = input;
    for _ in 0..ROUNDS / 2 {
        quarter_round::<S>(&mut state, [0, 4, 8, 12]);
        quarter_round::<S>(&mut state, [1, 5, 9, 13]);
        quarter_round::<S>(&mut state, [2, 6, 10, 14]);
        quarter_round::<S>(&mut state, [3, 7, 11, 15]);
        quarter_round::<S>(&mut state, [0, 5, 10, 15]);
        quarter_round::<S>(&mut state, [1, 6, 11, 12]);
        quarter_round::<S>(&mut state, [2, 7, 8, 13]);
        quarter_round::<S>(&mut state, [3, 4, 9, 14]);
    }
    for (word, &start) in state.iter_mut().zip(&input) {
        *word += start;
    }
    state
}

#[inline(always)]
fn quarter_round<S: Simd>(state: &mut [S::u32s; 16], [a, b, c, d]: [usize; 4]) {
    mix::<S, 16>(state, a, b, d);
    mix::<S, 12>(state, c, d, b);
    mix::<S, 8>(state, a, b, d);
    mix::<S, 7>(state, c, d, b);
}

#[inline(always)]
fn mix<S: Simd, const TURN: u32>(
    state: &mut [S::u32s; 16],
    sum: usize,
    added: usize,
    turned: usize,
) {
    state[sum] += state[added];
    let word = state[turned] ^ state[sum];
    state[turned] = word << TURN | word >> (32 - TURN);
}
