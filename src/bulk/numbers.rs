//! A range of deal numbers.

use crate::table::deal::{Era, LAST_DEAL};

/// `count` deal numbers in rising order, `step` apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbers {
    pub(super) first: u64,
    pub(super) step: u64,
    pub(super) count: u64,
}

impl Numbers {
    /// `None` if the step is 0 or some number is not a deal.
    pub fn new(first: u64, step: u64, count: u64) -> Option<Numbers> {
        let last = first.checked_add(step.checked_mul(count.saturating_sub(1))?)?;
        let fits = (1..=LAST_DEAL).contains(&step) && first >= 1 && last <= LAST_DEAL;
        fits.then_some(Numbers { first, step, count })
    }

    pub(super) fn get(self, index: u64) -> u64 {
        self.first + self.step * index
    }

    pub fn iter(self) -> impl Iterator<Item = u64> {
        (0..self.count).map(move |index| self.get(index))
    }

    /// At most `count` of the numbers, from the one at `start`.
    pub(super) fn slice(self, start: u64, count: u64) -> Numbers {
        Numbers {
            first: self.get(start),
            count: count.min(self.count - start),
            ..self
        }
    }

    /// Cuts the range where the way of drawing cards changes.
    pub(super) fn by_era(mut self) -> impl Iterator<Item = Numbers> {
        std::iter::from_fn(move || {
            (self.count > 0).then(|| {
                let part = self.slice(
                    0,
                    (Era::of(self.first).end - self.first).div_ceil(self.step),
                );
                self = self.slice(part.count, u64::MAX);
                part
            })
        })
    }
}
