//! Misere play for games that are not known to be tame: a quotient as far as one is found, and a
//! search past it. `docs/engine.md` gives the reasoning.
//!
//! `quotient/` has the quotient, with the `proposer/` that finds it and the `verifier/` that proves it.
//! `search/` decides a position past it. `rules` is what both ask of a game, and `octal` and `listed`
//! are the two kinds that they serve.

mod listed;
mod octal;
mod quotient;
mod rules;
mod search;

pub use listed::Judged;
pub use octal::InQuotient;
pub use search::Answer;

use crate::{error::Error, memory::TryClone};
use quotient::Quotient;
use rules::MisereRules;
use search::Search;

/// Rules, and all that is known of their misere play.
pub struct Solver<R> {
    pub rules: R,
    pub quotient: Quotient,
    pub search: Search,
}

impl<R: TryClone> TryClone for Solver<R> {
    fn try_clone(&self) -> Result<Self, Error> {
        Ok(Self {
            rules: self.rules.try_clone()?,
            quotient: self.quotient.try_clone()?,
            search: self.search.try_clone()?,
        })
    }
}

impl<R: MisereRules> Solver<R> {
    pub fn new(rules: R) -> Result<Self, Error> {
        Ok(Self {
            quotient: Quotient::new(&rules)?,
            search: Search::default(),
            rules,
        })
    }

    /// Does a short piece of the work that a position needs, and says whether it is all done:
    /// the position is then in the quotient's reach, or has an [`answer`](Self::answer).
    ///
    /// The search waits for the last quotient, so that its work does not depend on earlier questions.
    pub fn prepare(&mut self, heaps: impl Iterator<Item = u64> + Clone) -> Result<bool, Error> {
        let largest = heaps.clone().max().unwrap_or(0);
        if largest <= self.quotient.reach() {
            return Ok(true);
        }
        if !self.quotient.is_stuck() {
            self.quotient.step(&self.rules, largest)?;
            return Ok(largest <= self.quotient.reach());
        }
        if largest > self.rules.largest_searched(self.quotient.reach()) {
            return Err(Error::TooComplex);
        }
        if self.answer(heaps.clone()).is_ok() {
            return Ok(true);
        }
        self.search
            .step(&self.rules, &self.quotient, heaps.clone())?;
        Ok(self.answer(heaps).is_ok())
    }

    /// What the last search found, if that was for this position.
    pub fn answer(&self, heaps: impl Iterator<Item = u64> + Clone) -> Result<&Answer, Error> {
        match self.search.answer() {
            Some(answer) if answer.position.is(heaps) => Ok(answer),
            _ => Err(Error::OutOfReach),
        }
    }
}
