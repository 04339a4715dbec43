//! Measures how often a fair shuffle can be won, by splitting, for `docs/odds.md`.
//!
//! `cargo run --release --example odds [MILLIONS_OF_ROOTS [SEED]]` prints each rule set's odds. The
//! defaults are 200 and 1, and the short deck takes a tenth as many roots. A hundredth of the roots
//! gives intervals ten times as wide.
//!
//! 1. Start from a *root*, a layout with no card drawn yet. Draw a card only when play needs to see
//!    it, uniformly from those left.
//! 2. Play optimistically, one card a step. A deal that gets stuck is lost.
//! 3. After step t, replace the deal by a random number of copies with mean k(t), each with 1/k(t)
//!    of its weight. A separate pilot run sets k(t) to the inverse of the step's survival rate.
//! 4. A deal that survives every step goes to the exact solver, and counts its weight if it can be
//!    won.
//!
//! The mean over the roots is an unbiased estimate of the share of all shuffles that can be won.
//! The copies of one root are not independent, so the interval comes from the spread of the roots'
//! totals.

use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use wish::{COLUMNS, Card, CardSet, Deck, Judge, Position, Rules, Spaces, Workers};

const PILOT_DEALS: usize = 20_000;
const PILOT_STREAM: u32 = u32::MAX;
const ROOTS_PER_JOB: u32 = 10_000;

struct Dice(ChaCha8Rng);

impl Dice {
    fn new(rules: Rules, seed: u64, stream: u32) -> Dice {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(u64::from(rules.index()) << 32 | u64::from(stream));
        Dice(random)
    }

    /// Its bias of about 1e-8 is far below the interval.
    fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    /// Rounds up or down, to `mean` on average.
    fn round(&mut self, mean: f64) -> u32 {
        (mean + f64::from(self.0.next_u32()) / 2f64.powi(32)) as u32
    }
}

/// A shuffle whose cards are drawn only when they are looked at.
#[derive(Clone)]
struct Shuffle {
    /// Card indices in dealing order, so a card lies on the one [`COLUMNS`] places before it.
    row: [u8; 52],
    stock: [u8; 52],
    stock_size: usize,
}

impl Shuffle {
    const UNDRAWN: u8 = u8::MAX;

    fn new(rules: Rules) -> Shuffle {
        Shuffle {
            row: [Self::UNDRAWN; 52],
            stock: std::array::from_fn(|index| index as u8),
            stock_size: rules.deck.size(),
        }
    }

    fn look_at(&mut self, place: usize, dice: &mut Dice) -> Card {
        if self.row[place] == Self::UNDRAWN {
            let slot = dice.below(self.stock_size);
            self.stock_size -= 1;
            self.row[place] = self.stock[slot];
            self.stock[slot] = self.stock[self.stock_size];
        }
        Card::from_index(self.row[place])
    }
}

/// Play in which an exposed card vanishes if it has ever had a target. In a real win every card
/// leaves its starting place for a target, or with its king, so a deal that gets stuck is lost.
#[derive(Clone)]
struct OptimisticPlay {
    rules: Rules,
    shuffle: Shuffle,
    /// Places whose cards are uncovered, but not yet looked at.
    uncovered: Range<usize>,
    place_of: [u8; 52],
    exposed: CardSet,
    gone: CardSet,
    /// The cards whose foundation, parent or empty column has been open to them.
    with_target: CardSet,
    had_space: bool,
}

impl OptimisticPlay {
    fn new(rules: Rules, shuffle: Shuffle) -> OptimisticPlay {
        OptimisticPlay {
            rules,
            shuffle,
            uncovered: rules.deck.size() - COLUMNS..rules.deck.size(),
            place_of: [0; 52],
            exposed: CardSet::EMPTY,
            gone: CardSet::EMPTY,
            with_target: CardSet::ACES,
            had_space: false,
        }
    }

