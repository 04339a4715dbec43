//! Measures how many steps the walk in `generate` needs to forget its start.
//!
//! `cargo run --release --example mixing [WALKS]` prints, for each rule set and number of steps,
//! the mean of each trait and its standard error.

use std::thread;

use wish::{Analysis, DealGenerator, Position, Rules};

const STEPS: [u32; 5] = [300, 1_000, 2_000, 3_000, 12_000];
const TRAITS: [&str; 4] = ["shortest win", "log10 chance", "ace depth", "king depth"];

/// How many cards lie on a card of this rank, on average.
fn depth(position: &Position, rank: u8) -> f64 {
    let cards = position
        .columns()
        .into_iter()
        .flat_map(|column| column.iter().rev().zip(0u8..));
    cards
        .filter(|(card, _)| card.rank() == rank)
        .map(|(_, depth)| f64::from(depth) / 4.0)
        .sum()
}

fn traits(position: &Position) -> [f64; 4] {
    let outcome = Analysis::new(position).outcome();
    let length = outcome.moves_to_win.expect("a walk stays winnable");
    let kings = depth(position, position.rules().deck.top_rank());
    [
        length.into(),
        outcome.chance.log10(),
        depth(position, 1),
        kings,
    ]
}

fn row(rules: Rules, steps: u32, walks: u32) -> String {
    let walk = |index: u32| DealGenerator::new(rules, steps.into(), index.into()).walk(steps);
    let sample: Vec<_> = (0..walks).map(|index| traits(&walk(index))).collect();
    let cells = (0..TRAITS.len()).map(|i| {
        let n = f64::from(walks);
        let mean = sample.iter().map(|values| values[i]).sum::<f64>() / n;
        let variance = sample
            .iter()
            .map(|values| (values[i] - mean).powi(2))
            .sum::<f64>()
            / (n - 1.0);
        format!("{mean:.3} ± {:.3}", (variance / n).sqrt())
    });
    format!("{steps:>6} | {}", cells.collect::<Vec<_>>().join(" | "))
}

fn main() {
    let walks = std::env::args()
        .nth(1)
        .map_or(5_000, |text| text.parse().expect("a number of walks"));
    for rules in Rules::ALL {
        println!("{rules:?}\n steps | {}", TRAITS.join(" | "));
        thread::scope(|scope| {
            for row in STEPS.map(|steps| scope.spawn(move || row(rules, steps, walks))) {
                println!("{}", row.join().expect("no walk panics"));
            }
        });
    }
}
