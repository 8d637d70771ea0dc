//! What happens between two steps of long work: Ctrl-C, the caller's `progress`, or a warning.

use crate::support;
use pyo3::{exceptions::PyTypeError, prelude::*};
use std::time::{Duration, Instant};

/// A question that has computed for this long says so.
const PATIENCE: Duration = Duration::from_secs(3);

pub enum Asker<'a, 'py> {
    /// The caller knows that it takes long, and may have a function for its progress.
    Work(Option<&'a Bound<'py, PyAny>>),
    /// The caller asked a question at this time, and may not know.
    Question(Instant),
}

impl<'a, 'py> Asker<'a, 'py> {
    pub fn question() -> Self {
        Self::Question(Instant::now())
    }

    /// Short work never calls `progress`, so a goal in its place would go unnoticed.
    pub fn for_work(progress: Option<&'a Bound<'py, PyAny>>) -> PyResult<Self> {
        match progress {
            Some(given) if !given.is_callable() => {
                let given = support::call(given.py(), "brief", (given,))?;
                let message = format!(
                    "progress is a function, not {given}. A game with your own rules takes its goal as goal="
                );
                Err(PyTypeError::new_err(message))
            }
            _ => Ok(Self::Work(progress)),
        }
    }

    /// This runs the caller's code, so no lock or turn may be held. `so_far` is for `progress`.
    pub fn pause(
        &mut self,
        py: Python,
        so_far: u64,
        warning: impl FnOnce() -> String,
    ) -> PyResult<()> {
        py.check_signals()?;
        match *self {
            Self::Work(Some(progress)) => _ = progress.call1((so_far,))?,
            Self::Question(asked) if asked.elapsed() >= PATIENCE => {
                *self = Self::Work(None);
                support::call(py, "warn_of_long_work", (warning(),))?;
            }
            Self::Work(None) | Self::Question(_) => {}
        }
        Ok(())
    }
}
