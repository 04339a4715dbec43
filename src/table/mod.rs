//! What lies on the table, and how it may move.

pub mod card;
pub mod deal;
mod draw;
mod encoded;
pub mod fair;
mod line_form;
pub mod moves;
mod notation;
pub mod position;
pub mod rules;
pub mod spelling;