    /// Lets one card vanish. False if none can.
    fn step(&mut self, dice: &mut Dice) -> bool {
        for place in std::mem::take(&mut self.uncovered) {
            let card = self.shuffle.look_at(place, dice);
            self.place_of[usize::from(card.index())] = place as u8;
            self.exposed |= CardSet::of(card);
            self.with_target |= child(card);
        }
        let free = (self.exposed & self.with_target).first();
        let leaving = free.or_else(|| self.rider(dice));
        leaving.map(|card| self.remove(card)).is_some()
    }

    fn remove(&mut self, card: Card) {
        self.exposed = self.exposed - CardSet::of(card);
        self.gone |= CardSet::of(card);
        let next_home = (CardSet::up_to(13, card.suit()) - self.gone).first();
        self.with_target |= next_home.into_iter().collect();
        if let Some(beneath) = self.place(card).checked_sub(COLUMNS) {
            self.uncovered = beneath..beneath + 1;
        } else if self.rules.spaces != Spaces::None {
            self.had_space = true;
            self.with_target |= self.rules.deck.kings();
        }
    }

    /// Under `king-run` a run dealt on a king leaves with it, though its cards have no target.
    /// Only a look beneath them can tell, and that look uncovers nothing.
    fn rider(&mut self, dice: &mut Dice) -> Option<Card> {
        if self.rules.spaces != Spaces::KingRun || !self.had_space {
            return None;
        }
        let mut candidates = self.exposed;
        candidates.find(|&card| self.ends_kings_run(card, dice))
    }

    fn ends_kings_run(&mut self, mut card: Card, dice: &mut Dice) -> bool {
        let mut place = self.place(card);
        while place >= COLUMNS {
            place -= COLUMNS;
            let beneath = self.shuffle.look_at(place, dice);
            if !child(beneath).contains(card) {
                break;
            }
            card = beneath;
        }
        self.rules.deck.kings().contains(card)
    }

    fn place(&self, card: Card) -> usize {
        self.place_of[usize::from(card.index())].into()
    }
}

/// The next lower card of the suit, if there is one.
fn child(card: Card) -> CardSet {
    CardSet::up_to(card.rank() - 1, card.suit())
        .highest()
        .into_iter()
        .collect()
}

/// For each step, the inverse of the share of deals that survive it.
fn pilot(root: &OptimisticPlay, dice: &mut Dice) -> Vec<f64> {
    let mut deals = vec![root.clone()];
    let next_step = |_| {
        deals = deals.iter().cycle().take(PILOT_DEALS).cloned().collect();
        deals.retain_mut(|deal| deal.step(dice));
        PILOT_DEALS as f64 / deals.len() as f64
    };
    (0..root.rules.deck.size()).map(next_step).collect()
}

/// How many of a deal's descendants can be won. `splits` has the mean copies for each step left.
fn count_wins(
    deal: &mut OptimisticPlay,
    splits: &[f64],
    dice: &mut Dice,
    judge: &mut Judge,
) -> u64 {
    let mut wins = 0;
    for (step, &split) in splits.iter().enumerate() {
        if !deal.step(dice) {
            return wins;
        }
        // A split is at least 1, and the deal itself goes on as the first copy.
        for _ in 1..dice.round(split) {
            wins += count_wins(&mut deal.clone(), &splits[step + 1..], dice, judge);
        }
    }
    let row = &deal.shuffle.row[..deal.rules.deck.size()];
    let position = Position::from_row(row, deal.rules).expect("every card has been drawn");
    wins + u64::from(judge.is_winnable(&position))
}

#[derive(Debug, PartialEq)]
struct Odds {
    one_in: f64,
    /// Half of the 95% interval, as a share of the estimate.
    margin: f64,
}

