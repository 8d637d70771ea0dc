//! A misere quotient that grows heap by heap, within a limit.

mod position;
mod proposer;
mod verifier;

pub use position::Position;
pub use verifier::SET_WORK;

use super::{
    monoid::{Element, Elements, Monoid, ONE},
    rules::MisereRules,
};
use crate::{
    error::Error,
    limits::UNLIMITED,
    memory,
    period::{self, Period},
    sequence::Sequence,
    work::Work,
};
use proposer::{Advance, Proposer};
use verifier::Verifier;

/// All the work that one game may take. Raising it only adds reach; lowering it breaks callers.
/// `tests/misere_reaches.txt` records the reach that it gives each short code.
const MOST_WORK: u64 = 1 << 30;

/// A verified quotient for the heaps from 0 up, and the work on the next heap's class.
pub struct Quotient {
    verifier: Verifier,
    period: Option<Period>,
    /// `None` once there is a period, or a limit is passed.
    proposer: Option<Proposer>,
    /// The work so far, of [`MOST_WORK`].
    spent: u64,
}

memory::try_clone!(Quotient: verifier, proposer);
memory::held!(Quotient { verifier, proposer });

impl Quotient {
    /// The quotient for heap 0 alone.
    pub fn new(rules: &dyn MisereRules) -> Result<Self, Error> {
        let one_element = Monoid::blank(1, Elements::default())?;
        let mut verifier = Verifier::new(one_element)?.ok_or(Error::Internal)?;
        verifier.admit(rules, ONE, &mut Work::default())?;
        Ok(Self {
            verifier,
            period: None,
            proposer: Some(Proposer::new()),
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
        self.proposer.is_none() && self.period.is_none()
    }

    /// Does a short piece of the work that brings `max_heap` in reach. The proposer moves in the same
    /// small stages wherever steps end, so it meets the limit at the same place.
    pub fn step(&mut self, rules: &dyn MisereRules, max_heap: u64) -> Result<(), Error> {
        self.grow(rules, max_heap, Work::STEP)
    }

    /// A step of a given length.
    pub fn grow(
        &mut self,
        rules: &dyn MisereRules,
        max_heap: u64,
        most_work: u64,
    ) -> Result<(), Error> {
        let mut work = Work::default();
        while self.reach() < max_heap && work.spent() < most_work {
            let Some(proposer) = &mut self.proposer else {
                break;
            };
            let before = work.spent();
            match proposer.advance(rules, &mut self.verifier, &mut work) {
                Ok(Advance::NotYet) => {}
                Ok(Advance::GainedHeap) => self.look_for_period(rules, &mut work),
                Err(Error::TooComplex) => self.stop_growing(),
                Err(failure) => return Err(failure),
            }
            self.spent += work.spent() - before;
            if self.spent > MOST_WORK || self.period.is_some() {
                self.stop_growing();
            }
        }
        Ok(())
    }

    fn look_for_period(&mut self, rules: &dyn MisereRules, work: &mut Work) {
        let classes = self.verifier.classes();
        if let Some(proof) = rules.period_proof(classes.len()) {
            self.period = period::find(classes, proof);
            work.spend(classes.len() / 4);
        }
    }

    /// Makes the reach final.
    fn stop_growing(&mut self) {
        self.proposer = None;
        self.verifier.retire();
    }

    #[cfg(test)]
    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    pub fn monoid(&self) -> &Monoid {
        self.verifier.monoid()
    }

    /// The class of each heap in reach.
    pub fn classes(&self) -> Sequence<'_, Element> {
        Sequence::new(self.verifier.classes(), self.period)
    }

    pub(super) fn class_of(&self, heap: u64) -> Option<Element> {
        (heap <= self.reach()).then(|| self.classes().get(heap))
    }

    /// `heaps` must be in reach.
    pub fn position(&self, heaps: impl Iterator<Item = u64>) -> Position<'_> {
        let classes = self.classes();
        Position::new(self.monoid(), heaps.map(|heap| classes.get(heap)))
    }
}

#[cfg(test)]
mod tests;
