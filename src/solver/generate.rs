//! Winnable deals, as a fair shuffle would give them.
//!
//! A deal is the end of a random walk: swap two cards, and keep the swap if the deal can still be
//! won. A swap is as likely as its undoing, so the walk tends to the uniform distribution on the
//! winnable deals that it can reach.
//!
//! A seed must give the same deal for ever. That freezes all of this file: the generator and its
//! key, the start, the way that swaps are drawn, and the number of steps.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::solver::analysis::Analysis;
use crate::solver::graph::Graph;
use crate::solver::level::Level;
use crate::solver::search::Judge;
use crate::table::position::Position;
use crate::table::rules::Rules;

/// Enough for every rule set to forget the start; `examples/mixing.rs` measures that.
const STEPS: u32 = 3_000;

/// Makes the deal of one seed and index, by independent walks.
pub struct DealGenerator {
    rules: Rules,
    random: ChaCha8Rng,
    judge: Judge,
}

impl DealGenerator {
    pub fn new(rules: Rules, seed: u64, index: u64) -> DealGenerator {
        DealGenerator::of_family(0, rules, seed, index)
    }

    /// The deals of one seed in different families are unrelated. Puzzles take those from 1.
    pub(super) fn of_family(family: u8, rules: Rules, seed: u64, index: u64) -> DealGenerator {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&index.to_le_bytes());
        key[16] = rules.index();
        key[17] = family;
        DealGenerator {
            rules,
            random: ChaCha8Rng::from_seed(key),
            judge: Judge::default(),
        }
    }

    /// Walks until a deal is of the level asked for.
    pub fn deal(&mut self, level: Option<Level>) -> Position {
        loop {
            if let Some(position) = self.attempt(level) {
                return position;
            }
        }
    }

    /// The next walk's deal, if it is of the level asked for.
    ///
    /// After a miss the next walk starts afresh. Walking on until the level is met would favour
    /// the deals at the level's edge.
    pub fn attempt(&mut self, level: Option<Level>) -> Option<Position> {
        let position = self.walk(STEPS);
        (level.is_none() || level == Analysis::new(&position).outcome().level()).then_some(position)
    }

    /// Walks from the ordered deck, dealt kings first, which wins under every rule set.
    pub fn walk(&mut self, steps: u32) -> Position {
        let size = self.rules.deck.size();
        let ordered: Vec<u8> = (0..size as u8).rev().collect();
        let mut position = Position::dealt(&ordered, self.rules);
        let mut graph = Graph::new(&position);
        for _ in 0..steps {
            self.try_swap(&mut position, &mut graph, |_| true);
        }
        position
    }

    /// Swaps two cards at random, and keeps that if the deal can still be won and `is_good` agrees.
    pub(super) fn try_swap(
        &mut self,
        position: &mut Position,
        graph: &mut Graph,
        is_good: impl FnOnce(&Graph) -> bool,
    ) {
        let size = self.rules.deck.size();
        let (a, b) = (self.below(size), self.below(size));
        let (columns, mut swapped) = (position.swap(a, b), graph.clone());
        swapped.read_columns(position, columns);
        if self.judge.has_win(&swapped) && is_good(&swapped) {
            *graph = swapped;
        } else {
            position.swap(a, b);
        }
    }

    /// The choice is uneven by about 1e-8. That does no harm: with any fixed odds for the swaps,
    /// the walk still tends to the uniform distribution.
    fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.random.next_u32()) * limit as u64) >> 32) as usize
    }
}
