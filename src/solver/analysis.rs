//! Length, chance and best score from one pass over the whole graph.
//!
//! It is exact for the reasons in [`crate::solver::search`]. A chance counts bad moves too, and a best
//! score lost lines, so the only cut here is that cards go home at once.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::solver::graph::{Graph, Node};
use crate::solver::level::Level;
use crate::solver::play_out::play_out;
use crate::solver::search::{TABLE_ROOM, shortest_win_in};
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
    /// The fewest moves that do.
    pub moves_to_best: u8,
}

impl Outcome {
    /// `None` if lost.
    pub fn level(&self) -> Option<Level> {
        self.moves_to_win.map(|_| Level::of_chance(self.chance))
    }

    /// Those of `moves_to_best` that do not go home, where `home` cards are there already.
    pub fn builds_to_best(&self, home: u8) -> u8 {
        self.moves_to_best - (self.best_score - home)
    }
}

#[derive(Clone, Copy)]
struct Value {
    chance: f64,
    /// The fewest builds that reach the best score.
    builds: u8,
    best_score: u8,
}

impl Value {
    fn of_stopping(node: Node) -> Value {
        Value {
            chance: 0.0,
            builds: 0,
            best_score: node.home().len() as u8,
        }
    }

    /// `home` is the cards that have been sent there already.
    fn outcome(self, home: CardSet, rules: Rules) -> Outcome {
        let moves_to_best = self.builds + (self.best_score - home.len() as u8);
        let is_won = usize::from(self.best_score) == rules.deck.size();
        Outcome {
            moves_to_win: is_won.then_some(moves_to_best),
            chance: self.chance,
            best_score: self.best_score,
            moves_to_best,
        }
    }

    /// Higher is better.
    fn rank(self) -> (u8, Reverse<u8>) {
        (self.best_score, Reverse(self.builds))
    }
}

/// One search, shared by a position and those that follow from it.
pub struct Analysis<'a> {
    position: &'a Position,
    search: Search,
}

struct Search {
    graph: Graph,
    /// The values of the nodes with a choice of builds. Other nodes lead straight to one of those,
    /// or to an end.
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
        Some(
            search
                .value(search.graph.root)
                .outcome(CardSet::EMPTY, rules),
        )
    }
}

impl Analysis<'_> {
    pub fn new(position: &Position) -> Analysis<'_> {
        let search = Search::new(Graph::new(position));
        Analysis { position, search }
    }

    pub fn outcome(&mut self) -> Outcome {
        let (root, position) = (self.search.graph.root, self.position);
        self.search
            .value(root)
            .outcome(position.home(), position.rules())
    }

    /// The fewest moves that get the best score. Of a winnable position, its [`crate::shortest_win`].
    pub fn best_line(&mut self) -> Vec<Move> {
        if let Some(win) = shortest_win_in(self.position, &self.search.graph) {
            return win;
        }
        let (graph, search) = (&self.search.graph.clone(), &mut self.search);
        play_out(self.position, graph, |node| {
            let here = search.value(node);
            let rest = Value {
                builds: here.builds.checked_sub(1)?,
                ..here
            };
            let mut builds = graph.builds(node);
            builds.find(|&top| search.value(graph.build(node, top)).rank() == rest.rank())
        })
    }

    pub(super) fn parts(&self) -> (&Position, &Graph) {
        (self.position, &self.search.graph)
    }

    /// Every legal move, with the outcome after it.
    pub fn options(&mut self) -> Vec<(Move, Outcome)> {
        let (home, rules, search) = (
            self.position.home(),
            self.position.rules(),
            &mut self.search,
        );
        // Cards go home at once, so every move home leaves the value as it is.
        let mut here = None;
        let after = |play: Move| {
            let (root, top) = (search.graph.root, Card(play.card.0 + 1 - play.count));
            let outcome = match play.target {
                None => (here.get_or_insert_with(|| search.value(root)))
                    .outcome(home | CardSet::of(top), rules),
                Some(_) => (search.value(search.graph.build(root, top))).outcome(home, rules),
            };
            (play, outcome)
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

    /// Follows the builds while there is no choice among them.
    fn value(&mut self, mut node: Node) -> Value {
        // The builds made in all, and those made when a card last went home.
        let (mut made, mut needed, mut home) = (0, 0, CardSet::EMPTY);
        let mut value = loop {
            node = self.graph.settle(node);
            if node.home() != home {
                (needed, home) = (made, node.home());
            }
            let builds = self.graph.builds(node);
            match builds.first() {
                Some(top) if builds == CardSet::of(top) => node = self.graph.build(node, top),
                Some(_) => break self.fork_value(node, builds),
                None => {
                    break Value {
                        chance: f64::from(node.is_won()),
                        ..Value::of_stopping(node)
                    };
                }
            }
            made += 1;
        };
        // With no builds of its own, the rest of the line sends no more cards home.
        value.builds += if value.builds == 0 { needed } else { made };
        value
    }

    fn fork_value(&mut self, node: Node, builds: CardSet) -> Value {
        if let Some(&value) = self.values.get(&node.gone) {
            return value;
        }
        let (mut value, mut tried) = (Value::of_stopping(node), 0u8);
        for top in builds {
            let mut next = self.value(self.graph.build(node, top));
            next.builds += 1;
            if next.rank() > value.rank() {
                (value.builds, value.best_score) = (next.builds, next.best_score);
            }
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
