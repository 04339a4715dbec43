//! Positions worth testing on. Shuffled deals are not: nearly all are lost at once.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::{COLUMNS, Card, DealGenerator, Position, Rules};

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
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

/// Any position at all, whether play can reach it or not.
pub fn scattered(rules: Rules, dice: &mut Dice) -> Position {
    let most = dice.pick(&[0, 1, 3, rules.deck.top_rank()]);
    let home = [0; 4].map(|_| dice.below(usize::from(most) + 1) as u8);
    let (mut columns, used): ([Vec<Card>; COLUMNS], _) =
        (Default::default(), 1 + dice.below(COLUMNS));
    for card in rules
        .deck
        .cards()
        .filter(|it| it.rank() > home[usize::from(it.suit())])
    {
        let column = &mut columns[dice.below(used)];
        column.insert(dice.below(column.len() + 1), card);
    }
    match dice.below(2) {
        // Columns that never grow longer are those that could be taken for rows.
        0 => columns.sort_by_key(|it| std::cmp::Reverse(it.len())),
        _ => columns.rotate_left(dice.below(COLUMNS)),
    }
    Position::with_foundations(&columns, home, rules).unwrap()
}
