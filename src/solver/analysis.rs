//! Length, chance and best score from one pass over the whole graph.
//!
//! It is exact for the reasons in [`crate::solver::search`]. A chance counts bad moves too, and a best
//! score lost lines, so the only cut here is that cards go home at once.

use rustc_hash::FxHashMap;

use crate::solver::graph::{Graph, Node};
use crate::solver::level::Level;
use crate::solver::search::{LOST, TABLE_ROOM};
use crate::table::card::{Card, CardSet};
use crate::table::moves::Move;
use crate::table::position::Position;
use crate::table::rules::Rules;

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
    search: Search,
}

struct Search {
    graph: Graph,
    /// Of the nodes with a choice of builds. Any other leads straight to one, or to an end.
    values: FxHashMap<CardSet, Value>,
    /// How many such nodes have been searched.
    forks: usize,
}

/// Most shuffled deals have fewer forks than this, and searching some twice is quicker than a table.
const FORKS_WITHOUT_TABLE: usize = 8;

impl Outcome {
    /// The same as [`Analysis::outcome`] of [`Position::from_row`], without making the position.
    pub fn of_row(row: &[u8], rules: Rules) -> Option<Outcome> {
        let mut search = Search::new(Graph::of_row(row, rules)?);
        Some(search.outcome(search.graph.root, rules.deck.cards()))
    }
}

impl Analysis<'_> {
    pub fn new(position: &Position) -> Analysis<'_> {
        let search = Search::new(Graph::new(position));
        Analysis { position, search }
    }

    pub fn outcome(&mut self) -> Outcome {
        self.search.outcome(self.search.graph.root, self.to_send())
    }

    fn to_send(&self) -> CardSet {
        self.position.rules().deck.cards() - self.position.home()
    }

    /// Every legal move, with the outcome after it.
    pub fn options(&mut self) -> Vec<(Move, Outcome)> {
        let (to_send, search) = (self.to_send(), &mut self.search);
        let after = |play: Move| {
            let (graph, top) = (&search.graph, Card(play.card.0 + 1 - play.count));
            let (node, to_send) = match play.target {
                None => (graph.lift(graph.root, top), to_send - CardSet::of(top)),
                Some(_) => (graph.build(graph.root, top), to_send),
            };
            (play, search.outcome(node, to_send))
        };
        self.position.legal_moves().into_iter().map(after).collect()
    }
}

impl Search {
    fn new(graph: Graph) -> Search {
        Search {
            graph,
            values: FxHashMap::default(),
            forks: 0,
        }
    }

    fn outcome(&mut self, node: Node, to_send: CardSet) -> Outcome {
        let value = self.value(node);
        Outcome {
            moves_to_win: (value.builds != LOST).then(|| value.builds + to_send.len() as u8),
            chance: value.chance,
            best_score: value.best_score,
        }
    }

    fn value(&mut self, mut node: Node) -> Value {
        let mut forced = 0;
        let mut value = loop {
            node = self.graph.settle(node);
            let builds = self.graph.builds(node);
            match builds.first() {
                Some(top) if builds == CardSet::of(top) => node = self.graph.build(node, top),
                Some(_) => break self.fork_value(node, builds),
                None => {
                    let (chance, builds) = if node.is_won() { (1.0, 0) } else { (0.0, LOST) };
                    let best_score = node.home().len() as u8;
                    break Value {
                        chance,
                        builds,
                        best_score,
                    };
                }
            }
            forced += 1;
        };
        value.builds = value.builds.saturating_add(forced);
        value
    }

    fn fork_value(&mut self, node: Node, builds: CardSet) -> Value {
        if let Some(&value) = self.values.get(&node.gone) {
            return value;
        }
        let mut value = Value {
            chance: 0.0,
            builds: LOST,
            best_score: 0,
        };
        let mut tried = 0u8;
        for top in builds {
            let next = self.value(self.graph.build(node, top));
            value.builds = value.builds.min(next.builds.saturating_add(1));
            value.best_score = value.best_score.max(next.best_score);
            value.chance += next.chance;
            tried += 1;
        }
        value.chance /= f64::from(tried);
        self.forks += 1;
        if self.forks > FORKS_WITHOUT_TABLE {
            if self.values.is_empty() {
                self.values.reserve(TABLE_ROOM / 2);
            }
            self.values.insert(node.gone, value);
        }
        value
    }
}
