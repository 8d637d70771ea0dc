//! Vector kernels, each beside its portable twin, chosen at run time through [`Cpu`].

mod batch;
mod block;
mod cell;
mod search;
mod windows;

pub use block::{Block, GROUP, LANES, Source};
pub use cell::Cell;
pub use windows::{Backs, WINDOW_WORDS};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Level {
    #[default]
    Portable,
    /// AVX2, NEON or WebAssembly's simd128: `build.rs` sets `vectors` where one of them can be had.
    #[cfg(vectors)]
    Vector,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Level {
    /// Every level, best first, and whether this processor runs it.
    fn all() -> impl Iterator<Item = (Self, bool)> {
        [
            #[cfg(target_arch = "x86_64")]
            (
                Self::Avx512,
                is_x86_feature_detected!("avx2")
                    && is_x86_feature_detected!("avx512f")
                    && is_x86_feature_detected!("avx512bw"),
            ),
            #[cfg(target_arch = "x86_64")]
            (Self::Vector, is_x86_feature_detected!("avx2")),
            #[cfg(all(vectors, not(target_arch = "x86_64")))]
            (Self::Vector, true),
            (Self::Portable, true),
        ]
        .into_iter()
    }
}

/// Instructions that this processor is known to have. The kernels are its methods.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cpu(Level);

impl Cpu {
    /// The best that this processor runs.
    pub fn detect() -> Self {
        let best = Level::all().find(|&(_, present)| present);
        Self(best.map_or(Level::Portable, |(level, _)| level))
    }

    /// All that this processor runs. Names the others, past the test runner's capture.
    #[cfg(test)]
    pub fn each() -> Vec<Self> {
        use std::io::Write;
        let (present, absent): (Vec<_>, Vec<_>) = Level::all().partition(|&(_, present)| present);
        for (level, _) in absent {
            writeln!(std::io::stderr(), "NOT TESTED: this CPU lacks {level:?}").unwrap();
        }
        present.into_iter().map(|(level, _)| Self(level)).collect()
    }
}

/// Numbers below `bound` for the kernels' tests, the same on every run.
#[cfg(test)]
fn noise(bound: usize) -> impl Iterator<Item = usize> {
    let next = |state: &u64| {
        Some(
            state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1),
        )
    };
    std::iter::successors(Some(7), next).map(move |state| (state >> 33) as usize % bound)
}
