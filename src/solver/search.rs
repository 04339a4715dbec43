//! The search for a verdict, and for a shortest win.
//!
//! # Why it is exact
//!
//! 1. A node fixes the position up to the order of the columns (see [`crate::solver::graph`]), and that
//!    order changes no result. The tables' key is the whole node, so two are never confused.
//! 2. From each node every build is tried, except as [`crate::solver::cuts`] allows. Each cut keeps some
//!    win if there is one, and those used for the shortest win keep a shortest.
//! 3. The graph has no cycles, so a node that is met again has been searched to its end. It is
//!    searched anew only if it was reached more cheaply.
//! 4. Every card goes home exactly once, so the win with the fewest builds is the shortest. A line
//!    is given up only once it has as many as a win already found.
//!
//! A node is a number of cards left in each column, so there are at most 8^4 * 7^4 of them, and the
//! recursion is at most 52 deep. There is no limit to hit and no "unknown".

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::solver::cuts::{
    Tried, forced_builds, hopeful_builds, optimistic_play, safe_builds, traps,
};
use crate::solver::graph::{Graph, Node};
use crate::solver::play_out::play_out;
use crate::table::card::{Card, CardSet};
use crate::table::moves::Move;
use crate::table::position::Position;

/// What a lost node costs in builds. It absorbs any saturating sum.
const LOST: u8 = u8::MAX;
/// Most deals have fewer nodes than this, so their table never has to grow.
pub(crate) const TABLE_ROOM: usize = 448;

/// Gives verdicts alone, and reuses its memory from one to the next.
#[derive(Default)]
pub struct Judge {
    tried: FxHashSet<CardSet>,
    /// The builds that the last win chose. They are tried first: a similar deal often wins alike.
    favourites: CardSet,
}

impl Judge {
    pub fn is_winnable(&mut self, position: &Position) -> bool {
        self.has_win(&Graph::new(position))
    }

    pub(crate) fn has_win(&mut self, graph: &Graph) -> bool {
        optimistic_play(graph, graph.root, traps(graph)).is_won() && self.finds_win(graph)
    }

    /// The search alone, for a deal that has passed optimistic play already.
    pub(crate) fn finds_win(&mut self, graph: &Graph) -> bool {
        self.tried.clear();
        let win = self.any_win(graph, graph.root);
        self.favourites = win.unwrap_or(self.favourites);
        win.is_some()
    }

    /// The builds that some win chooses.
    fn any_win(&mut self, graph: &Graph, node: Node) -> Option<CardSet> {
        let node = graph.lift_all(node, |node| node.homeward() | safe_builds(node));
        let mut builds = hopeful_builds(graph, node);
        if builds.is_empty() {
            return node.is_won().then_some(CardSet::EMPTY);
        }
        // A node that is met again was lost, because a win ends the search.
        if !self.tried.insert(node.gone) {
            return None;
        }
        // Of a suit the highest first, which lets the lower ones follow it safely.
        while let Some(top) = (builds & self.favourites)
            .unless_empty()
            .unwrap_or(builds)
            .highest()
        {
            if let Some(rest) = self.any_win(graph, graph.build(node, top)) {
                return Some(rest | CardSet::of(top));
            }
            builds = builds - CardSet::of(top);
        }
        None
    }
}

/// A shortest win, moves home included, or `None` if the position is lost.
pub fn shortest_win(position: &Position) -> Option<Vec<Move>> {
    shortest_win_in(position, &Graph::new(position))
}

pub(super) fn shortest_win_in(position: &Position, graph: &Graph) -> Option<Vec<Move>> {
    if !optimistic_play(graph, graph.root, traps(graph)).is_won() {
        return None;
    }
    let mut search = Cheapest {
        graph,
        reached: FxHashMap::with_capacity_and_hasher(TABLE_ROOM / 4, FxBuildHasher),
        line: [Card::default(); 52],
        best: (LOST, [Card::default(); 52]),
    };
    search.explore(graph.root, 0, 0, Tried::NONE);
    let (cost, mut choices) = (search.best.0, search.best.1.into_iter());
    let choose = |node| {
        forced_builds(graph, node)
            .first()
            .or_else(|| choices.next())
    };
    (cost != LOST).then(|| play_out(position, graph, choose))
}

/// Every win builds each of the [`traps`] once, on its own. So only the other builds cost.
struct Cheapest<'a> {
    graph: &'a Graph,
    /// The least cost at which each node has been searched.
    reached: FxHashMap<CardSet, u8>,
    /// The builds chosen on the way to the present node.
    line: [Card; 52],
    /// The cost and the line of the cheapest win so far.
    best: (u8, [Card; 52]),
}

impl Cheapest<'_> {
    fn explore(&mut self, start: Node, depth: usize, mut cost: u8, mut tried: Tried) {
        let graph = self.graph;
        let node = graph.lift_all(start, |node| node.homeward() | forced_builds(graph, node));
        cost += ((node.gone - start.gone) & graph.misplaced & graph.carriers).count() as u8;
        let builds = hopeful_builds(graph, node) - tried.needless(node);
        if builds.is_empty() || cost >= self.best.0 {
            if node.is_won() && cost < self.best.0 {
                self.best = (cost, self.line);
            }
            return;
        }
        let reached = self.reached.entry(node.gone).or_insert(LOST);
        if *reached <= cost {
            return;
        }
        *reached = cost;
        for (builds, cost) in [
            (builds & traps(graph), cost),
            (builds - traps(graph), cost + 1),
        ] {
            for top in builds {
                if cost < self.best.0 {
                    self.line[depth] = top;
                    self.explore(graph.build(node, top), depth + 1, cost, tried);
                    tried = tried.and(graph, node, top);
                }
            }
        }
    }
}
