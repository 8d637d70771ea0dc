//! Decides one position that has a heap past the quotient, by searching its game tree.
//!
//! This file holds the search to its limits. `names` merges equal heaps, `job` goes through the
//! position's moves, `walk` decides what each one leaves, and `memo` remembers that.

mod answer;
mod job;
mod memo;
mod names;
mod summary;
mod walk;

pub use answer::Answer;

use super::{quotient::Quotient, rules::MisereRules};
use crate::{error::Error, memory::TryClone, work::Work};
use answer::Multiset;
use job::Job;
use memo::Memo;
use names::Names;

/// The limits on one search from an empty memo. Lowering either breaks callers.
const MOST_WORK: u64 = 1 << 33;
/// For the memo and the stack. With the names and spare room, that stays below 256 MB.
const MOST_BYTES: u64 = 144_000_000;

/// What earlier searches left in the memo nearly always helps, but it takes room, and may lead the
/// search another way. So after this much work, or when memory is full, it starts over without.
const MOST_WORK_INHERITING: u64 = MOST_WORK / 4;

#[derive(Clone, Copy, PartialEq)]
enum Start {
    EmptyMemo,
    InheritedMemo,
}

/// A job, and what it has used of its limit.
struct Attempt {
    job: Job,
    start: Start,
    spent: u64,
}

#[derive(Default)]
pub struct Search {
    names: Names,
    memo: Memo,
    current: Option<Attempt>,
    /// The attempt that the current one interrupted. A caller that asks something else between the
    /// steps of a long search comes back to it as it was, and so still meets the limit.
    interrupted: Option<Attempt>,
    answer: Option<Answer>,
    /// The last position that was too complex, which is refused at once from then on.
    refused: Option<Multiset>,
}

impl Search {
    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }

    /// Frees what would only have made later searches quicker.
    pub fn free_memo(&mut self) {
        if self.current.is_none() && self.interrupted.is_none() {
            self.memo = Memo::default();
        }
    }

    /// Does a short piece of the work that gives `heaps` an answer. The quotient must be final.
    pub fn step(
        &mut self,
        rules: &dyn MisereRules,
        quotient: &Quotient,
        heaps: impl Iterator<Item = u64> + Clone,
    ) -> Result<(), Error> {
        let position = Multiset::new(heaps)?;
        if self.refused.as_ref() == Some(&position) {
            return Err(Error::TooComplex);
        }
        let mut work = Work::default();
        while !self.names.covers(position.largest()) {
            self.names.name_next_heap(rules, quotient, &mut work)?;
            if work.is_spent() {
                return Ok(());
            }
        }
        let attempt = self.take_attempt(position);
        self.go_on(attempt, rules, quotient, &mut work)
    }

    /// The unfinished attempt at `position`, or a new one.
    fn take_attempt(&mut self, position: Multiset) -> Attempt {
        let is_wanted = |attempt: &mut Attempt| attempt.job.position == position;
        if let Some(attempt) = self.current.take_if(is_wanted) {
            return attempt;
        }
        let resumed = self.interrupted.take_if(is_wanted);
        if self.current.is_some() {
            self.interrupted = self.current.take();
        }
        if let Some(attempt) = resumed {
            return attempt;
        }
        let start = if self.memo.bytes() == 0 && self.interrupted.is_none() {
            Start::EmptyMemo
        } else {
            Start::InheritedMemo
        };
        Attempt::new(position, start)
    }

    /// Works until the step ends, and leaves `attempt` as the current one unless it is over. The job
    /// moves in the same small stages wherever steps end, so it meets a limit at the same place.
    fn go_on(
        &mut self,
        mut attempt: Attempt,
        rules: &dyn MisereRules,
        quotient: &Quotient,
        work: &mut Work,
    ) -> Result<(), Error> {
        let mut known = summary::Known {
            names: &self.names,
            monoid: quotient.monoid(),
            memo: &mut self.memo,
        };
        let other_bytes = self
            .interrupted
            .as_ref()
            .map_or(0, |other| other.job.bytes());
        while !work.is_spent() {
            let before = work.spent();
            let advanced = attempt.job.advance(rules, &mut known, work);
            attempt.spent += work.spent() - before;
            if let Err(failure) = advanced {
                self.current = Some(attempt);
                return Err(failure);
            }
            if attempt.job.is_done() {
                self.answer = Some(attempt.job.into_answer());
                return Ok(());
            }
            let bytes = known.memo.bytes() + attempt.job.bytes() + other_bytes;
            if bytes > MOST_BYTES || attempt.spent > attempt.most_work() {
                return self.pass_limit(attempt);
            }
        }
        self.current = Some(attempt);
        Ok(())
    }

    /// Starts over with an empty memo, or refuses the position if it has had one.
    fn pass_limit(&mut self, attempt: Attempt) -> Result<(), Error> {
        self.memo = Memo::default();
        if let Some(other) = &mut self.interrupted {
            other.job.forget_stack();
        }
        let position = attempt.job.position;
        match attempt.start {
            Start::InheritedMemo => {
                self.current = Some(Attempt::new(position, Start::EmptyMemo));
                Ok(())
            }
            Start::EmptyMemo => {
                self.refused = Some(position);
                Err(Error::TooComplex)
            }
        }
    }
}

impl Attempt {
    fn new(position: Multiset, start: Start) -> Self {
        Self {
            job: Job::new(position),
            start,
            spent: 0,
        }
    }

    fn most_work(&self) -> u64 {
        match self.start {
            Start::EmptyMemo => MOST_WORK,
            Start::InheritedMemo => MOST_WORK_INHERITING,
        }
    }
}

/// A copy answers as the original does, and starts its own memo.
impl TryClone for Search {
    fn try_clone(&self) -> Result<Self, Error> {
        Ok(Self {
            answer: self.answer.try_clone()?,
            ..Self::default()
        })
    }
}
