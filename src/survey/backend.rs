//! Picks the instructions that the sieve runs on.

use fearless_simd::{Level, dispatch};

use super::by_column::ByColumn;
use super::numbers::Numbers;
use super::sieve::sieve;
use super::trace_bytes::TraceBytes;
use crate::rules::{Deck, Rules};

/// A way to survey that this CPU has.
#[derive(Clone, Copy, Debug)]
pub struct Backend {
    name: &'static str,
    /// `None` for the scalar path, which hands every deal to the search.
    level: Option<Level>,
}

impl Backend {
    /// What this CPU has, fastest first.
    pub fn available() -> Vec<Backend> {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = {
            let cpu = Level::new();
            [
                ("avx512", cpu.as_avx512().map(Level::Avx512)),
                ("avx2", cpu.as_avx2().map(Level::Avx2)),
                (
                    "portable",
                    Some(cpu.as_sse4_2().map_or(Level::baseline(), Level::Sse4_2)),
                ),
            ]
        };
        // NEON on aarch64; plain arrays where the library knows no vectors.
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [("portable", Some(Level::new()))];
        let vectors = levels.into_iter().filter(|(_, level)| level.is_some());
        vectors
            .chain([("scalar", None)])
            .map(|(name, level)| Backend { name, level })
            .collect()
    }

    pub fn name(self) -> &'static str {
        self.name
    }

    /// The deals that may be winnable. All others are lost.
    pub(crate) fn candidates(self, numbers: Numbers, rules: Rules) -> Vec<u64> {
        let Some(level) = self.level else {
            return numbers.iter().collect();
        };
        let mut found = Vec::new();
        for part in numbers.by_era() {
            match rules.deck {
                Deck::Full => sieve_at::<52>(level, part, rules, &mut found),
                Deck::Short => sieve_at::<40>(level, part, rules, &mut found),
            }
        }
        found
    }
}

fn sieve_at<const SIZE: usize>(level: Level, numbers: Numbers, rules: Rules, found: &mut Vec<u64>) {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let Level::Avx512(simd) = level {
        use fearless_simd::Simd;

        use super::{by_row::ByRow, trace_bits::TraceBits};
        return simd.vectorize(
            #[inline(always)]
            || sieve::<_, TraceBits, ByRow, SIZE>(simd, numbers, rules, found),
        );
    }
    dispatch!(level, simd => sieve::<_, TraceBytes, ByColumn, SIZE>(simd, numbers, rules, found));
}
