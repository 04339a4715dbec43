//! The search for a verdict, and for a shortest win.
//!
//! # Why it is exact
//!
//! 1. A node fixes the position up to the order of the columns (see [`crate::graph`]), and that
//!    order changes no result. The tables' key is the whole node, so two are never confused.
//! 2. From each node every build is tried, except as [`crate::cuts`] allows. Each cut keeps some
//!    win if there is one, and those used for the shortest win keep a shortest.
//! 3. The graph has no cycles, so a node's value is complete when it is stored.
//! 4. Every card goes home exactly once, so the win with the fewest builds is the shortest.
//!
//! A node is a number of cards left in each column, so there are at most 8^4 * 7^4 of them, and the
//! recursion is at most 52 deep. There is no limit to hit and no "unknown".

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::card::{Card, CardSet};
use crate::cuts::{forced_builds, hopeful_builds, optimistic_play, safe_builds, traps};
use crate::graph::{Graph, Node};
use crate::line::play_out;
use crate::moves::Move;
use crate::position::Position;

/// The number of builds that a lost node needs. It absorbs any saturating sum.
pub(crate) const LOST: u8 = u8::MAX;
/// Most deals have fewer nodes than this, so their table never has to grow.
pub(crate) const TABLE_ROOM: usize = 448;

/// Gives verdicts alone, and reuses its memory from one to the next.
#[derive(Default)]
pub struct Judge {
    lost: FxHashSet<CardSet>,
}

impl Judge {
    pub fn is_winnable(&mut self, position: &Position) -> bool {
        self.has_win(&Graph::new(position))
    }

    pub(crate) fn has_win(&mut self, graph: &Graph) -> bool {
        self.lost.clear();
        optimistic_play(graph, graph.root, traps(graph)).is_won() && self.wins(graph, graph.root)
    }

    fn wins(&mut self, graph: &Graph, mut node: Node) -> bool {
        while let Some(card) = (node.homeward() | safe_builds(node)).first() {
            node = graph.lift(node, card);
        }
        if node.is_won() {
            return true;
        }
        if self.lost.contains(&node.gone) {
            return false;
        }
        let wins = hopeful_builds(graph, node).any(|top| self.wins(graph, graph.build(node, top)));
        if !wins {
            self.lost.insert(node.gone);
        }
        wins
    }
}

/// A shortest win, moves home included, or `None` if the position is lost.
pub fn shortest_win(position: &Position) -> Option<Vec<Move>> {
    let graph = &Graph::new(position);
    if !optimistic_play(graph, graph.root, traps(graph)).is_won() {
        return None;
    }
    let mut choices = FxHashMap::with_capacity_and_hasher(TABLE_ROOM, FxBuildHasher);
    let choose = |choices: &Choices, node| {
        forced_builds(graph, node)
            .first()
            .unwrap_or_else(|| choices[&node.gone].1)
    };
    (fewest_builds(graph, graph.root, &mut choices) != LOST)
        .then(|| play_out(position, graph, |node| choose(&choices, node)))
}

/// For each node with a choice to make, the fewest builds that win and the first of them.
type Choices = FxHashMap<CardSet, (u8, Card)>;

fn fewest_builds(graph: &Graph, mut node: Node, choices: &mut Choices) -> u8 {
    let mut forced = 0;
    while let Some(card) = (node.homeward() | forced_builds(graph, node)).first() {
        forced += u8::from(graph.misplaced.contains(card));
        node = graph.lift(node, card);
    }
    if node.is_won() {
        return forced;
    }
    if let Some((builds, _)) = choices.get(&node.gone) {
        return builds.saturating_add(forced);
    }
    let mut best = (LOST, Card::default());
    for top in hopeful_builds(graph, node) {
        let builds = fewest_builds(graph, graph.build(node, top), choices).saturating_add(1);
        if builds < best.0 {
            best = (builds, top);
        }
    }
    choices.insert(node.gone, best);
    best.0.saturating_add(forced)
}
