//! Each cut's own claim, checked at every node of many games.

use std::collections::BTreeMap;

use super::plain::{Plain, Truth};
use super::samples::{Dice, deals};
use crate::solver::cuts::{
    Tried, forced_builds, hopeful_builds, optimistic_play, safe_builds, traps,
};
use crate::solver::graph::{Graph, Node};
use crate::{Card, CardSet, Move, Position, Rules};

/// The top card of the node that a real move starts from, if the node has one.
fn top_of(graph: &Graph, node: Node, play: Move) -> Option<Card> {
    node.tops
        .into_iter()
        .find(|&top| top == play.card || (play.count > 1 && graph.leader(top) == play.card))
}

fn after(position: &Position, play: Move) -> Position {
    position.after(play).unwrap()
}

fn is_on_a_shortest_win(before: Truth, after: Truth) -> bool {
    before.moves_to_win == after.moves_to_win.map(|moves| moves + 1)
}

#[test]
fn every_cut_keeps_its_promise() {
    for rules in Rules::ALL {
        let (mut dice, mut uses) = (Dice::new(7), BTreeMap::new());
        let mut check = |cut: &'static str, holds: bool, position: &Position| {
            assert!(holds, "{cut} fails in {position:?}");
            *uses.entry(cut).or_insert(0) += 1;
        };
        for mut position in deals(rules, 20) {
            let (graph, mut plain) = (Graph::new(&position), Plain::new(rules));
            let (mut node, mut tried) = (graph.root, Tried::NONE);
            // For each tried build, the length of the shortest whole game that made it then.
            let mut lengths = [u8::MAX; 64];
            for played in 0.. {
                let (truth, moves) = (plain.truth(&position), position.legal_moves());
                for (cut, traps) in [
                    ("optimistic play", CardSet::EMPTY),
                    ("optimistic play with traps", traps(&graph)),
                ] {
                    if !optimistic_play(&graph, node, traps).is_won() {
                        check(cut, truth.moves_to_win.is_none(), &position);
                    }
                }
                if let Some(&play) = moves.iter().find(|play| play.target.is_none()) {
                    let next = plain.truth(&after(&position, play));
                    let holds =
                        is_on_a_shortest_win(truth, next) && truth.best_score == next.best_score;
                    check("home at once", holds, &position);
                    (node, position) = (graph.settle(node), after(&position, play));
                    continue;
                }
                let tops: Vec<Card> = moves
                    .iter()
                    .map(|&play| top_of(&graph, node, play).unwrap())
                    .collect();
                assert_eq!(graph.builds(node), tops.iter().copied().collect());
                for (&play, &top) in moves.iter().zip(&tops) {
                    let next = plain.truth(&after(&position, play));
                    if safe_builds(node).contains(top) {
                        check(
                            "safe build",
                            truth.moves_to_win.is_some() == next.moves_to_win.is_some(),
                            &position,
                        );
                    }
                    if forced_builds(&graph, node).contains(top) {
                        check("forced build", is_on_a_shortest_win(truth, next), &position);
                    }
                    let length = next.moves_to_win.map_or(u8::MAX, |left| played + left);
                    if tried.needless(node).contains(top) {
                        check("tried build", lengths[top.slot()] <= length, &position);
                    } else {
                        (tried, lengths[top.slot()]) = (tried.and(&graph, node, top), length);
                    }
                    if !hopeful_builds(&graph, node).contains(top) {
                        check("trap", next.moves_to_win.is_none(), &position);
                    }
                }
                if moves.is_empty() {
                    break;
                }
                let pick = dice.below(moves.len());
                (node, position) = (graph.build(node, tops[pick]), after(&position, moves[pick]));
            }
        }
        assert!(
            uses.len() == 7 && uses.values().all(|&count| count >= 10),
            "{rules:?} {uses:?}"
        );
    }
}
