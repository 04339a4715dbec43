//! Shares work among threads, and stops them when asked.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

const REPORT_EVERY: Duration = Duration::from_millis(50);

/// The threads of one call. They are not a pool, whose threads would be missing in a forked child.
pub struct Workers<'a> {
    /// The calling thread is one of them. If others cannot be started, fewer do the work.
    pub threads: usize,
    /// Runs on the calling thread every 50 ms, with about how many items are done. False stops all.
    pub keep_going: &'a mut dyn FnMut(u64) -> bool,
}

impl Workers<'_> {
    /// Works through `jobs`, of `size` items each, until one breaks. Returns how many were done.
    ///
    /// Jobs are taken in order and always finished, so what is done has no holes.
    pub fn share<Job>(
        self,
        jobs: impl ExactSizeIterator<Item = Job> + Send,
        size: u64,
        work: impl Fn(Job) -> ControlFlow<()> + Sync,
    ) -> u64 {
        let (count, jobs, stop) = (jobs.len(), Mutex::new(jobs), AtomicBool::new(false));
        let waiting = || jobs.lock().expect("taking a job cannot panic");
        let taken = || (count - waiting().len()) as u64;
        let work_while = |keep_going: &mut dyn FnMut() -> bool| {
            while !stop.load(Relaxed) {
                let Some(job) = waiting().next() else { break };
                if work(job).is_break() || !keep_going() {
                    stop.store(true, Relaxed);
                }
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.threads.min(count) {
                let helper =
                    thread::Builder::new().spawn_scoped(scope, || work_while(&mut || true));
                if helper.is_err() {
                    break;
                }
            }
            let mut reported = Instant::now();
            work_while(&mut || {
                if reported.elapsed() < REPORT_EVERY {
                    return true;
                }
                let keep_going = (self.keep_going)(taken() * size);
                reported = Instant::now();
                keep_going
            });
        });
        taken()
    }

    /// Has `work` write `results`, in blocks of `size`.
    ///
    /// `work` is told where its block starts. If it fails, the error is the earliest block's.
    pub fn fill<T: Send, E: Ord + Send>(
        self,
        results: &mut [T],
        size: usize,
        work: impl Fn(usize, &mut [T]) -> Result<(), E> + Sync,
    ) -> Result<(), E> {
        let errors = Mutex::new(Vec::new());
        let blocks = results.chunks_mut(size).enumerate();
        self.share(blocks, size as u64, |(index, block)| {
            let Err(error) = work(index * size, block) else {
                return ControlFlow::Continue(());
            };
            errors.lock().expect("no panic").push((index, error));
            ControlFlow::Break(())
        });
        let earliest = errors.into_inner().expect("no panic").into_iter().min();
        earliest.map_or(Ok(()), |(_, error)| Err(error))
    }
}
