//! Fair shuffles. docs/shuffles.md gives the definition, which must never change.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::table::draw::draw_cards;
use crate::table::position::Position;
use crate::table::rules::{COLUMNS, Deck, Rules};

/// The last number is 2^63 - 2, so that the length of the whole range fits Python's `len`.
pub const LAST_SHUFFLE: u64 = (1 << 63) - 2;

pub(crate) const DRAWS_A_WORD: usize = 4;
/// A shuffle takes so many words from each of ChaCha's streams in turn. Few need the second.
pub(crate) const WORDS_A_STREAM: usize = 8;

pub(crate) fn key(seed: u64, deck: Deck) -> [u8; 32] {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    key[31] = deck.size() as u8;
    key
}

/// How many ways there are to make a word's draws, with this many cards left.
pub(crate) const fn ways(left: usize) -> u32 {
    (left * (left - 1) * (left - 2) * (left - 3)) as u32
}

/// A word is passed over if its product with [`ways`] is below this, modulo 2^32. Then equally many
/// words are left for each way (Lemire, "Fast Random Integer Generation in an Interval", 2019).
pub(crate) const fn least_fair_product(left: usize) -> u32 {
    ways(left).wrapping_neg() % ways(left)
}

/// The draw that gives the card at a place in dealing order. The exposed cards are drawn first.
pub(crate) const fn draw_for(place: usize, size: usize) -> usize {
    let depth = (size - 1 - place) / COLUMNS;
    COLUMNS * depth + place % COLUMNS
}

/// The seed's shuffle with this number, or `None` above [`LAST_SHUFFLE`].
pub fn fair_shuffle(seed: u64, number: u64, rules: Rules) -> Option<Position> {
    if number > LAST_SHUFFLE {
        return None;
    }
    let (size, mut words, mut word) = (rules.deck.size(), words(seed, number, rules.deck), 0);
    let drawn = draw_cards(size, |left| {
        if left % DRAWS_A_WORD == 0 {
            let is_fair = |word: &u32| word.wrapping_mul(ways(left)) >= least_fair_product(left);
            word = words.find(is_fair).expect("the words never end");
        }
        let product = u64::from(word) * left as u64;
        word = product as u32;
        (product >> 32) as usize
    });
    let row: [u8; 52] = std::array::from_fn(|place| drawn[draw_for(place.min(size - 1), size)]);
    Some(Position::dealt(&row[..size], rules))
}

fn words(seed: u64, number: u64, deck: Deck) -> impl Iterator<Item = u32> {
    let mut random = ChaCha8Rng::from_seed(key(seed, deck));
    (0..).map(move |at| {
        if at % WORDS_A_STREAM == 0 {
            random.set_stream((at / WORDS_A_STREAM) as u64);
            random.set_word_pos(u128::from(number) * WORDS_A_STREAM as u128);
        }
        random.next_u32()
    })
}
