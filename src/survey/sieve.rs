//! The vector kernel: optimistic play on many deals at once. It refuses nearly all of them.
//!
//! This is [`crate::cuts::optimistic_play`], where the argument for it stands, with one deal in
//! each 64-bit lane. A column is a word with its top card in the low byte and zeros beyond its
//! bottom, so a shift takes a card off, and an empty column shows card 0.
//!
//! Most deals are stuck after a few rounds, but a few go on for long. So the deals wait in a pool,
//! and after each pass those still moving are packed together and joined by fresh ones.

use fearless_simd::prelude::*;

use super::numbers::Numbers;
use super::shuffle::Dealer;
use crate::card::CardSet;
use crate::rules::{COLUMNS, Rules, Spaces};

const ROUNDS_PER_PASS: usize = 2;
/// The pool is topped up to this many deals before a pass, and stays within the first-level cache.
const POOL_LEVEL: usize = 128;
const WIDEST_BATCH: usize = 64;

/// A deal's words are its eight columns, the cards seen so far, and its index in the range.
const WORDS: usize = COLUMNS + 2;
const SEEN: usize = COLUMNS;
const INDEX: usize = COLUMNS + 1;

/// The bit of card 0.
const EMPTY_COLUMN: u64 = 1;

/// Appends to `found` the deals that optimistic play wins. `numbers` must lie in one era.
#[inline(always)]
pub(super) fn sieve<S: Simd, const SIZE: usize>(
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
    let mut pool = Pool::new(simd);
    let mut dealt = 0;
    while dealt < numbers.count || pool.len > 0 {
        while dealt < numbers.count && pool.len < POOL_LEVEL {
            let count = (numbers.count - dealt).min(S::u8s::LEN as u64);
            pool.add(dealer.next_batch(), dealt, count as usize);
            dealt += count;
        }
        pool.pass(riders, |index| found.push(numbers.get(index)));
    }
}

/// One round on every column. Returns the tops before it, and those of them that vanished.
#[inline(always)]
fn play_round<S: Simd>(
    simd: S,
    deals: &mut [S::u64s; WORDS],
    riders: CardSet,
) -> (S::u64s, S::u64s) {
    let zero = S::u64s::splat(simd, 0);
    let (mut top, mut tops) = ([zero; COLUMNS], zero);
    for column in 0..COLUMNS {
        top[column] = S::u64s::splat(simd, 1) << (deals[column] & 63);
        tops |= top[column];
    }
    let seen = deals[SEEN] | tops;
    let had_empty_column = zero - (seen & EMPTY_COLUMN);
    let free = seen >> 1 | seen & !(seen + CardSet::ACES.0) | had_empty_column & riders.0;
    for column in 0..COLUMNS {
        deals[column] = (top[column] & free)
            .simd_eq(0)
            .select(deals[column], deals[column] >> 8);
    }
    deals[SEEN] = seen;
    (tops, tops & free & !EMPTY_COLUMN)
}

/// The deals still in play, stored word by word so that a vector loads several.
struct Pool<S: Simd> {
    simd: S,
    words: [[u64; POOL_LEVEL + WIDEST_BATCH]; WORDS],
    len: usize,
    /// For each set of lanes, the byte order that packs them at the front.
    packings: Vec<S::u8s>,
}

impl<S: Simd> Pool<S> {
    const LANES: usize = S::u64s::LEN;

    #[inline(always)]
    fn new(simd: S) -> Self {
        let mut packings = Vec::with_capacity(1 << Self::LANES);
        for set in 0..1 << Self::LANES {
            let mut lanes = (0..Self::LANES as u64).filter(|lane| set >> lane & 1 == 1);
            let firsts =
                S::u64s::from_fn(simd, |_| lanes.next().unwrap_or(0) * 0x0808_0808_0808_0808);
            packings.push((firsts + 0x0706_0504_0302_0100).bitcast());
        }
        Pool {
            simd,
            words: [[0; _]; WORDS],
            len: 0,
            packings,
        }
    }

    /// Takes in the first `count` deals of a batch, turning bytes across deals into words.
    #[inline(always)]
    fn add<const SIZE: usize>(&mut self, cards: &[S::u8s; SIZE], first_index: u64, count: usize) {
        let span = self.len..self.len + S::u8s::LEN;
        for column in 0..COLUMNS {
            let height = (SIZE - column).div_ceil(COLUMNS);
            let mut rows = [S::u8s::splat(self.simd, 0); 8];
            for (depth, row) in rows.iter_mut().enumerate() {
                if depth < height {
                    *row = cards[column + COLUMNS * (height - 1 - depth)];
                }
            }
            // Three perfect shuffles transpose eight rows.
            for _ in 0..3 {
                let old = rows;
                for i in 0..4 {
                    (rows[2 * i], rows[2 * i + 1]) = old[i].interleave(old[i + 4]);
                }
            }
            for (words, row) in self.words[column][span.clone()]
                .chunks_exact_mut(Self::LANES)
                .zip(rows)
            {
                row.bitcast::<S::u64s>().store_slice(words);
            }
        }
        self.words[SEEN][span.clone()].fill(0);
        for (word, index) in self.words[INDEX][span].iter_mut().zip(first_index..) {
            *word = index;
        }
        self.len += count;
    }

    /// Plays a few rounds of every deal, and drops those that are stuck or won.
    #[inline(always)]
    fn pass(&mut self, riders: CardSet, mut on_win: impl FnMut(u64)) {
        let (zero, mut kept) = (S::u64s::splat(self.simd, 0), 0);
        for start in (0..self.len).step_by(Self::LANES) {
            let mut deals = [zero; WORDS];
            for (word, words) in deals.iter_mut().zip(&self.words) {
                *word = S::u64s::from_slice(self.simd, &words[start..start + Self::LANES]);
            }
            let (mut tops, mut vanished) = (zero, zero);
            for _ in 0..ROUNDS_PER_PASS {
                (tops, vanished) = play_round(self.simd, &mut deals, riders);
            }
            let in_use = (1 << Self::LANES.min(self.len - start)) - 1;
            let mut won = tops.simd_eq(EMPTY_COLUMN).to_bitmask() & in_use;
            while won != 0 {
                on_win(self.words[INDEX][start + won.trailing_zeros() as usize]);
                won &= won - 1;
            }
            let moving = !vanished.simd_eq(0).to_bitmask() & in_use;
            let packing = self.packings[moving as usize];
            for (word, words) in deals.into_iter().zip(&mut self.words) {
                word.swizzle_dyn(packing)
                    .store_slice(&mut words[kept..kept + Self::LANES]);
            }
            kept += moving.count_ones() as usize;
        }
        self.len = kept;
    }
}
