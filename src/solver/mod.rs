//! What can come of one position. Read `graph`, `cuts` and `search` first.

pub mod analysis;
pub mod careful;
pub mod compose;
pub mod cuts;
pub mod decisions;
pub mod explain;
pub mod generate;
pub mod graph;
pub mod level;
pub mod name;
mod play_out;
pub mod search;
