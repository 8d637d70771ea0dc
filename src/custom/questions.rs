//! The questions that are not finished.
//!
//! A caller may take turns between any number, or leave one for good, and does not say which. So each is kept
//! until together they pass a limit, and then all are dropped. If one of those is asked again, the caller was
//! taking turns, and the limit doubles. So questions that take turns all fit in the end.

use super::{Goal, solvers::Job};
use crate::{
    error::Error,
    memory::{self, Map},
    random::scramble,
};

/// The first limit, and what a question takes beside its position and its job.
const FIRST_LIMIT: u64 = 1 << 25;
const QUESTION_BYTES: u64 = 256;

/// Comparing so many heaps costs no more than listing one.
const HEAPS_COMPARED_FREELY: usize = 64;

pub struct Question {
    pub position: Vec<u64>,
    pub goal: Goal,
    pub job: Job,
    /// The heap whose options it has asked for, until they are given.
    pub wanted: Option<u64>,
    /// How many more calls may be taken for this question without comparing the position.
    calls_on_trust: usize,
}

impl Question {
    pub fn is(&self, position: &[u64], goal: Goal) -> bool {
        self.goal == goal && self.position.iter().eq(position)
    }

    /// [`is`](Self::is), but quick. There is a call for each heap that is listed, so comparing a long
    /// position in each would take quadratic time. A caller that has just listed the heap that was asked
    /// for is therefore trusted, for a while, to have come back with the same position.
    #[inline]
    fn seems_to_be(&mut self, position: &[u64], goal: Goal) -> bool {
        let is_alike = self.goal == goal && self.position.len() == position.len();
        if self.calls_on_trust > 0 && is_alike && self.wanted.is_none() {
            self.calls_on_trust -= 1;
            return true;
        }
        self.calls_on_trust = self.position.len() / HEAPS_COMPARED_FREELY;
        self.is(position, goal)
    }

    fn bytes(&self) -> u64 {
        QUESTION_BYTES + memory::bytes(&self.position) + self.job.bytes()
    }
}

#[derive(Default)]
pub struct Questions {
    pub running: Option<Question>,
    /// The others, by their [`hash`], and those that were dropped.
    waiting: Map<u64, Question>,
    dropped: Map<u64, ()>,
    waiting_bytes: u64,
    doublings: u32,
}

fn hash(position: &[u64], goal: Goal) -> u64 {
    position
        .iter()
        .fold(goal as u64, |hash, &heap| scramble(hash) ^ heap)
}

impl Questions {
    /// The question that seems to be this one: as it was left, or a new one.
    #[inline]
    pub fn turn_to(&mut self, position: &[u64], goal: Goal) -> Result<&mut Question, Error> {
        if !self
            .running
            .as_mut()
            .is_some_and(|question| question.seems_to_be(position, goal))
        {
            let resumed = self.switch(position, goal)?;
            self.running = Some(match resumed {
                Some(question) => question,
                None => Question {
                    position: memory::collect(position.iter().copied())?,
                    goal,
                    job: Job::new(goal),
                    wanted: None,
                    calls_on_trust: 0,
                },
            });
        }
        self.running.as_mut().ok_or(Error::Internal)
    }

    /// Makes the running question wait, and takes out the given one if it is waiting.
    #[inline(never)]
    fn switch(&mut self, position: &[u64], goal: Goal) -> Result<Option<Question>, Error> {
        if self.running.is_none() && self.waiting.is_empty() && self.dropped.is_empty() {
            return Ok(None);
        }
        self.waiting.try_reserve(1)?;
        self.dropped.try_reserve(self.waiting.len() + 1)?;
        let key = hash(position, goal);
        if self.dropped.contains_key(&key) {
            self.dropped.clear();
            self.doublings += 1;
        }
        let resumed = self.waiting.remove(&key);
        self.waiting_bytes -= resumed.as_ref().map_or(0, Question::bytes);

        if let Some(question) = self.running.take() {
            self.waiting_bytes += question.bytes();
            self.waiting
                .insert(hash(&question.position, question.goal), question);
        }
        if self.waiting_bytes >> self.doublings > FIRST_LIMIT {
            self.dropped
                .extend(self.waiting.drain().map(|(key, _)| (key, ())));
            self.waiting_bytes = 0;
        }
        Ok(resumed.filter(|question| question.is(position, goal)))
    }
}
