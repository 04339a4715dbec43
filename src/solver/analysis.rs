//! Length, chance and best score from one pass over the whole graph.
//!
//! It is exact for the reasons in [`crate::solver::search`]. A chance counts bad moves too, and a best
//! score lost lines, so the only cut here is that cards go home at once.

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::solver::graph::{Graph, Node};
use crate::solver::level::Level;
use crate::solver::search::{LOST, TABLE_ROOM};
use crate::table::card::{Card, CardSet};
use crate::table::moves::Move;
use crate::table::position::Position;

/// What can come of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    /// The length of a shortest win, or `None` if there is no win.
    pub moves_to_win: Option<u8>,
    /// How often a player wins who sends home what can go, and otherwise moves at random.
    pub chance: f64,
    /// The most cards that any line gets home.
    pub best_score: u8,
}

impl Outcome {
    /// `None` if lost.
    pub fn level(&self) -> Option<Level> {
        self.moves_to_win.map(|_| Level::of_chance(self.chance))
    }
}

#[derive(Clone, Copy)]
struct Value {
    chance: f64,
    /// The fewest builds that win.
    builds: u8,
    best_score: u8,
}

/// One search, shared by a position and those that follow from it.
pub struct Analysis<'a> {
    position: &'a Position,
    graph: Graph,
    values: FxHashMap<CardSet, Value>,
}

impl Analysis<'_> {
    pub fn new(position: &Position) -> Analysis<'_> {
        let values = FxHashMap::with_capacity_and_hasher(TABLE_ROOM, FxBuildHasher);
        Analysis {
            position,
            graph: Graph::new(position),
            values,
        }
    }

    pub fn outcome(&mut self) -> Outcome {
        self.outcome_at(self.graph.root, self.position.home())
    }

    /// Every legal move, with the outcome after it.
    pub fn options(&mut self) -> Vec<(Move, Outcome)> {
        let (moves, root, home) = (
            self.position.legal_moves(),
            self.graph.root,
            self.position.home(),
        );
        let after = |play: Move| {
            let top = Card(play.card.0 + 1 - play.count);
            let outcome = match play.target {
                None => self.outcome_at(self.graph.lift(root, top), home | CardSet::of(top)),
                Some(_) => self.outcome_at(self.graph.build(root, top), home),
            };
            (play, outcome)
        };
        moves.into_iter().map(after).collect()
    }

    fn outcome_at(&mut self, node: Node, home: CardSet) -> Outcome {
        let Value {
            chance,
            builds,
            best_score,
        } = self.value(node);
        let to_send = (self.position.rules().deck.cards() - home).len() as u8;
        Outcome {
            moves_to_win: (builds != LOST).then(|| builds + to_send),
            chance,
            best_score,
        }
    }

    fn value(&mut self, node: Node) -> Value {
        let node = self.graph.settle(node);
        if let Some(&value) = self.values.get(&node.gone) {
            return value;
        }
        let mut value = Value {
            chance: 0.0,
            builds: LOST,
            best_score: node.home().len() as u8,
        };
        if node.is_won() {
            return Value {
                chance: 1.0,
                builds: 0,
                ..value
            };
        }
        let mut tried = 0u8;
        for top in self.graph.builds(node) {
            let next = self.value(self.graph.build(node, top));
            value.builds = value.builds.min(next.builds.saturating_add(1));
            value.best_score = value.best_score.max(next.best_score);
            value.chance += next.chance;
            tried += 1;
        }
        value.chance /= f64::from(tried.max(1));
        self.values.insert(node.gone, value);
        value
    }
}
