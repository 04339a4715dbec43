//! The vector kernel: optimistic play on many deals at once. It refuses nearly all of them.
//!
//! This is [`crate::cuts::optimistic_play`], where the argument for it stands, with no traps and
//! one deal in each 64-bit lane.
//!
//! Most deals are stuck after a few rounds, but a few go on for long. So the deals wait in a pool,
//! and after each pass those still moving are packed together and joined by fresh ones.

use fearless_simd::prelude::*;

use super::numbers::Numbers;
use super::shuffle::{Batch, Dealer, Tracer, VECTORS};
use crate::card::CardSet;
use crate::rules::{COLUMNS, Rules, Spaces};

/// The pool is topped up to this many deals before a pass, and stays within the first-level cache.
const POOL_LEVEL: usize = 128;
const WIDEST_VECTOR: usize = 64;

/// A deal's cards, one to a byte, in eight words.
pub(super) type Table<S> = [<S as Simd>::u64s; 8];

/// How a [`Table`] is arranged, and the few steps that depend on that.
pub(super) trait Layout<S: Simd> {
    /// For each column, the unused bit that stands for "no card" below its bottom.
    const BLANKS: [u8; COLUMNS];
    /// The same bits as a set.
    const BLANK_SET: u64;
    const ROUNDS_PER_PASS: usize;

    /// Which card a byte holds. Depth 0 is the top.
    fn column_and_depth(word: usize, byte: usize) -> (usize, usize);
    /// The set of the columns' tops, blanks included.
    fn tops(simd: S, table: &Table<S>) -> S::u64s;
    /// Takes off each top that is in `free`.
    fn take_off(simd: S, table: &mut Table<S>, free: S::u64s);
    /// Moves the lanes whose bits are set to the front.
    fn pack(simd: S, word: S::u64s, lanes: u64) -> S::u64s;
}

/// Appends to `found` the deals that optimistic play wins. `numbers` must lie in one era.
#[inline(always)]
pub(super) fn sieve<S: Simd, T: Tracer<S>, L: Layout<S>, const SIZE: usize>(
    simd: S,
    numbers: Numbers,
    rules: Rules,
    found: &mut Vec<u64>,
) {
    let riders = match rules.spaces {
        Spaces::King => rules.deck.kings(),
        // Any card may be part of a king's dealt run, so leave those deals to the search.
        Spaces::KingRun => rules.deck.cards(),
        Spaces::None => CardSet::EMPTY,
    };
    let mut dealer = Dealer::<S, SIZE>::new(simd, numbers);
    let mut pool = Pool {
        simd,
        words: [[0; _]; _],
        len: 0,
    };
    let mut dealt = 0;
    while dealt < numbers.count || pool.len > 0 {
        while dealt < numbers.count && pool.len < POOL_LEVEL {
            let vector = (dealt / S::u8s::LEN as u64) as usize % VECTORS;
            if vector == 0 {
                dealer.deal::<T>(dealt);
            }
            pool.add::<L, SIZE>(&dealer.batch, vector, dealt);
            dealt += S::u8s::LEN as u64;
        }
        // The last vector runs past the end of the range.
        pool.pass::<L>(riders, |index| {
            found.extend((index < numbers.count).then(|| numbers.get(index)))
        });
    }
}

/// After its table, a deal has a word for the cards seen so far, and one for its place in the range.
const SEEN: usize = 8;
const INDEX: usize = 9;
/// Fills unused lanes. A table with nothing but twos of clubs neither moves nor wins.
const STUCK: u64 = 0x0202_0202_0202_0202;

/// The deals still in play, stored word by word so that a vector loads several.
#[repr(C, align(64))]
struct Pool<S: Simd> {
    words: [[u64; POOL_LEVEL + WIDEST_VECTOR]; INDEX + 1],
    /// Always whole vectors, so that only packing has to store across cache lines.
    len: usize,
    simd: S,
}

impl<S: Simd> Pool<S> {
    const LANES: usize = S::u64s::LEN;

    /// Takes in one vector of a batch, turning bytes across deals into words.
    #[inline(always)]
    fn add<L: Layout<S>, const SIZE: usize>(
        &mut self,
        cards: &Batch<S, SIZE>,
        vector: usize,
        first_index: u64,
    ) {
        let span = self.len..self.len + S::u8s::LEN;
        for word in 0..SEEN {
            let mut bytes = [S::u8s::splat(self.simd, 0); 8];
            for (byte, lanes) in bytes.iter_mut().enumerate() {
                let (column, depth) = L::column_and_depth(word, byte);
                *lanes = match (SIZE - column).div_ceil(COLUMNS).checked_sub(depth + 1) {
                    Some(row) => cards[column + COLUMNS * row][vector],
                    None => S::u8s::splat(self.simd, L::BLANKS[column]),
                };
            }
            // Three perfect shuffles transpose eight vectors.
            for _ in 0..3 {
                let old = bytes;
                for i in 0..4 {
                    (bytes[2 * i], bytes[2 * i + 1]) = old[i].interleave(old[i + 4]);
                }
            }
            for (words, lanes) in self.words[word][span.clone()]
                .chunks_exact_mut(Self::LANES)
                .zip(&bytes)
            {
                lanes.bitcast::<S::u64s>().store_slice(words);
            }
        }
        self.words[SEEN][span.clone()].fill(0);
        for (word, index) in self.words[INDEX][span].iter_mut().zip(first_index..) {
            *word = index;
        }
        self.len += S::u8s::LEN;
    }

    /// Plays a few rounds of every deal, and drops those that are stuck or won.
    #[inline(always)]
    fn pass<L: Layout<S>>(&mut self, riders: CardSet, mut on_win: impl FnMut(u64)) {
        let (simd, zero, mut kept) = (self.simd, S::u64s::splat(self.simd, 0), 0);
        for start in (0..self.len).step_by(Self::LANES) {
            let mut deals = [zero; INDEX + 1];
            for (word, words) in deals.iter_mut().zip(&self.words) {
                *word = S::u64s::from_slice(simd, &words[start..start + Self::LANES]);
            }
            let [table @ .., seen, _] = &mut deals;
            let (mut tops, mut free) = (zero, zero);
            for rounds_left in (0..L::ROUNDS_PER_PASS).rev() {
                tops = L::tops(simd, table);
                *seen |= tops;
                // `CardSet::children` and `CardSet::runs_from_ace`, in lanes.
                free = *seen >> 1 | *seen & !(*seen + CardSet::ACES.0);
                // Riders can wait, as long as they move in the round that shows who is stuck.
                if rounds_left == 0 {
                    free = (*seen & L::BLANK_SET)
                        .simd_eq(0)
                        .select(free, free | riders.0);
                }
                L::take_off(simd, table, free);
            }

            let mut won = tops.simd_eq(L::BLANK_SET).to_bitmask();
            while won != 0 {
                on_win(self.words[INDEX][start + won.trailing_zeros() as usize]);
                won &= won - 1;
            }
            let moving = (tops & free & !L::BLANK_SET).simd_ne(0).to_bitmask();
            for (&word, words) in deals.iter().zip(&mut self.words) {
                L::pack(simd, word, moving).store_slice(&mut words[kept..kept + Self::LANES]);
            }
            kept += moving.count_ones() as usize;
        }
        self.len = kept.next_multiple_of(Self::LANES);
        for (word, words) in self.words.iter_mut().enumerate() {
            let filler = if word < SEEN { STUCK } else { 0 };
            S::u64s::splat(simd, filler).store_slice(&mut words[kept..kept + Self::LANES]);
        }
    }
}
