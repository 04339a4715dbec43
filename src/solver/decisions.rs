//! Counts *decisions*: the moments at which the careful player's two tips are not enough.
//!
//! A card *tempts* in a winnable position if the careful player might move it, and that move loses.
//! A position is a decision if some card tempts there that did not tempt just before. Only
//! positions in which no card can go home count.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::solver::careful::careful_builds;
use crate::solver::cuts::{hopeful_builds, optimistic_play, safe_builds, traps};
use crate::solver::graph::{Graph, Node};
use crate::solver::search::TABLE_ROOM;
use crate::table::card::CardSet;
use crate::table::position::Position;

/// The fewest decisions on any winning line, or `None` if the position is lost.
pub fn decisions(position: &Position) -> Option<u8> {
    DecisionCounter::default().count(&Graph::new(position))
}

/// The cards that tempt. `None` if the position is lost, or if a card can go home.
pub(crate) fn tempting_cards(position: &Position) -> Option<CardSet> {
    let (graph, mut counter) = (Graph::new(position), DecisionCounter::default());
    let counts = graph.root.homeward().is_empty() && counter.is_winnable(&graph, graph.root);
    counts.then(|| counter.choices(&graph, graph.root).1)
}

/// It reuses its memory from one count to the next.
#[derive(Default)]
pub(crate) struct DecisionCounter {
    verdicts: FxHashMap<CardSet, bool>,
    /// The nodes whose winning builds have been followed.
    followed: FxHashSet<CardSet>,
    /// The nodes reached with the present count of decisions, and those that need one more. Each
    /// has the cards that tempted just before it.
    reached: Vec<(Node, CardSet)>,
    put_off: Vec<(Node, CardSet)>,
}

impl DecisionCounter {
    /// Follows every winning line as far as it goes with no decision, then with one, and so on.
    ///
    /// So each node is first followed at its least count, and the first win has the fewest.
    pub fn count(&mut self, graph: &Graph) -> Option<u8> {
        if !optimistic_play(graph, graph.root, traps(graph)).is_won() {
            return None;
        }
        self.verdicts.clear();
        self.verdicts.reserve(TABLE_ROOM / 4);
        if !self.is_winnable(graph, graph.root) {
            return None;
        }
        self.followed.clear();
        self.followed.reserve(TABLE_ROOM / 4);
        self.put_off.clear();
        self.reached.clear();
        self.reached.push((graph.root, CardSet::EMPTY));
        for count in 0.. {
            while let Some((node, before)) = self.reached.pop() {
                let node = graph.settle(node);
                if node.is_won() {
                    return Some(count);
                }
                if self.followed.contains(&node.gone) {
                    continue;
                }
                let (wins, tempting) = self.choices(graph, node);
                if (tempting - before).is_empty() {
                    self.followed.insert(node.gone);
                    self.reached
                        .extend(wins.map(|top| (graph.build(node, top), tempting)));
                } else {
                    self.put_off.push((node, tempting));
                }
            }
            std::mem::swap(&mut self.reached, &mut self.put_off);
        }
        unreachable!("a winnable position has a winning line")
    }

    /// The builds that win, and the cards that tempt. The node is settled and winnable.
    fn choices(&mut self, graph: &Graph, node: Node) -> (CardSet, CardSet) {
        let builds = graph.builds(node);
        if builds.len() < 2 {
            return (builds, CardSet::EMPTY);
        }
        let (hopeful, safe) = (hopeful_builds(graph, node), safe_builds(node));
        let risky = (hopeful - safe).filter(|&top| self.is_winnable(graph, graph.build(node, top)));
        let wins = safe | risky.collect();
        if wins == builds {
            return (wins, CardSet::EMPTY);
        }
        let tempting = careful_builds(graph, node) - wins;
        (wins, tempting.map(|top| graph.leader(top)).collect())
    }

    /// As [`crate::Judge`] decides it, but wins are remembered too.
    fn is_winnable(&mut self, graph: &Graph, node: Node) -> bool {
        let node = graph.lift_all(node, |node| node.homeward() | safe_builds(node));
        let mut builds = hopeful_builds(graph, node);
        if builds.is_empty() {
            return node.is_won();
        }
        if let Some(&verdict) = self.verdicts.get(&node.gone) {
            return verdict;
        }
        let mut verdict = false;
        while !verdict && let Some(top) = builds.highest() {
            verdict = self.is_winnable(graph, graph.build(node, top));
            builds = builds - CardSet::of(top);
        }
        self.verdicts.insert(node.gone, verdict);
        verdict
    }
}
