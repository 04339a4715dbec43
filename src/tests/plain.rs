//! Plain search: every legal move is tried, moves home too. It shares no rule with the solver.

use rustc_hash::FxHashMap;

use crate::{Card, Position, Rules, Spaces};

/// Source, target or `None` for home, and count.
pub type Step = (u8, Option<u8>, u8);
type Columns = Vec<Vec<Card>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Truth {
    pub moves_to_win: Option<u8>,
    pub best_score: u8,
    pub moves_to_best: u8,
    pub chance: f64,
}

fn lies_well(lower: Card, upper: Card) -> bool {
    lower.suit() == upper.suit() && lower.rank() + 1 == upper.rank()
}

fn is_legal(columns: &Columns, rules: Rules, (source, target, count): Step) -> bool {
    let from = &columns[usize::from(source)];
    let Some(depth) = from.len().checked_sub(count.into()).filter(|_| count > 0) else {
        return false;
    };
    let card = from[depth];
    match target.map(|target| columns[usize::from(target)].last()) {
        None => {
            count == 1
                && !columns
                    .iter()
                    .flatten()
                    .any(|&other| lies_well(other, card))
        }
        Some(Some(&exposed)) => count == 1 && lies_well(card, exposed),
        Some(None) => {
            let fits = match rules.spaces {
                Spaces::King => count == 1,
                Spaces::KingRun => from[depth..]
                    .windows(2)
                    .all(|pair| lies_well(pair[1], pair[0])),
                Spaces::None => false,
            };
            fits && depth > 0 && card.rank() == rules.deck.top_rank()
        }
    }
}

pub fn allows(position: &Position, step: Step) -> bool {
    is_legal(&columns(position), position.rules(), step)
}

fn columns(position: &Position) -> Columns {
    position.columns().map(<[Card]>::to_vec).into()
}

pub struct Plain {
    rules: Rules,
    known: FxHashMap<Columns, Truth>,
}

impl Plain {
    pub fn new(rules: Rules) -> Plain {
        Plain {
            rules,
            known: FxHashMap::default(),
        }
    }

    pub fn truth(&mut self, position: &Position) -> Truth {
        self.search(columns(position))
    }

    /// Every legal move, with all empty columns as one target.
    fn steps(&self, columns: &Columns) -> Vec<Step> {
        let space = columns.iter().position(Vec::is_empty);
        let mut steps = Vec::new();
        for (source, from) in (0..).zip(columns) {
            let taken = (0..8).filter(|&target| !columns[usize::from(target)].is_empty());
            steps.extend(
                taken
                    .map(Some)
                    .chain([None])
                    .map(|target| (source, target, 1)),
            );
            if let Some(space) = space {
                steps
                    .extend((1..=from.len() as u8).map(|count| (source, Some(space as u8), count)));
            }
        }
        steps.retain(|&step| is_legal(columns, self.rules, step));
        steps
    }

    fn search(&mut self, mut columns: Columns) -> Truth {
        columns.sort_by_key(|column| column.first().map(|card| card.index()));
        if let Some(&truth) = self.known.get(&columns) {
            return truth;
        }
        let left = columns.iter().flatten().count();
        let mut truth = Truth {
            moves_to_win: (left == 0).then_some(0),
            best_score: (self.rules.deck.size() - left) as u8,
            moves_to_best: 0,
            chance: f64::from(left == 0),
        };
        let steps = self.steps(&columns);
        let homeward = steps.iter().position(|step| step.1.is_none());
        for (index, &(source, target, count)) in steps.iter().enumerate() {
            let mut after = columns.clone();
            let from = &mut after[usize::from(source)];
            let moving = from.split_off(from.len() - usize::from(count));
            if let Some(target) = target {
                after[usize::from(target)].extend(moving);
            }
            let next = self.search(after);
            let longer = next.moves_to_win.map(|moves| moves + 1);
            truth.moves_to_win = truth.moves_to_win.into_iter().chain(longer).min();
            if next.best_score > truth.best_score {
                (truth.best_score, truth.moves_to_best) = (next.best_score, next.moves_to_best + 1);
            } else if next.best_score == truth.best_score {
                truth.moves_to_best = truth.moves_to_best.min(next.moves_to_best + 1);
            }
            match homeward {
                None => truth.chance += next.chance / steps.len() as f64,
                Some(first) if first == index => truth.chance = next.chance,
                Some(_) => {}
            }
        }
        self.known.insert(columns, truth);
        truth
    }
}
