//! Misere play for games that are not known to be tame: a quotient as far as one is found, and a
//! search past it. `docs/engine.md` gives the reasoning.

mod diagrams;
mod doubling;
mod listed;
mod lists;
mod monoid;
mod octal;
mod position;
mod proposer;
mod quotient;
mod rebuild;
mod rules;
mod search;
mod shapes;
mod verifier;

pub use listed::{Judged, ListedMisere};
pub use octal::{InQuotient, OctalMisere};
pub use search::Answer;

use crate::{error::Error, memory};
use quotient::Quotient;
use rules::MisereRules;
use search::Search;

/// Every call must be given the same rules.
pub struct Solver {
    pub quotient: Quotient,
    search: Search,
}

memory::try_clone!(Solver: quotient, search);

impl Solver {
    pub fn new(rules: &dyn MisereRules) -> Result<Self, Error> {
        Ok(Self {
            quotient: Quotient::new(rules)?,
            search: Search::default(),
        })
    }

    /// Does a short piece of the work that a position needs, and says whether it is all done:
    /// the position is then in the quotient's reach, or has an [`answer`](Self::answer).
    ///
    /// The search waits for the last quotient, so that its work does not depend on earlier questions.
    pub fn prepare(
        &mut self,
        rules: &dyn MisereRules,
        heaps: impl Iterator<Item = u64> + Clone,
    ) -> Result<bool, Error> {
        let largest = heaps.clone().max().unwrap_or(0);
        if largest <= self.quotient.reach() {
            return Ok(true);
        }
        if !self.quotient.is_stuck() {
            self.quotient.step(rules, largest)?;
            return Ok(largest <= self.quotient.reach());
        }
        if largest > rules.largest_searched(self.quotient.reach()) {
            return Err(Error::TooComplex);
        }
        if self.answer(heaps.clone()).is_ok() {
            return Ok(true);
        }
        self.search.step(rules, &self.quotient, heaps.clone())?;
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

#[cfg(test)]
mod tests;
