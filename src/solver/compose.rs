//! Puzzles: deals that are composed to need a stated number of decisions.
//!
//! A climb starts from the end of the generator's walk, and goes on swapping two cards. It keeps a
//! swap if the deal can still be won, and its decisions are no further from the number wanted.
//!
//! A name must give the same puzzle for ever. That freezes all of this file, and what a decision is.

use crate::solver::decisions::DecisionCounter;
use crate::solver::generate::DealGenerator;
use crate::solver::graph::Graph;
use crate::table::position::Position;
use crate::table::rules::Rules;

pub const MOST_DECISIONS: u8 = 12;

/// A climb is given up after this many swaps in a row that bring it no nearer. Giving up sooner
/// was measured to be slower, above all with the short deck under `none`.
const PATIENCE: u32 = 50_000;

/// Makes the puzzle of one number of decisions, seed and index.
pub struct Composer {
    wanted: u8,
    generator: DealGenerator,
    counter: DecisionCounter,
}

impl Composer {
    /// # Panics
    /// If more than [`MOST_DECISIONS`] are wanted.
    pub fn new(rules: Rules, decisions: u8, seed: u64, index: u64) -> Composer {
        assert!(decisions <= MOST_DECISIONS);
        Composer {
            wanted: decisions,
            generator: DealGenerator::of_family(decisions + 1, rules, seed, index),
            counter: DecisionCounter::default(),
        }
    }

    pub fn puzzle(&mut self) -> Position {
        loop {
            if let Some(position) = self.climb() {
                return position;
            }
        }
    }

    /// `None` if it stalls. The next one starts from a new walk.
    pub fn climb(&mut self) -> Option<Position> {
        self.climb_within(PATIENCE)
    }

    pub(crate) fn climb_within(&mut self, patience: u32) -> Option<Position> {
        let mut position = self.generator.attempt(None).expect("any level will do");
        let mut graph = Graph::new(&position);
        let mut distance_of = |graph: &Graph| {
            let count = self.counter.count(graph).expect("it can be won");
            count.abs_diff(self.wanted)
        };
        let (mut distance, mut idle) = (distance_of(&graph), 0);
        while distance > 0 && idle < patience {
            idle += 1;
            self.generator
                .try_swap(&mut position, &mut graph, |swapped| {
                    let new = distance_of(swapped);
                    if new < distance {
                        (distance, idle) = (new, 0);
                    }
                    new == distance
                });
        }
        (distance == 0).then_some(position)
    }
}
