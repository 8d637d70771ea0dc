//! Misere play for games that are not known to be tame: a quotient as far as one is found, and a
//! search past it. `docs/engine.md` gives the reasoning.
//!
//! `quotient/` has the quotient, with the `proposer/` that finds it and the `verifier/` that proves it.
//! `search/` decides a position past it. `rules` is what both ask of a game, in terms of the `monoid`.
//! `octal` and `listed` are the two kinds of game that they serve.

mod listed;
mod monoid;
mod octal;
mod quotient;
mod rules;
mod search;

pub use listed::Judged;
pub use monoid::{Element, Elements, ONE};
pub use octal::InQuotient;
pub use rules::MisereRules;
pub use search::Answer;
#[cfg(test)]
pub use search::Limits;

use crate::{
    error::Error,
    memory::{self, TryClone},
    work::Work,
};
use quotient::Quotient;
use search::Search;

/// What a position needs next. The search waits for the last quotient, so that its work does not depend on
/// how far earlier questions took that.
#[derive(Clone, Copy, PartialEq)]
pub enum Lack {
    Nothing,
    /// The quotient must grow to the position's largest heap, or end.
    Quotient,
    /// The quotient has ended short of the position, and no answer is kept for it.
    Search,
    /// A heap is too large to be worth a search.
    Hopeless,
}

/// Rules, and all that is known of their misere play.
pub struct Solver<R> {
    pub rules: R,
    pub quotient: Quotient,
    pub search: Search,
    /// Whether each single heap is lost, from the first that is past the last quotient.
    searched: Vec<bool>,
}

impl<R: TryClone> TryClone for Solver<R> {
    fn try_clone(&self) -> Result<Self, Error> {
        Ok(Self {
            rules: self.rules.try_clone()?,
            quotient: self.quotient.try_clone()?,
            search: self.search.try_clone()?,
            searched: self.searched.try_clone()?,
        })
    }
}

impl<R: MisereRules> Solver<R> {
    pub fn new(rules: R) -> Result<Self, Error> {
        Ok(Self {
            quotient: Quotient::new(&rules)?,
            search: Search::default(),
            searched: Vec::new(),
            rules,
        })
    }

    pub fn lack(&self, heaps: impl Iterator<Item = u64> + Clone) -> Lack {
        let heap = heaps.clone().max().unwrap_or(0);
        let reach = self.quotient.reach();
        if heap <= reach {
            Lack::Nothing
        } else if !self.quotient.is_stuck() {
            Lack::Quotient
        } else if heap > self.rules.largest_searched(reach) {
            Lack::Hopeless
        } else if self.search.answers.find(heaps).is_some() {
            Lack::Nothing
        } else {
            Lack::Search
        }
    }

    /// Does one short piece of the work that a position needs, and says whether nothing more is.
    pub fn prepare(&mut self, heaps: impl Iterator<Item = u64> + Clone) -> Result<bool, Error> {
        match self.lack(heaps.clone()) {
            Lack::Nothing => return Ok(true),
            Lack::Quotient => self
                .quotient
                .step(&self.rules, heaps.clone().max().unwrap_or(0))?,
            Lack::Search => {
                let work = &mut Work::default();
                self.search
                    .step(&self.rules, &self.quotient, heaps.clone(), work)?;
            }
            Lack::Hopeless => return Err(Error::TooComplex),
        }
        Ok(self.lack(heaps) == Lack::Nothing)
    }

    /// The largest heap up to which it is known which single heaps are lost.
    pub fn lost_reach(&self) -> u64 {
        self.quotient.reach() + self.searched.len() as u64
    }

    /// Does one short piece of the search of the heap after that. The quotient must have ended.
    pub fn search_next_heap(&mut self) -> Result<(), Error> {
        let heap = [self.lost_reach() + 1].into_iter();
        if self.prepare(heap.clone())? {
            let is_lost = self.answer(heap).ok_or(Error::Internal)?.is_lost;
            memory::push(&mut self.searched, is_lost)?;
        }
        Ok(())
    }

    /// A test of whether a single heap is lost, up to [`lost_reach`](Self::lost_reach).
    pub fn is_lost(&self) -> impl Fn(u64) -> bool + Send + use<'_, R> {
        let (reach, searched) = (self.quotient.reach(), &self.searched);
        let (classes, monoid) = (self.quotient.classes(), self.quotient.monoid());
        move |heap| match heap <= reach {
            true => monoid.is_lost(classes.get(heap)),
            false => searched[(heap - reach - 1) as usize],
        }
    }

    /// The search's answer for a position that is ready, unless the quotient reaches it.
    pub fn answer(&self, mut heaps: impl Iterator<Item = u64> + Clone) -> Option<&Answer> {
        let all = heaps.clone();
        heaps.find(|&heap| heap > self.quotient.reach())?;
        self.search.answers.find(all)
    }
}
