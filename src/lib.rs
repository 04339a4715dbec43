//! An exact solver for the open patience Wish.
//!
//! ```
//! use wish::{Rules, deal, shortest_win};
//!
//! let position = deal(137_129_478, Rules::default()).unwrap();
//! assert_eq!(shortest_win(&position).unwrap().len(), 73);
//! ```
//!
//! The crate is the core of the Python package. Its Rust names may change.

mod analysis;
mod card;
mod cuts;
mod deal;
mod explain;
mod generate;
mod graph;
mod level;
mod line;
mod moves;
mod position;
#[cfg(feature = "python")]
mod python;
mod rules;
mod search;
mod survey;
#[cfg(test)]
mod tests;

pub use analysis::{Analysis, Outcome};
pub use card::{Card, CardSet};
pub use deal::{LAST_DEAL, deal};
pub use explain::{Explanation, Reason, explain};
pub use generate::Walks;
pub use level::Level;
pub use moves::{IllegalMove, Move};
pub use position::{Position, WrongCards};
pub use rules::{COLUMNS, Deck, Rules, Spaces};
pub use search::{Judge, shortest_win};
pub use survey::{Backend, Numbers, Survey, survey};
