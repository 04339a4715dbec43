//! Finds the winnable deals in a range: the driver, which shares the work among threads.

mod backend;
mod by_column;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod by_row;
mod numbers;
mod shuffle;
mod sieve;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod trace_bits;
mod trace_bytes;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{io, thread};

pub use backend::Backend;
pub use numbers::Numbers;

use crate::deal::deal;
use crate::rules::Rules;
use crate::search::Judge;

/// Deals that a thread takes at a time: long enough to pay for its tables, short enough to stop soon.
const CHUNK: u64 = 1 << 16;
const REPORT_EVERY: Duration = Duration::from_millis(50);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    /// How many deals, from the start of the range, were decided.
    pub deals: u64,
    /// The winnable ones among them, in rising order.
    pub winners: Vec<u64>,
}

/// Decides every deal in `numbers`.
///
/// `keep_going` runs on the calling thread every 50 ms, with about how many deals are done. Once it
/// returns false, the survey ends with a whole prefix of the range decided.
///
/// Fails only if a thread cannot be started.
pub fn survey(
    numbers: Numbers,
    rules: Rules,
    backend: Backend,
    threads: usize,
    mut keep_going: impl FnMut(u64) -> bool,
) -> io::Result<Survey> {
    let (claimed, stop) = (AtomicU64::new(0), AtomicBool::new(false));
    let deals = || claimed.load(Relaxed).min(numbers.count);
    // Chunks are claimed in order and always finished, so what is done has no holes.
    let work = || {
        let (mut judge, mut winners) = (Judge::default(), Vec::new());
        while !stop.load(Relaxed) {
            let start = claimed.fetch_add(CHUNK, Relaxed);
            if start >= numbers.count {
                break;
            }
            let candidates = backend
                .candidates(numbers.slice(start, CHUNK), rules)
                .into_iter();
            winners.extend(candidates.filter(|&number| {
                judge.is_winnable(&deal(number, rules).expect("`Numbers` holds only deals"))
            }));
        }
        winners
    };

    let mut winners = Vec::new();
    if numbers.count <= CHUNK {
        winners = work();
    } else {
        // Threads per call, not a pool: a pool's threads would be missing in a forked child.
        thread::scope(|scope| -> io::Result<()> {
            let (sender, finished) = mpsc::channel();
            for _ in 0..numbers.count.div_ceil(CHUNK).min(threads.max(1) as u64) {
                let sender = sender.clone();
                thread::Builder::new()
                    .spawn_scoped(scope, move || sender.send(work()))
                    .inspect_err(|_| stop.store(true, Relaxed))?;
            }
            drop(sender);
            loop {
                match finished.recv_timeout(REPORT_EVERY) {
                    Ok(found) => winners.extend(found),
                    Err(RecvTimeoutError::Disconnected) => return Ok(()),
                    Err(RecvTimeoutError::Timeout) => {
                        stop.store(stop.load(Relaxed) || !keep_going(deals()), Relaxed);
                    }
                }
            }
        })?;
    }
    winners.sort_unstable();
    Ok(Survey {
        deals: deals(),
        winners,
    })
}
