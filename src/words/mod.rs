//! All that people read, in every language, for Python, the terminal and the page.
//!
//! Code says something with a [`Phrase`]: the key of a message in `en.json` and `ru.json`, and its
//! fields. `catalogue` puts that into words, and `phrases` has those of moves, errors and losses.

mod catalogue;
mod message;
mod phrases;
mod quoting;

pub use catalogue::Language;
pub(crate) use message::phrase;
pub use message::{Field, Phrase, Voice};
pub use phrases::verdict;
pub use quoting::printable;
