//! What follows from the facts about heaps that stand side by side, or else what to find out first.
//!
//! Nothing here changes or allocates anything, so the search and the caller's questions share it. More
//! facts never undo a result.

use super::{
    facts::{Facts, LOW, Query},
    heaps::Heaps,
    lists::Parts,
};
use crate::custom::alone::Alone;

/// A query that is not answered yet.
#[derive(Clone, Copy)]
pub struct Task {
    pub heap: u64,
    pub query: Query,
    /// The heap's index among the parts. Once the task is done, pass it back as `from`.
    pub part: u32,
}

/// A result, or the task that must be done before it is known. `?` passes that task up.
pub type Lookup<T> = Result<T, Task>;

/// The nim-value of some parts, but for at most one.
#[derive(Clone, Copy)]
pub struct Sum {
    /// Of the parts whose values are known.
    pub xor: u32,
    /// The index of the other.
    pub unvalued: Option<usize>,
}

impl Heaps {
    /// Asks for the value of every part but the last, which the caller has been told to make the hardest.
    #[inline(always)]
    pub fn sum(&self, parts: impl Parts, from: usize) -> Lookup<Sum> {
        let mut xor = 0;
        let mut unvalued = None;
        for step in from..from + parts.count() {
            // The parts before `from` are done, so they come last. Reading them again for each task would
            // take quadratic time.
            let index = step.checked_sub(parts.count()).unwrap_or(step);
            let facts = self.decisive_facts_of(parts.part(index));
            match (facts.and_then(Facts::value), unvalued) {
                (Some(value), _) => xor ^= value,
                (None, None) => unvalued = Some(index),
                (None, Some(earlier)) => return Err(task(parts, earlier, Query::Value)),
            }
        }
        Ok(Sum { xor, unvalued })
    }

    pub fn value(&self, parts: impl Parts, from: usize) -> Lookup<u32> {
        let sum = self.sum(parts, from)?;
        match sum.unvalued {
            Some(index) => Err(task(parts, index, Query::Value)),
            None => Ok(sum.xor),
        }
    }

    /// The parts' value, if that needs no task.
    #[inline(always)]
    pub fn known_value(&self, parts: impl Parts) -> Option<u32> {
        let mut xor = 0;
        // The last is the least likely to be known.
        for index in (0..parts.count()).rev() {
            xor ^= self.decisive_facts_of(parts.part(index))?.value()?;
        }
        Some(xor)
    }

    #[inline(always)]
    pub fn has_value(&self, parts: impl Parts, wanted: u32, from: usize) -> Lookup<bool> {
        if parts.count() == 1 {
            return self.part_has_value(parts, 0, wanted);
        }
        let sum = self.sum(parts, from)?;
        match sum.unvalued {
            Some(index) => self.part_has_value(parts, index, wanted ^ sum.xor),
            None => Ok(sum.xor == wanted),
        }
    }

    #[inline(always)]
    fn part_has_value(&self, parts: impl Parts, index: usize, wanted: u32) -> Lookup<bool> {
        let facts = self.facts_of(parts.part(index));
        if facts.value().is_some() || facts.reaches(wanted) {
            return Ok(facts.value() == Some(wanted));
        }
        let query = match wanted {
            0..LOW => Query::HasValue(wanted as u8),
            _ => Query::Value,
        };
        Err(task(parts, index, query))
    }

    /// Succeeds once every part answers `query`.
    #[inline]
    pub fn all_answer(&self, parts: impl Parts, query: Query, from: usize) -> Lookup<()> {
        for index in from..parts.count() {
            match self.find(parts.part(index)) {
                Some(heap) if self.facts(heap).answers(query) => {}
                _ => return Err(task(parts, index, query)),
            }
        }
        Ok(())
    }

    /// How the parts end in misere play, if at most one of them has a move.
    #[inline]
    pub fn alone(&self, parts: impl Parts, from: usize) -> Lookup<Alone> {
        let outcome = |index| {
            let known = self.facts_of(parts.part(index)).alone;
            known.ok_or(task(parts, index, Query::Alone))
        };
        if parts.count() == 1 {
            return outcome(0);
        }
        self.all_answer(parts, Query::Options, from)?;
        let has_a_move = |&index: &usize| !matches!(outcome(index), Ok(Alone::NoMove));
        let mut with_moves = (0..parts.count()).filter(has_a_move);
        match (with_moves.next(), with_moves.next()) {
            (None, _) => Ok(Alone::NoMove),
            (Some(only), None) => outcome(only),
            (Some(_), Some(_)) => Ok(Alone::Splits),
        }
    }
}

#[inline]
fn task(parts: impl Parts, part: usize, query: Query) -> Task {
    let heap = parts.part(part);
    // Only a hint, so a position too long for it is merely slower.
    let part = u32::try_from(part).unwrap_or(0);
    Task { heap, query, part }
}
