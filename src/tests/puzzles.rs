//! Decisions against plain search, and the puzzles that are composed with them.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::samples::{Dice, deals, random_game, scattered};
use crate::{
    BadName, Card, Composer, MOST_DECISIONS, Move, Name, Position, Rules, careful_chance,
    decisions, holds_its_level,
};

/// The definition, step by step, on real columns and with every legal move.
#[derive(Default)]
struct PlainCount(FxHashMap<(Position, BTreeSet<u8>), Option<u8>>);

impl PlainCount {
    fn fewest(&mut self, mut position: Position, before: BTreeSet<u8>) -> Option<u8> {
        while let Some(play) = position
            .legal_moves()
            .into_iter()
            .find(|it| it.target.is_none())
        {
            position = position.after(play).unwrap();
        }
        if position.is_won() {
            return Some(0);
        }
        if let Some(&known) = self.0.get(&(position, before.clone())) {
            return known;
        }
        let mut after = |play: Move, tempting: &BTreeSet<u8>| {
            self.fewest(position.after(play).unwrap(), tempting.clone())
        };
        let losing = careful_moves(&position)
            .into_iter()
            .filter(|&it| after(it, &BTreeSet::new()).is_none());
        let tempting = BTreeSet::from_iter(losing.map(|it| it.card.index()));
        let rest = position
            .legal_moves()
            .into_iter()
            .filter_map(|it| after(it, &tempting))
            .min();
        let fewest = rest.map(|it| it + u8::from(!tempting.is_subset(&before)));
        self.0.insert((position, before), fewest);
        fewest
    }
}

fn careful_moves(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    let buries = |play: &Move| {
        let is_lower = |it: &Card| it.suit() == play.card.suit() && it.rank() < play.card.rank();
        position
            .column(play.target.unwrap().into())
            .iter()
            .any(is_lower)
    };
    if !moves.iter().all(buries) {
        moves.retain(|it| !buries(it));
    }
    let cards = Vec::from_iter(moves.iter().map(|it| it.card.index()));
    moves.retain(|it| !cards.contains(&(it.card.index() + 4)));
    moves
}

fn plain_count(position: &Position) -> Option<u8> {
    PlainCount::default().fewest(*position, BTreeSet::new())
}

fn read(name: &str) -> Result<Name, BadName> {
    Name::read(name, 20261231, None, None)
}

fn named(name: &str) -> Position {
    read(name).unwrap().deal()
}

#[test]
fn decisions_are_those_of_plain_search() {
    for rules in Rules::ALL {
        let mut dice = Dice::new(5);
        let puzzles = (0..24).map(|at| Composer::new(rules, at % 8, 1, at.into()).puzzle());
        let mut positions = Vec::from_iter(deals(rules, 20).chain(puzzles));
        for at in 0..positions.len() {
            positions.extend(
                random_game(positions[at], &mut dice)
                    .skip(3)
                    .step_by(9)
                    .take(3),
            );
        }
        positions.extend((0..300).map(|_| scattered(rules, &mut dice)));
        let mut seen = BTreeSet::new();
        for position in positions {
            assert_eq!(decisions(&position), plain_count(&position), "{position}");
            seen.insert(decisions(&position));
        }
        assert!(seen.len() >= 9, "{seen:?}");
    }
}

#[test]
fn known_deals_have_their_decisions() {
    for (names, count) in [
        ("24 1817018", None),
        (
            "hard-7 easy-7 expert-12 medium-20261231 5373-short-none",
            Some(0),
        ),
        ("137129478 medium-1 835-short 966-short-king-run", Some(1)),
        ("expert-369065", Some(2)),
        ("hard-11 1817018-king-run", Some(3)),
    ] {
        for name in names.split(' ') {
            assert_eq!(decisions(&named(name)), count, "{name}");
        }
    }
    for (line, count) in [
        (
            "TH QC 9S 8D QD KD JH/8H 2C 3S 2D 2S AS 5S/7H TC 9H JC KH 4H 6C/KC QS TS 7D AD 8C 4C/QH 6H 2H 6S AH 7C/9D 9C 5D JD 6D 4D/5H 3C 3H 3D 7S 5C/JS TD KS 8S 4S AC",
            5,
        ),
        (
            "JD 7H QD 6H 8D KD KS/9S 3H 3C 2C 7S AH 3S/JH TH 8H TC 9D 8S 2D/6D 7D QH KC 4C 4S 6C/5H 4D JC 4H 5S 5C/JS 9H TS 8C 3D 6S/QS AS 9C QC 2H 7C/5D TD KH AD AC 2S",
            12,
        ),
        ("/////// Foundations: KC KD KH KS", 0),
    ] {
        assert_eq!(
            decisions(&Position::read_stored(line).unwrap()),
            Some(count)
        );
    }
}

