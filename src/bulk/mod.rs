//! Many deals at once: a `survey` of numbered deals or fair shuffles, or `rows` of a user's own.
//!
//! Both feed the `sieve`, which refuses nearly all of them. The exact search takes the rest.
//! `shuffle` makes the deals, for a survey and for `dealing` into rows.

pub mod backend;
mod chacha;
pub mod dealing;
mod draws_fair;
mod draws_numbered;
pub mod numbers;
pub mod rows;
mod sets;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod sets_by_matrix;
mod shuffle;
mod sieve;
pub mod survey;
pub mod threads;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod trace_bits;
mod trace_bytes;
