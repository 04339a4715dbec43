//! Many deals at once: a `survey` of numbered ones, or `rows` of a user's own.
//!
//! Both feed the `sieve`, which refuses nearly all of them. The exact search takes the rest.

pub mod backend;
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
