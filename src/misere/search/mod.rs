//! Decides one position that has a heap past the quotient, by searching its game tree.
//!
//! `unfinished` keeps the searches that are under way, and `attempt` holds each to the limits. `names`
//! merges equal heaps, `job` goes through the position's moves, `walk` decides what each one leaves, and
//! `memo` remembers that. `answers` keeps the results.

mod answer;
mod answers;
mod attempt;
mod job;
mod memo;
mod names;
mod summary;
mod unfinished;
mod walk;

pub use answer::{Answer, Multiset, WinningOption};

use super::{quotient::Quotient, rules::MisereRules};
use crate::{
    error::Error,
    memory::{Held, TryClone},
    work::Work,
};
use answers::Answers;
use attempt::Progress;
use memo::Memo;
use names::Names;
use unfinished::Unfinished;

/// Tests use smaller ones, which they can reach quickly.
#[derive(Clone, Copy)]
pub struct Limits {
    /// For one attempt: its work, and the bytes of its memo and stack. Lowering either breaks callers.
    pub work: u64,
    pub bytes: u64,
    /// For all attempts together. The excess lets short searches run between the steps of a long one.
    pub bytes_in_all: u64,
    /// The work of one step.
    pub step: u64,
}

/// With the names and spare room, the memory stays below 256 MB.
impl Default for Limits {
    fn default() -> Self {
        Self {
            work: 1 << 33,
            bytes: 144_000_000,
            bytes_in_all: 160_000_000,
            step: Work::STEP,
        }
    }
}

#[derive(Default)]
pub struct Search {
    pub limits: Limits,
    names: Names,
    unfinished: Unfinished,
    pub answers: Answers,
    /// The last position that was too complex, which is refused at once from then on.
    refused: Option<Multiset>,
}

impl Held for Search {
    fn held(&self) -> u64 {
        self.names.held() + self.unfinished.bytes() + self.answers.held()
    }
}

impl Search {
    /// Frees what would only have made later searches quicker.
    pub fn free_memo(&mut self) {
        self.unfinished.spare_memo = Memo::default();
    }

    /// Goes on with a step of the work that gives `heaps` an answer. The quotient must be final.
    pub fn step(
        &mut self,
        rules: &dyn MisereRules,
        quotient: &Quotient,
        heaps: impl Iterator<Item = u64>,
        work: &mut Work,
    ) -> Result<(), Error> {
        self.step_towards(rules, quotient, Multiset::new(heaps)?, work)
    }

    fn step_towards(
        &mut self,
        rules: &dyn MisereRules,
        quotient: &Quotient,
        position: Multiset,
        work: &mut Work,
    ) -> Result<(), Error> {
        if self.refused.as_ref() == Some(&position) {
            return Err(Error::TooComplex);
        }
        self.answers.reserve_one()?;
        while !self.names.covers(position.largest()) {
            self.names.name_next_heap(rules, quotient, work)?;
            if work.is_spent() {
                return Ok(());
            }
        }

        let attempt = self.unfinished.resume(position, self.limits.bytes_in_all)?;
        match attempt.go_on(rules, &self.names, quotient.monoid(), self.limits, work)? {
            Progress::Unfinished => Ok(()),
            Progress::Done => {
                let (answer, memo) = self.unfinished.remove_running().finish();
                self.answers.keep(answer);
                self.unfinished.spare_memo = memo;
                Ok(())
            }
            Progress::TooComplex => {
                self.refused = Some(self.unfinished.remove_running().into_position());
                Err(Error::TooComplex)
            }
        }
    }
}

/// A copy answers as the original does, and starts its own memo.
impl TryClone for Search {
    fn try_clone(&self) -> Result<Self, Error> {
        Ok(Self {
            limits: self.limits,
            answers: self.answers.try_clone()?,
            ..Self::default()
        })
    }
}

#[cfg(test)]
mod tests;
