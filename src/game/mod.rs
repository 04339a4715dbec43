//! A game in progress. `wish.Game`, the terminal and the page all play this one.

pub mod action;
pub mod advice;
pub mod goal;
pub mod pick;
pub mod review;
pub(crate) mod save;
pub mod turns;
pub mod typed;
