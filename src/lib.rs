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

mod batch;
mod bulk;
mod game;
#[cfg(feature = "python")]
mod python;
mod reader;
mod solver;
mod table;
#[cfg(test)]
mod tests;
#[cfg(any(feature = "wasm", test))]
mod wasm;
mod words;
mod writers;

pub use batch::Batch;
pub use bulk::backend::Backend;
pub use bulk::dealing::{NotADeal, deal_rows};
pub use bulk::numbers::Numbers;
pub use bulk::rows::{NotADeck, decide_rows};
pub use bulk::survey::{Survey, survey};
pub use bulk::threads::Workers;
pub use game::action::{Action, Change};
pub use game::advice::{Answer, Topic};
pub use game::goal::Goal;
pub use game::pick::Awaited;
pub use game::review::{Cost, Judged, Review, Temptation, Turn};
pub use game::turns::{Game, Notes, Step};
pub use game::typed::{on_english_layout, split_moves};
pub use reader::fault::{BadBoard, Cause};
pub use reader::input::{BadInput, Input};
pub use reader::number::Number;
pub use reader::setting::{Direction, Setting, Stated};
pub use solver::analysis::{Analysis, Outcome};
pub use solver::careful::{careful_chance, holds_its_level};
pub use solver::compose::{Composer, MOST_DECISIONS};
pub use solver::decisions::decisions;
pub use solver::explain::{Loss, explain, prove};
pub use solver::generate::DealGenerator;
pub use solver::level::Level;
pub use solver::name::{BadName, Name, Origin};
pub use solver::search::{Judge, shortest_win};
pub use table::card::{Card, CardSet};
pub use table::deal::{LAST_DEAL, deal, deal_of, numbers_of};
pub use table::fair::{LAST_SHUFFLE, fair_shuffle};
pub use table::moves::{IllegalMove, Move};
pub use table::position::{Position, WrongCards};
pub use table::rules::{COLUMNS, Deck, Rules, Spaces};
pub use words::{Field, Language, Phrase, Voice, printable, verdict};
pub use writers::batch::Form;
pub use writers::data::Data;
pub use writers::report::report;
pub use writers::svg::PIPS;
