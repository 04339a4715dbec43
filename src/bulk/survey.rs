//! Finds the winnable deals in a range of numbers.

use std::ops::ControlFlow;
use std::sync::Mutex;

use fearless_simd::Simd;

use super::backend::{Backend, Kernel};
use super::numbers::Numbers;
use super::sets::Sets;
use super::shuffle::{Dealer, Tracer};
use super::sieve::sieve;
use super::threads::Workers;
use crate::solver::search::Judge;
use crate::table::deal::deal;
use crate::table::rules::Rules;

/// Deals that a thread takes at a time: enough to pay for its tables, few enough to stop soon.
const CHUNK: u64 = 1 << 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    /// How many deals, from the start of the range, were decided.
    pub deals: u64,
    /// The winnable ones among them, in rising order.
    pub winners: Vec<u64>,
}

/// Decides every deal in `numbers` or, if the workers are stopped, a whole prefix of them.
pub fn survey(numbers: Numbers, rules: Rules, backend: Backend, workers: Workers) -> Survey {
    let winners = Mutex::new(Vec::new());
    let chunks = 0..numbers.count.div_ceil(CHUNK) as u32;
    let done = workers.share(chunks, CHUNK, |chunk| {
        let chunk = numbers.slice(u64::from(chunk) * CHUNK, CHUNK);
        let (mut judge, mut found) = (Judge::default(), candidates(chunk, rules, backend));
        found.retain(|&number| {
            judge.is_winnable(&deal(number, rules).expect("`Numbers` holds only deals"))
        });
        winners.lock().expect("no panic").extend(found);
        ControlFlow::Continue(())
    });
    let mut winners = winners.into_inner().expect("no panic");
    winners.sort_unstable();
    Survey {
        deals: numbers.count.min(done * CHUNK),
        winners,
    }
}

/// The deals that may be winnable. All others are lost.
pub(crate) fn candidates(numbers: Numbers, rules: Rules, backend: Backend) -> Vec<u64> {
    let sift = |era: Numbers| {
        let passed = backend.run(era, rules).into_iter();
        passed.map(move |index| era.get(index as u64))
    };
    numbers.by_era().flat_map(sift).collect()
}

/// The range must lie in one era.
impl Kernel for Numbers {
    #[inline(always)]
    fn on_vectors<S: Simd, T: Tracer<S>, C: Sets<S>, const SIZE: usize>(
        self,
        simd: S,
        rules: Rules,
    ) -> Vec<usize> {
        let mut dealer = Dealer::<S, T, SIZE>::new(simd, self);
        sieve::<S, C>(simd, &mut dealer, self.count as usize, rules)
    }

    fn without_vectors(self, _: Rules) -> Vec<usize> {
        (0..self.count as usize).collect()
    }
}
