//! The vector dealer against the one that deals one card at a time.

use crate::table::fair::{least_fair_product, ways};
use crate::{Backend, LAST_DEAL, LAST_SHUFFLE, NotADeal, Rules, deal_of, deal_rows};

const DECKS: [Rules; 2] = [Rules::ALL[0], Rules::ALL[3]];

fn check(seed: Option<u64>, numbers: &[u64]) {
    for rules in DECKS {
        let size = rules.deck.size();
        let mut expected = vec![0; size * numbers.len()];
        for (&number, row) in numbers.iter().zip(expected.chunks_mut(size)) {
            deal_of(seed, number, rules).unwrap().write_row(row);
        }
        for backend in Backend::available() {
            let mut rows = vec![0; expected.len()];
            deal_rows(seed, numbers, rules, backend, &mut rows).unwrap();
            assert!(rows == expected, "{backend:?} {seed:?} {rules:?}");
        }
    }
}

#[test]
fn every_possible_draw_of_a_numbered_deal_takes_the_right_card() {
    // In each era, this step takes every draw through all the values that it can have.
    let mut numbers = Vec::from_iter((1..=LAST_DEAL).step_by(1 << 16));
    check(None, &numbers);
    // Eras side by side in one vector.
    numbers.sort_by_key(|number| number % 1009);
    check(None, &numbers[..5_001]);
    check(
        None,
        &[(1 << 31) - 1, 1 << 31, (1 << 32) - 1, 1 << 32, LAST_DEAL].repeat(7),
    );
}

#[test]
fn fair_shuffles_are_the_same_on_vectors() {
    // About 35 of the first lot pass over a word.
    check(Some(7), &Vec::from_iter(0..30_000));
    check(
        Some(u64::MAX),
        &Vec::from_iter(LAST_SHUFFLE - 999..=LAST_SHUFFLE),
    );
    check(Some(0), &Vec::from_iter((1 << 33) - 77..(1 << 33) + 600));
    check(
        Some(1),
        &Vec::from_iter((0..3_001).map(|at| at * 0x0009_e377_9b97_f4a7)),
    );
    check(Some(1), &[5; 100]);
}

#[test]
fn a_number_that_is_no_deal_is_named() {
    let (backend, mut rows) = (Backend::available()[0], [0; 104]);
    for (seed, number) in [
        (None, 0),
        (None, LAST_DEAL + 1),
        (Some(7), LAST_SHUFFLE + 1),
    ] {
        let dealt = deal_rows(seed, &[1, number], DECKS[0], backend, &mut rows);
        assert_eq!(dealt, Err(NotADeal(1)));
    }
}

#[test]
fn every_way_to_draw_has_equally_many_words() {
    for left in (4..=52).step_by(4) {
        let (ways, least) = (u64::from(ways(left)), least_fair_product(left));
        let first_word_of = |way: u64| (way << 32).div_ceil(ways);
        for way in 0..ways {
            let (first, end) = (first_word_of(way), first_word_of(way + 1));
            // Only a way's first word can have so low a product.
            let passed_over = u64::from(((first * ways) as u32) < least);
            assert_eq!(end - first - passed_over, (1 << 32) / ways);
        }
    }
}
