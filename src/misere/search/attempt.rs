//! One try at one position, held to the search's limits.
//!
//! Each attempt has a memo to itself. So one that begins on an empty memo does exactly what a new game
//! would do, whatever is asked between its steps. Only such an attempt may refuse its position.

use super::{
    Limits,
    answer::{Answer, Multiset},
    job::Job,
    memo::Memo,
    names::Names,
    summary::Known,
};
use crate::{
    error::Error,
    misere::{monoid::Monoid, rules::MisereRules},
    work::Work,
};

/// An attempt on an inherited memo may use one part in this many of the work.
const INHERITED_SHARE: u64 = 4;

/// How an attempt has gone so far.
#[derive(Clone, Copy, PartialEq)]
enum Course {
    /// As on a new game.
    Fresh,
    /// It began fresh, but did some work twice because memory ran out.
    Disturbed,
    /// It began on the memo of an earlier search. That nearly always helps, but it takes room, and may
    /// lead the search another way.
    Inherited,
}

pub enum Progress {
    Unfinished,
    Done,
    TooComplex,
}

pub struct Attempt {
    job: Job,
    memo: Memo,
    course: Course,
    spent: u64,
}

impl Attempt {
    pub fn new(position: Multiset, memo: Memo) -> Self {
        let course = match memo.bytes() {
            0 => Course::Fresh,
            _ => Course::Inherited,
        };
        Self {
            job: Job::new(position),
            memo,
            course,
            spent: 0,
        }
    }

    pub fn position(&self) -> &Multiset {
        &self.job.position
    }

    pub fn bytes(&self) -> u64 {
        self.memo.bytes() + self.job.bytes()
    }

    #[cfg(test)]
    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Frees all its memory, and begins again as a new game would.
    pub fn start_over(&mut self) {
        let position = std::mem::take(&mut self.job.position);
        *self = Self::new(position, Memo::default());
    }

    /// Works until the step ends. The job moves in the same small stages wherever steps end, so it meets
    /// a limit at the same place.
    pub fn go_on(
        &mut self,
        rules: &dyn MisereRules,
        names: &Names,
        monoid: &Monoid,
        limits: Limits,
        work: &mut Work,
    ) -> Result<Progress, Error> {
        while work.spent() < limits.step {
            let memo = &mut self.memo;
            let mut known = Known {
                names,
                monoid,
                memo,
            };
            let before = work.spent();
            let advanced = self.job.advance(rules, &mut known, work);
            self.spent += work.spent() - before;
            if advanced.is_err() && self.course == Course::Fresh {
                self.course = Course::Disturbed;
            }
            advanced?;

            if self.job.is_done() {
                return Ok(Progress::Done);
            }
            if self.is_past(limits) {
                if self.course == Course::Fresh {
                    return Ok(Progress::TooComplex);
                }
                self.start_over();
            }
        }
        Ok(Progress::Unfinished)
    }

    fn is_past(&self, limits: Limits) -> bool {
        let most_work = match self.course {
            Course::Fresh | Course::Disturbed => limits.work,
            Course::Inherited => limits.work / INHERITED_SHARE,
        };
        self.spent > most_work || self.bytes() > limits.bytes
    }

    /// The answer of an attempt that is done, and its memo.
    pub fn finish(self) -> (Answer, Memo) {
        (self.job.into_answer(), self.memo)
    }

    pub fn into_position(self) -> Multiset {
        self.job.position
    }
}
