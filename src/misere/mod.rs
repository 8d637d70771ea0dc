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
pub use quotient::{Element, Elements, ONE};
pub use rules::MisereRules;
pub use search::Answer;
#[cfg(test)]
pub use search::Limits;

use crate::{error::Error, memory::TryClone};
use quotient::Quotient;
use search::Search;

/// Rules, and all that is known of their misere play. `src/ready.rs` says what to compute next.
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
}