#[test]
fn a_puzzle_is_a_whole_deal_with_exactly_its_decisions() {
    for rules in Rules::ALL {
        for wanted in 0..=MOST_DECISIONS {
            let puzzle = Composer::new(rules, wanted, 2, 0).puzzle();
            assert!(puzzle.has_starting_shape() && puzzle.rules() == rules);
            assert_eq!(plain_count(&puzzle), Some(wanted), "{puzzle}");
        }
    }
}

#[test]
fn puzzles_of_one_seed_are_unrelated() {
    let names = (0..=5).map(|count| format!("puzzle{count}-7"));
    let names = Vec::from_iter(names.chain(["any-7".into(), "puzzle5-7.1".into()]));
    let deals = Vec::from_iter(names.iter().map(|it| named(it).columns().concat()));
    for (at, deal) in deals.iter().enumerate() {
        for other in &deals[..at] {
            assert!(deal.iter().zip(other).filter(|(a, b)| a == b).count() < 10);
        }
    }
}

#[test]
fn a_stalled_climb_is_given_up_and_the_next_starts_afresh() {
    let mut composer = Composer::new(Rules::default(), 4, 1, 0);
    let climbs = Vec::from_iter((0..40).map(|_| composer.climb_within(60)));
    let puzzles = BTreeSet::from_iter(climbs.iter().flatten().map(Position::to_line));
    assert!((2..30).contains(&puzzles.len()), "{}", puzzles.len());
    assert!(climbs.iter().flatten().all(|it| decisions(it) == Some(4)));
}

#[test]
fn a_name_gives_the_same_puzzle_for_ever() {
    for row in include_str!("../../tests/frozen/puzzles.tsv").lines() {
        let (name, line) = row.split_once('\t').unwrap();
        assert_eq!(named(name).to_line(), line);
    }
}

#[test]
fn a_puzzles_name_has_its_decisions() {
    for (typed, shortest) in [
        ("PUZZLE05-7.0-full", "puzzle5-7"),
        ("puzzle0-1.2-short-none", "puzzle0-1.2-short-none"),
    ] {
        assert_eq!(read(typed).unwrap().to_string(), shortest);
    }
    for (typed, fault) in [
        ("puzzle13-7", BadName::DecisionsOutOfRange),
        ("puzzle256-7", BadName::DecisionsOutOfRange),
        ("puzzle5", BadName::Malformed),
        ("puzzle-7", BadName::Malformed),
        ("puzzles", BadName::NotAName),
    ] {
        assert_eq!(read(typed), Err(fault), "{typed}");
    }
}

#[test]
fn the_deal_of_the_day_climbs_through_the_week() {
    // Two weeks from a Monday: one crosses a new year, and one a leap day.
    let weeks = [
        [
            20261228, 20261229, 20261230, 20261231, 20270101, 20270102, 20270103,
        ],
        [
            20280228, 20280229, 20280301, 20280302, 20280303, 20280304, 20280305,
        ],
    ];
    for (day, count) in weeks
        .into_iter()
        .flat_map(|it| it.into_iter().zip([1, 2, 3, 4, 5, 7, 10]))
    {
        let name = Name::read("daily-short", day, None, None).unwrap();
        assert_eq!(name.to_string(), format!("puzzle{count}-{day}-short"));
    }
}

#[test]
fn a_game_picks_an_easy_deal_only_if_the_careful_player_wins_half_the_time() {
    let deals = Vec::from_iter((0..60).map(|seed| named(&format!("easy-{seed}-short"))));
    assert!(
        deals
            .iter()
            .all(|it| holds_its_level(it) == (careful_chance(it) > 0.499_999))
    );
    assert!(deals.iter().any(holds_its_level) && !holds_its_level(&named("easy-7")));
}
