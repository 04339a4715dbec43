//! Positions worth testing on. Shuffled deals are not: nearly all are lost at once.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::{DealGenerator, Position, Rules};

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }
}

/// Winnable deals, each followed by two of its one-swap neighbours.
pub fn deals(rules: Rules, winnable: u64) -> impl Iterator<Item = Position> {
    let mut dice = Dice::new(rules.index().into());
    (0..winnable).flat_map(move |index| {
        let mut family = [DealGenerator::new(rules, 1, index).walk(1_000); 3];
        for neighbour in &mut family[1..] {
            neighbour.swap(dice.below(rules.deck.size()), dice.below(rules.deck.size()));
        }
        family
    })
}

/// The positions of one game played at random, the start included.
pub fn random_game(start: Position, dice: &mut Dice) -> impl Iterator<Item = Position> {
    std::iter::successors(Some(start), |position| {
        let moves = position.legal_moves();
        let play = moves.get(dice.below(moves.len().max(1)))?;
        Some(position.after(*play).unwrap())
    })
}
