use super::plain::Plain;
use super::samples::{Dice, deals};
use crate::{Backend, NotADeck, Position, Rules, deal, decide_rows};

/// Winners and their neighbours, spread among shuffled deals.
fn mixed(rules: Rules, count: usize) -> Vec<Position> {
    let (mut dice, near) = (Dice::new(11), deals(rules, 12).collect::<Vec<_>>());
    let pick = |number| match dice.below(2) {
        0 => near[dice.below(near.len())],
        _ => deal(number, rules).unwrap(),
    };
    (1..).take(count).map(pick).collect()
}

fn rows_of(positions: &[Position], rules: Rules) -> Vec<u8> {
    let mut rows = vec![0; positions.len() * rules.deck.size()];
    for (position, row) in positions.iter().zip(rows.chunks_mut(rules.deck.size())) {
        position.write_row(row);
        assert_eq!(Position::from_row(row, rules), Some(*position));
    }
    rows
}

#[test]
fn every_backend_agrees_with_plain_search_at_every_length() {
    for rules in Rules::ALL {
        let (positions, mut plain) = (mixed(rules, 270), Plain::new(rules));
        let wins = |position| plain.truth(position).moves_to_win.is_some();
        let expected: Vec<bool> = positions.iter().map(wins).collect();
        assert!((40..230).contains(&expected.iter().filter(|&&wins| wins).count()));
        let rows = rows_of(&positions, rules);
        for backend in Backend::available() {
            for count in 0..=positions.len() {
                let (rows, mut verdicts) = (&rows[..count * rules.deck.size()], vec![true; count]);
                assert_eq!(decide_rows(rows, rules, backend, &mut verdicts), Ok(()));
                assert_eq!(verdicts, expected[..count], "{backend:?} {rules:?}");
            }
        }
    }
}

#[test]
fn any_wrong_byte_at_any_place_is_found() {
    for rules in [Rules::ALL[0], Rules::ALL[3]] {
        let (size, mut dice) = (rules.deck.size(), Dice::new(13));
        let shuffled: Vec<_> = (1..=70).map(|n| deal(n, rules).unwrap()).collect();
        let sound = rows_of(&shuffled, rules);
        for (place, wrong) in (0..size).flat_map(|place| (1..=255).map(move |bits| (place, bits))) {
            let (mut rows, row) = (sound.clone(), dice.below(shuffled.len()));
            rows[row * size + place] ^= wrong;
            for backend in Backend::available() {
                let found = decide_rows(&rows, rules, backend, &mut [false; 70]);
                assert_eq!(found, Err(NotADeck(row)), "{backend:?} {place} {wrong}");
            }
        }
    }
}

/// A check that failed on every row would still give right answers, at scalar speed.
#[test]
fn sound_rows_are_refused_by_the_sieve_itself() {
    for rules in Rules::ALL {
        let shuffled: Vec<_> = (1..=1_000).map(|n| deal(n, rules).unwrap()).collect();
        let rows = rows_of(&shuffled, rules);
        for backend in Backend::available() {
            let passed = crate::bulk::rows::candidates(&rows, rules, backend).len();
            assert_eq!(passed > 200, backend.name() == "scalar", "{backend:?}");
        }
    }
}

#[test]
fn a_row_is_analyzed_as_its_position_is() {
    for rules in Rules::ALL {
        let (mut row, size) = ([0; 52], rules.deck.size());
        let shuffled = (1..300).map(|number| crate::deal(number, rules).unwrap());
        for position in super::samples::deals(rules, 20).chain(shuffled) {
            position.write_row(&mut row[..size]);
            let expected = crate::Analysis::new(&position).outcome();
            assert_eq!(crate::Outcome::of_row(&row[..size], rules), Some(expected));
        }
        for place in 0..size {
            for card in [row[(place + 1) % size], size as u8, 64 + row[place], 255] {
                let mut damaged = row;
                damaged[place] = card;
                assert_eq!(crate::Outcome::of_row(&damaged[..size], rules), None);
            }
        }
    }
}
