//! The chance of the *careful player*, who knows two tips and looks no further ahead.
//!
//! This player sends home whatever can go. Otherwise they bury nothing if they can help it, move the
//! higher of two cards in sequence first, and pick at random from the moves that are left.

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::solver::analysis::Analysis;
use crate::solver::graph::{Graph, Node};
use crate::solver::level::Level;
use crate::solver::search::TABLE_ROOM;
use crate::table::card::{Card, CardSet};
use crate::table::position::Position;

/// It is 0 for a lost position, and may be 0 for a winnable one.
pub fn careful_chance(position: &Position) -> f64 {
    let graph = Graph::new(position);
    let known = &mut FxHashMap::with_capacity_and_hasher(TABLE_ROOM / 4, FxBuildHasher);
    chance(&graph, graph.root, known)
}

/// Whether a game may pick this deal: it can be won, and the careful player finds it as hard as its
/// level promises.
pub fn holds_its_level(deal: &Position) -> bool {
    let (least, most) = match Analysis::new(deal).outcome().level() {
        Some(Level::Easy) => (0.5, 1.0),
        Some(Level::Medium) => (0.0, 0.5),
        Some(Level::Hard) => (0.0, 0.25),
        Some(Level::Expert) => (0.0, 0.1),
        None => return false,
    };
    // The margin keeps a chance that lies exactly on a limit, however the sums were rounded.
    (least * (1.0 - 1e-9)..=most * (1.0 + 1e-9)).contains(&careful_chance(deal))
}

/// `known` has the chances of the nodes with a choice.
fn chance(graph: &Graph, node: Node, known: &mut FxHashMap<CardSet, f64>) -> f64 {
    let node = graph.settle(node);
    let builds = careful_builds(graph, node);
    let Some(first) = builds.first() else {
        return f64::from(node.is_won());
    };
    if builds == CardSet::of(first) {
        return chance(graph, graph.build(node, first), known);
    }
    if let Some(&chance) = known.get(&node.gone) {
        return chance;
    }
    let chances = builds.map(|top| chance(graph, graph.build(node, top), known));
    let mean = chances.sum::<f64>() / f64::from(builds.len());
    known.insert(node.gone, mean);
    mean
}

pub(super) fn careful_builds(graph: &Graph, node: Node) -> CardSet {
    let builds = graph.builds(node);
    if builds.len() < 2 {
        return builds;
    }
    let burying = (builds - graph.riders).filter(|&top| buries(graph, node, top));
    let builds = (builds - burying.collect())
        .unless_empty()
        .unwrap_or(builds);
    // The card of a run's move is its king, and no card is higher than that.
    let cards: CardSet = builds.map(|top| graph.leader(top)).collect();
    builds - (cards.children() - graph.riders)
}

/// Whether the card would land in a column that holds a lower card of its suit.
///
/// It lands on the next higher card that has not gone, or on those that were built there. All
/// between the two are in that pile, so any lower card beneath it is lower than this one too.
fn buries(graph: &Graph, node: Node, top: Card) -> bool {
    let base = (CardSet::above(top) - node.gone).first();
    base.is_some_and(|base| graph.misplaced.contains(base))
}
