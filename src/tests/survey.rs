use super::plain::Plain;
use crate::bulk::survey::candidates;
use crate::solver::cuts::optimistic_play;
use crate::solver::graph::Graph;
use crate::{
    Analysis, Backend, CardSet, LAST_DEAL, LAST_SHUFFLE, Numbers, Position, Rules, Spaces, Workers,
    deal, deal_of, survey,
};

/// For each deck, a deal that wins under every `spaces` rule.
const WINNERS: [u64; 2] = [563_731_790, 5_373];

fn winners(numbers: Numbers, rules: Rules, backend: Backend, threads: usize) -> Vec<u64> {
    let found = survey(
        numbers,
        rules,
        backend,
        Workers {
            threads,
            keep_going: &mut |_| true,
        },
    );
    assert_eq!(found.deals, numbers.iter().count() as u64);
    found.winners
}

#[test]
fn every_backend_agrees_with_plain_search() {
    for rules in Rules::ALL {
        let winner = WINNERS[rules.deck as usize];
        // The winner first, last, alone, and in the midst of odd steps.
        for (before, step, count) in [(0, 1, 65), (128, 1, 129), (0, 1, 1), (700, 7, 3_001)] {
            let numbers = Numbers::new(None, winner - before * step, step, count).unwrap();
            let wins = |&number: &u64| {
                Plain::new(rules)
                    .truth(&deal(number, rules).unwrap())
                    .moves_to_win
                    .is_some()
            };
            let expected: Vec<u64> = numbers.iter().filter(wins).collect();
            assert!(expected.contains(&winner));
            for backend in Backend::available() {
                assert_eq!(
                    winners(numbers, rules, backend, 1),
                    expected,
                    "{backend:?} {rules:?}"
                );
            }
        }
    }
}

fn awkward_ranges() -> [Numbers; 5] {
    let ranges = [
        (1, 1, 70_001),
        ((1 << 31) - 20_003, 1, 40_000),
        ((1 << 32) - 60_001, 3, 40_000),
        (LAST_DEAL - 39_999, 1, 40_000),
        (5, 100_003, 85_000),
    ];
    ranges.map(|(first, step, count)| Numbers::new(None, first, step, count).unwrap())
}

#[test]
fn every_backend_agrees_with_the_whole_graph_in_every_era() {
    for rules in &Rules::ALL[3..] {
        for numbers in awkward_ranges() {
            let wins = |&number: &u64| {
                Analysis::new(&deal(number, *rules).unwrap())
                    .outcome()
                    .moves_to_win
                    .is_some()
            };
            let expected: Vec<u64> = numbers.iter().filter(wins).collect();
            assert!(!expected.is_empty() || rules.spaces == Spaces::None);
            for backend in Backend::available() {
                assert_eq!(
                    winners(numbers, *rules, backend, 3),
                    expected,
                    "{backend:?} {rules:?}"
                );
            }
        }
    }
}

/// Full-deck winners are too rare to show a wrong shuffle, but the sieve's survivors are not.
#[test]
fn the_sieve_passes_what_optimistic_play_wins() {
    for rules in Rules::ALL {
        let mut survivors = 0;
        for numbers in awkward_ranges() {
            let survives = |&number: &u64| survives_the_sieve(&deal(number, rules).unwrap());
            let expected: Vec<u64> = numbers.iter().filter(survives).collect();
            survivors += expected.len();
            for backend in Backend::available()
                .into_iter()
                .filter(|backend| backend.name() != "scalar")
            {
                let mut found = candidates(numbers, rules, backend);
                found.sort_unstable();
                assert_eq!(found, expected, "{backend:?} {rules:?}");
            }
        }
        assert!(survivors > 0 || rules == Rules::ALL[2], "{rules:?}");
    }
}

#[test]
fn a_stopped_survey_has_decided_a_whole_prefix() {
    let (rules, backend) = (Rules::ALL[3], Backend::available()[0]);
    let all = Numbers::new(None, 1, 1, LAST_DEAL).unwrap();
    let stopped = survey(
        all,
        rules,
        backend,
        Workers {
            threads: 4,
            keep_going: &mut |done| done == 0,
        },
    );
    assert!((1..LAST_DEAL).contains(&stopped.deals));
    assert_eq!(
        stopped.winners,
        winners(
            Numbers::new(None, 1, 1, stopped.deals).unwrap(),
            rules,
            backend,
            2
        )
    );
}

#[test]
fn numbers_hold_only_deals() {
    for (first, step, count) in [
        (0, 1, 1),
        (1, 0, 2),
        (LAST_DEAL, 1, 2),
        (1, 1 << 32, 1 << 32),
    ] {
        assert_eq!(Numbers::new(None, first, step, count), None);
    }
    assert_eq!(
        deal(0, Rules::default()).or(deal(LAST_DEAL + 1, Rules::default())),
        None
    );
}

#[test]
fn every_backend_finds_the_fair_shuffles_that_the_whole_graph_wins() {
    let ranges = [
        (0, 1, 40_000),
        (77, 1, 30_001),
        (5, 3 << 31, 20_000),
        (LAST_SHUFFLE - 9_999, 1, 10_000),
    ];
    for rules in &Rules::ALL[3..] {
        let mut count = 0;
        for (first, step, length) in ranges {
            let numbers = Numbers::new(Some(7), first, step, length).unwrap();
            let wins = |&number: &u64| {
                let position = deal_of(Some(7), number, *rules).unwrap();
                Analysis::new(&position).outcome().moves_to_win.is_some()
            };
            let expected: Vec<u64> = numbers.iter().filter(wins).collect();
            count += expected.len();
            for backend in Backend::available() {
                assert_eq!(
                    winners(numbers, *rules, backend, 3),
                    expected,
                    "{backend:?} {rules:?}"
                );
                // A winner just outside the range shares a block with one inside.
                for &winner in &expected {
                    let after = Numbers::new(Some(7), winner + 1, 1, 1).unwrap();
                    assert!(!winners(after, *rules, backend, 1).contains(&winner));
                }
            }
        }
        assert!(count > 0, "{rules:?}");
    }
}

#[test]
fn a_glimpse_refuses_no_shuffle_that_optimistic_play_wins() {
    let numbers = Numbers::new(Some(3), 1, 1, 200_000).unwrap();
    for rules in Rules::ALL {
        let survives =
            |&number: &u64| survives_the_sieve(&deal_of(Some(3), number, rules).unwrap());
        let expected: Vec<u64> = numbers.iter().filter(survives).collect();
        assert!(!expected.is_empty() || rules == Rules::ALL[2], "{rules:?}");
        for backend in Backend::available()
            .into_iter()
            .filter(|it| it.name() != "scalar")
        {
            let found = candidates(numbers, rules, backend);
            assert!(
                expected.iter().all(|it| found.contains(it)),
                "{backend:?} {rules:?}"
            );
            // The others are the shuffles that may pass over a word.
            assert!(
                found.len() < 2 * expected.len() + 600,
                "{backend:?} {rules:?}"
            );
        }
    }
}

fn survives_the_sieve(position: &Position) -> bool {
    let (mut graph, rules) = (Graph::new(position), position.rules());
    graph.riders = match rules.spaces {
        Spaces::King => rules.deck.kings(),
        Spaces::KingRun => rules.deck.cards(),
        Spaces::None => CardSet::EMPTY,
    };
    optimistic_play(&graph, graph.root, CardSet::EMPTY).is_won()
}
