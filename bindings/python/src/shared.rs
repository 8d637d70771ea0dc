//! A game that threads share, and that extends as far as its questions need.

use crate::convert::{error, raise};
use nim::{Error, Game, MAX_TABLE};
use pyo3::prelude::*;
use std::sync::{PoisonError, RwLock};

/// How far a question about a heap above `MAX_TABLE` hunts for a period.
const HUNT: u64 = 1 << 20;

/// A question about no more heaps than this, and none larger, costs less than letting go of the GIL.
const QUICK_HEAPS: usize = 16;
const QUICK_STONES: u64 = 4096;

/// No thread waits for this lock while it holds the GIL, or for the GIL while it holds this lock.
pub struct Shared(RwLock<Game>);

impl Shared {
    pub fn new(game: Game) -> Self {
        Self(RwLock::new(game))
    }

    /// Lets go of the GIL, unless `heaps` are so few and small that this would cost more than the question.
    pub fn ask<T: Send>(
        &self,
        py: Python,
        heaps: &[u64],
        question: impl FnOnce(&Game) -> T + Send,
    ) -> T {
        let is_quick = heaps.len() <= QUICK_HEAPS && heaps.iter().all(|&heap| heap <= QUICK_STONES);
        if is_quick && let Ok(game) = self.0.try_read() {
            return question(&game);
        }
        self.read(py, question)
    }

    pub fn read<T: Send>(&self, py: Python, question: impl FnOnce(&Game) -> T + Send) -> T {
        py.detach(|| question(&self.0.read().unwrap_or_else(PoisonError::into_inner)))
    }

    pub fn write<T: Send>(&self, py: Python, change: impl FnOnce(&mut Game) -> T + Send) -> T {
        py.detach(|| change(&mut self.0.write().unwrap_or_else(PoisonError::into_inner)))
    }

    pub fn reach(&self, py: Python) -> u64 {
        self.ask(py, &[], Game::reach)
    }

    /// Steps towards `target` until `heap` is in reach. Other threads and Ctrl-C get in between steps.
    pub fn step_to(
        &self,
        py: Python,
        heap: u64,
        target: u64,
        progress: Option<&Bound<PyAny>>,
    ) -> PyResult<()> {
        while self.reach(py) < heap {
            match self.write(py, |game| game.step(target)) {
                Err(failure @ Error::TooComplex) if self.reach(py) < heap => {
                    let message = format!("{failure}. The reach is {}", self.reach(py));
                    return Err(raise("TooComplexError", message));
                }
                Err(failure) if self.reach(py) < heap => return Err(error(failure)),
                _ => py.check_signals()?,
            }
            if let Some(progress) = progress {
                progress.call1((self.reach(py),))?;
            }
        }
        Ok(())
    }

    /// Brings every one of `heaps` in reach.
    pub fn cover(&self, py: Python, heaps: &[u64]) -> PyResult<()> {
        let (heap, reach) = (heaps.iter().copied().max().unwrap_or(0), self.reach(py));
        if heap <= reach {
            return Ok(());
        }
        if heap <= MAX_TABLE {
            // Each stop scans the table, so questions about rising heaps must not stop at each.
            return self.step_to(py, heap, (reach + reach / 8).clamp(heap, MAX_TABLE), None);
        }
        self.step_to(py, HUNT, HUNT, None)?;
        match self.reach(py) {
            reach if reach >= heap => Ok(()),
            reach => Err(raise(
                "ReachError",
                format!(
                    "{}. No period is proved up to heap {reach}; extend({heap}) hunts further",
                    Error::OutOfReach
                ),
            )),
        }
    }
}
