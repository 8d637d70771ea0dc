//! The one shape of long work.
//!
//! A *solver* is one unfinished question. It is begun, and then stepped until it is done. What it finds goes into
//! its *findings*, which all questions share, and from which the answer is read without any work. So a solver may be
//! dropped between any two steps, and nothing is lost but its place.
//!
//! The pieces of a solver step in the same way: each has a `step` that takes what it needs and the step's
//! [`Work`], and gives its [`Progress`]. A solver runs a piece with [`finish!`].

use crate::{
    custom::{goal::Goal, graph::Graph},
    error::Error,
    memory::Held,
    rules::Play,
    work::Work,
};

/// What the caller has asked.
#[derive(Clone, Copy)]
pub struct Asked<'a> {
    pub heaps: &'a [u64],
    pub goal: Goal,
    pub play: Play,
    /// Whether the caller will stop at some time, and take what is known by then.
    pub is_timed: bool,
}

/// Why a step has ended.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub enum Progress {
    Done,
    /// The step's work is spent.
    Paused,
    /// This heap must be listed first.
    Wants(u64),
    /// This heap can lead back to itself, which the solver cannot judge.
    Cycle(u64),
    /// The answer hangs on heaps that stand side by side, and those need another solver.
    Splits,
}

pub trait Solver: Held + Sized {
    type Findings: Default + Held;

    fn begin(asked: Asked) -> Result<Self, Error>;

    /// Goes on until it is done, until `work` is spent, or until it cannot.
    fn step(
        &mut self,
        asked: Asked,
        graph: &Graph,
        findings: &mut Self::Findings,
        work: &mut Work,
    ) -> Result<Progress, Error>;
}

/// Takes a step of a piece of work. Unless that is then done, the function that uses this returns its progress.
macro_rules! finish {
    ($step:expr) => {
        match $step? {
            Progress::Done => {}
            unfinished => return Ok(unfinished),
        }
    };
}
pub(crate) use finish;
