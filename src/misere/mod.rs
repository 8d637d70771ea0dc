//! Misere play for games that may split a heap, by quotients. `docs/engine.md` gives the reasoning.

mod diagrams;
mod doubling;
mod lists;
mod monoid;
mod position;
mod rebuild;
mod search;
mod verifier;

pub use position::Position;

use crate::{
    error::Error,
    limits::UNLIMITED,
    memory,
    period::{self, Period, Proof},
    rules::octal::Octal,
    sequence::Sequence,
    work::Work,
};
use monoid::{Elements, Monoid};
use search::Search;
use verifier::Verifier;

/// All the work that one game may take. Raising it only adds reach; lowering it breaks callers.
const MOST_WORK: u64 = 1 << 30;

/// A verified quotient for the heaps from 0 up, and the search for the next heap's class.
pub struct Quotient {
    rules: Octal,
    verifier: Verifier,
    period: Option<Period>,
    /// `None` once there is a period, or a limit is passed.
    search: Option<Search>,
    spent: u64,
}

memory::try_clone!(Quotient: rules, verifier, search);

impl Quotient {
    /// The quotient for heap 0 alone.
    pub fn new(rules: Octal) -> Result<Self, Error> {
        let mut verifier =
            Verifier::new(Monoid::blank(1, Elements::default())?)?.ok_or(Error::Internal)?;
        verifier.admit(&rules, monoid::ONE, &mut Work::default())?;
        Ok(Self {
            rules,
            verifier,
            period: None,
            search: Some(Search::default()),
            spent: 0,
        })
    }

    pub fn reach(&self) -> u64 {
        match self.period {
            Some(_) => UNLIMITED,
            None => self.verifier.classes().len() as u64 - 1,
        }
    }

    /// Whether a limit is passed, so that the reach is final though not unlimited.
    pub fn is_stuck(&self) -> bool {
        self.search.is_none() && self.period.is_none()
    }

    /// Does a short piece of the work that brings `max_heap` in reach. The search moves in the same
    /// small stages wherever steps end, so it meets the limit at the same place.
    pub fn step(&mut self, max_heap: u64) -> Result<(), Error> {
        let mut work = Work::default();
        while self.reach() < max_heap && !work.is_spent() {
            let Some(search) = &mut self.search else {
                break;
            };
            let before = work.spent();
            let found = search.advance(&self.rules, &mut self.verifier, &mut work);
            let too_large = found == Err(Error::TooComplex);
            if !too_large && found? {
                let classes = self.verifier.classes();
                let proof = Proof::guy_smith(&self.rules, classes.len());
                self.period = proof.and_then(|proof| period::find(classes, proof));
                work.spend(classes.len() / 4);
            }
            self.spent += work.spent() - before;
            if too_large || self.spent > MOST_WORK || self.period.is_some() {
                self.search = None;
                self.verifier.retire();
            }
        }
        Ok(())
    }

    /// `heaps` must be in reach.
    pub fn position(&self, heaps: &[u64]) -> Position<'_> {
        let (classes, period) = (self.verifier.classes(), self.period);
        let len = period.map_or(classes.len(), |found| {
            (found.preperiod + found.period) as usize
        });
        let classes = Sequence {
            entries: &classes[..len],
            period,
        };
        Position::new(&self.rules, self.verifier.monoid(), classes, heaps)
    }
}

#[cfg(test)]
mod tests;