fn measure(rules: Rules, jobs: u32, seed: u64, threads: usize) -> Odds {
    let root = OptimisticPlay::new(rules, Shuffle::new(rules));
    let splits = pilot(&root, &mut Dice::new(rules, seed, PILOT_STREAM));
    // Each job has its own dice and the sums are whole numbers, so threads cannot change them.
    let (sum, sum_of_squares) = (AtomicU64::new(0), AtomicU64::new(0));
    let keep_going = &mut |_| true;
    Workers {
        threads,
        keep_going,
    }
    .share(0..jobs, ROOTS_PER_JOB.into(), |job| {
        let (mut dice, mut judge) = (Dice::new(rules, seed, job), Judge::default());
        for _ in 0..ROOTS_PER_JOB {
            // The copies of a root are not independent, so all its wins make one sample.
            let wins = count_wins(&mut root.clone(), &splits, &mut dice, &mut judge);
            if wins > 0 {
                sum.fetch_add(wins, Relaxed);
                sum_of_squares.fetch_add(wins * wins, Relaxed);
            }
        }
        ControlFlow::Continue(())
    });
    let roots = f64::from(jobs) * f64::from(ROOTS_PER_JOB);
    let mean = sum.into_inner() as f64 / roots;
    let variance = sum_of_squares.into_inner() as f64 / roots - mean * mean;
    Odds {
        // Every win carries the same weight: one over the product of the splits.
        one_in: splits.iter().product::<f64>() / mean,
        margin: 1.96 * (variance / (roots - 1.0)).sqrt() / mean,
    }
}

fn main() {
    let argument = |index, default: u32| {
        let text = std::env::args().nth(index);
        text.map_or(Some(default), |text| text.parse().ok())
    };
    let full_jobs = argument(1, 200).and_then(|it| it.checked_mul(1_000_000 / ROOTS_PER_JOB));
    let (Some(full_jobs @ 1..), Some(seed)) = (full_jobs, argument(2, 1)) else {
        eprintln!("usage: odds [MILLIONS_OF_ROOTS [SEED]], as whole numbers, the first from 1");
        std::process::exit(2);
    };
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    for rules in Rules::ALL {
        // The short deck reaches the same margin with a tenth of the roots.
        let jobs = match rules.deck {
            Deck::Full => full_jobs,
            Deck::Short => full_jobs / 10,
        };
        let Odds { one_in, margin } = measure(rules, jobs, seed.into(), threads);
        let (deck, spaces, percent) = (rules.deck.name(), rules.spaces.name(), 100.0 * margin);
        println!("{deck:<5} {spaces:<8} 1 in {one_in:.0} ±{percent:.1}%");
    }
}

#[cfg(test)]
mod tests {
    use wish::{DealGenerator, deal};

    use super::*;

    const SHORT_KING_RUN: Rules = Rules {
        deck: Deck::Short,
        spaces: Spaces::KingRun,
    };

    fn survives(position: &Position) -> bool {
        let (rules, size) = (position.rules(), position.rules().deck.size());
        let mut shuffle = Shuffle::new(rules);
        position.write_row(&mut shuffle.row[..size]);
        let (mut play, mut dice) = (OptimisticPlay::new(rules, shuffle), Dice::new(rules, 0, 0));
        (0..size).all(|_| play.step(&mut dice))
    }

    #[test]
    fn winnable_deals_survive_optimistic_play() {
        for rules in Rules::ALL {
            for index in 0..300 {
                let position = DealGenerator::new(rules, 1, index).deal(None);
                assert!(survives(&position), "{rules:?}, index {index}");
            }
        }
    }

    #[test]
    fn deals_won_only_by_a_dealt_run_survive() {
        for number in [21_884, 38_819] {
            assert!(survives(&deal(number, SHORT_KING_RUN).unwrap()), "{number}");
        }
    }

    #[test]
    fn the_short_deck_agrees_with_its_survey() {
        // The survey of deals 1 to 10^9 in docs/odds.md. Its own margin is 0.16%.
        let surveyed = 1e9 / 1_477_789.0;
        let odds = measure(SHORT_KING_RUN, 200, 1, 2);
        assert!((0.009..0.012).contains(&odds.margin), "{odds:?}");
        // Three standard errors, so that a harmless change of the dice rarely fails.
        let error = (odds.one_in / surveyed - 1.0).abs();
        assert!(error < 1.5 * odds.margin, "{odds:?}");
    }

    #[test]
    fn only_the_seed_changes_the_result() {
        let odds = |seed, threads| measure(SHORT_KING_RUN, 5, seed, threads);
        assert_eq!(odds(1, 1), odds(1, 3));
        assert_ne!(odds(1, 1), odds(2, 1));
    }
}
