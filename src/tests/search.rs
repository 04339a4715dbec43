use super::plain::{Plain, Truth, allows};
use super::samples::{Dice, deals, random_game};
use crate::solver::graph::Graph;
use crate::{Analysis, DealGenerator, Judge, Level, Outcome, Position, Rules, deal, shortest_win};

fn assert_same(outcome: Outcome, truth: Truth) {
    assert_eq!(
        (
            outcome.moves_to_win,
            outcome.best_score,
            outcome.moves_to_best
        ),
        (truth.moves_to_win, truth.best_score, truth.moves_to_best)
    );
    assert!((outcome.chance - truth.chance).abs() <= 1e-12 * truth.chance);
}

fn replayed_length(mut position: Position) -> Option<u8> {
    let line = shortest_win(&position)?;
    for &play in &line {
        assert!(allows(&position, (play.source, play.target, play.count)));
        position = position.after(play).unwrap();
    }
    assert!(position.is_won());
    Some(line.len() as u8)
}

#[test]
fn all_three_searches_agree_with_plain_search() {
    for rules in Rules::ALL {
        let (mut dice, mut judge, mut verdicts) = (Dice::new(3), Judge::default(), [0; 2]);
        for start in deals(rules, 20) {
            let mut plain = Plain::new(rules);
            for position in random_game(start, &mut dice) {
                let (truth, mut analysis) = (plain.truth(&position), Analysis::new(&position));
                verdicts[usize::from(truth.moves_to_win.is_some())] += 1;
                assert_eq!(judge.is_winnable(&position), truth.moves_to_win.is_some());
                assert_eq!(replayed_length(position), truth.moves_to_win);
                assert_same(analysis.outcome(), truth);
                for (play, outcome) in analysis.options() {
                    let after = position.after(play).unwrap();
                    assert_same(outcome, plain.truth(&after));
                }
            }
        }
        assert!(
            verdicts.iter().all(|&count| count > 100),
            "{rules:?} {verdicts:?}"
        );
    }
}

/// The analysis is checked above and is far quicker than plain search, so this can go much wider.
#[test]
fn the_cut_searches_agree_with_the_whole_graph() {
    for rules in Rules::ALL {
        let mut judge = Judge::default();
        for position in deals(rules, 400) {
            let length = Analysis::new(&position).outcome().moves_to_win;
            assert_eq!(judge.is_winnable(&position), length.is_some());
            assert_eq!(replayed_length(position), length);
        }
    }
}

#[test]
fn every_conceivable_move_is_played_exactly_when_legal() {
    let (mut dice, mut runs) = (Dice::new(5), 0);
    for start in Rules::ALL.into_iter().flat_map(|rules| deals(rules, 10)) {
        for position in random_game(start, &mut dice) {
            for source in 0..8 {
                for target in (0..8).map(Some).chain([None]) {
                    for count in 0..8 {
                        let is_legal = allows(&position, (source, target, count));
                        assert_eq!(position.check(source, target, count).is_ok(), is_legal);
                        runs += u32::from(is_legal && count > 1);
                    }
                }
            }
        }
    }
    assert!(runs > 0);
}

#[test]
fn known_deals_have_their_shortest_wins() {
    let known = [
        (0, 137_129_478, 73),
        (1, 1_817_018, 74),
        (3, 835, 54),
        (4, 966, 46),
        (4, 21_884, 55),
        (4, 38_819, 53),
    ];
    for (rules, number, length) in known {
        assert_eq!(
            replayed_length(deal(number, Rules::ALL[rules]).unwrap()),
            Some(length)
        );
    }
}

#[test]
fn a_graph_that_follows_swaps_equals_a_new_one() {
    let mut dice = Dice::new(9);
    for rules in Rules::ALL {
        let mut position = deal(1, rules).unwrap();
        let mut graph = Graph::new(&position);
        for _ in 0..2_000 {
            let columns =
                position.swap(dice.below(rules.deck.size()), dice.below(rules.deck.size()));
            graph.read_columns(&position, columns);
            assert_eq!(graph, Graph::new(&position));
        }
    }
}

#[test]
fn a_chance_on_a_border_has_the_easier_level() {
    for (border, levels) in [0.1, 0.01, 0.001].into_iter().zip(Level::ALL.windows(2)) {
        assert_eq!(Level::of_chance(border), levels[0]);
        assert_eq!(Level::of_chance(border * (1.0 - 1e-12)), levels[0]);
        assert_eq!(Level::of_chance(border * (1.0 - 1e-8)), levels[1]);
    }
}

/// The Python tests pin more seeds. This one runs wherever the crate is cross-compiled.
#[test]
fn a_seed_gives_its_deal_on_every_platform() {
    let position = DealGenerator::new(Rules::default(), 7, 0)
        .attempt(None)
        .unwrap();
    let names: Vec<String> = position.column(0).iter().map(ToString::to_string).collect();
    assert_eq!(names.join(" "), "QS JS 9C 4H 2C 4S AH");
}

#[test]
fn the_best_line_gets_the_best_score_in_the_fewest_moves() {
    for rules in Rules::ALL {
        let (mut dice, mut with_builds) = (Dice::new(5), 0);
        let shuffled = (1..200).map(|number| deal(number, rules).unwrap());
        for start in deals(rules, 12).chain(shuffled) {
            let mut plain = Plain::new(rules);
            for first in random_game(start, &mut dice).step_by(3) {
                let (truth, line) = (plain.truth(&first), Analysis::new(&first).best_line());
                let last = line.iter().fold(first, |position, &play| {
                    assert!(allows(&position, (play.source, play.target, play.count)));
                    position.after(play).unwrap()
                });
                let reached = (last.home().len() as u8, line.len() as u8);
                assert_eq!(reached, (truth.best_score, truth.moves_to_best), "{first}");
                with_builds +=
                    usize::from(!last.is_won() && line.iter().any(|it| it.target.is_some()));
            }
        }
        assert!(with_builds > 50, "{rules:?}");
    }
}
