//! The questions that are not finished.
//!
//! A caller may take turns between any number, or leave one for good, and does not say which. So each is kept
//! until the game forgets.

use super::solver::{Asked, Solver};
use crate::{
    custom::goal::Goal,
    error::Error,
    memory::{self, Held, Map},
    random::scramble,
};

/// Comparing so many heaps costs no more than listing one.
const HEAPS_COMPARED_FREELY: usize = 64;

/// The bytes of waiting questions that are freed as one piece.
const PIECE: u64 = 1 << 23;

pub struct Question<S> {
    pub heaps: Vec<u64>,
    goal: Goal,
    pub solver: S,
    /// The heap whose options it has asked for, until they are given.
    pub wanted: Option<u64>,
    /// How many more calls may be taken for this question without comparing the position.
    calls_on_trust: usize,
    hash: Option<u64>,
}

memory::held!(Question<S: Solver> { heaps, solver });

impl<S> Question<S> {
    pub fn is(&self, heaps: &[u64], goal: Goal) -> bool {
        self.goal == goal && self.heaps.iter().eq(heaps)
    }

    /// [`is`](Self::is), but quick. There is a call for each heap that is listed, so comparing a long
    /// position in each would take quadratic time. A caller that has just listed the heap that was asked
    /// for is therefore trusted, for a while, to have come back with the same position.
    #[inline]
    fn seems_to_be(&mut self, heaps: &[u64], goal: Goal) -> bool {
        let is_alike = self.goal == goal && self.heaps.len() == heaps.len();
        if self.calls_on_trust > 0 && is_alike && self.wanted.is_none() {
            self.calls_on_trust -= 1;
            return true;
        }
        self.calls_on_trust = self.heaps.len() / HEAPS_COMPARED_FREELY;
        self.is(heaps, goal)
    }

    pub fn hash(&mut self) -> u64 {
        *self
            .hash
            .get_or_insert_with(|| hash(&self.heaps, self.goal))
    }
}

fn hash(heaps: &[u64], goal: Goal) -> u64 {
    heaps
        .iter()
        .fold(goal as u64, |hash, &heap| scramble(hash) ^ heap)
}

pub struct Questions<S> {
    pub running: Option<Question<S>>,
    /// The others, by their [`hash`], and what they hold.
    waiting: Map<u64, Question<S>>,
    waiting_bytes: u64,
    /// How many have been begun.
    pub begun: u64,
}

impl<S> Default for Questions<S> {
    fn default() -> Self {
        Self {
            running: None,
            waiting: Map::default(),
            waiting_bytes: 0,
            begun: 0,
        }
    }
}

impl<S: Solver> Questions<S> {
    /// The question that seems to be this one: as it was left, or a new one.
    #[inline]
    pub fn turn_to(&mut self, asked: Asked) -> Result<&mut Question<S>, Error> {
        let seems_to_be =
            |question: &mut Question<S>| question.seems_to_be(asked.heaps, asked.goal);
        if !self.running.as_mut().is_some_and(seems_to_be) {
            self.switch_to(asked)?;
        }
        self.running.as_mut().ok_or(Error::Internal)
    }

    fn switch_to(&mut self, asked: Asked) -> Result<(), Error> {
        if let Some(mut question) = self.running.take() {
            self.waiting.try_reserve(1)?;
            self.waiting_bytes += question.held();
            self.waiting.insert(question.hash(), question);
        }
        if !self.waiting.is_empty()
            && let Some(question) = self.waiting.remove(&hash(asked.heaps, asked.goal))
        {
            self.waiting_bytes -= question.held();
            if question.is(asked.heaps, asked.goal) {
                self.running = Some(question);
                return Ok(());
            }
        }
        self.begun += 1;
        self.running = Some(Question {
            heaps: memory::collect(asked.heaps.iter().copied())?,
            goal: asked.goal,
            solver: S::begin(asked)?,
            wanted: None,
            calls_on_trust: 0,
            hash: None,
        });
        Ok(())
    }

    pub fn held_by_waiting(&self) -> u64 {
        self.waiting.held() + self.waiting_bytes
    }
}

impl<S: Solver> Held for Questions<S> {
    fn held(&self) -> u64 {
        self.running.held() + self.held_by_waiting()
    }

    fn shed(&mut self) -> u64 {
        let mut freed = self.running.shed();
        self.waiting.retain(|_, question| {
            while freed < PIECE {
                match question.shed() {
                    0 => return false,
                    bytes => freed += bytes,
                }
            }
            true
        });
        freed
    }
}
