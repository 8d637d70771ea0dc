//! Misere play of heaps that are numbered from 0, each after all that it can lead to.

mod plan;
mod subgame;

use super::{alone::Alone, recent::Recent};
use crate::{
    error::Error,
    memory,
    misere::{Judged, Lack, Solver},
    rules::{
        listed::{Listed, split_options},
        options::Place,
    },
};
use plan::{Plan, Progress};
use subgame::Subgame;

pub struct MisereGame {
    /// It has every heap.
    whole: Solver<Listed>,
    alone: Vec<Alone>,
    plans: Recent<Plan>,
    /// The last subgame in which a position became ready.
    subgame: Option<Subgame>,
    /// The last position that was too complex, which is refused at once from then on.
    refused: Vec<u32>,
}

/// What is known of one position.
pub enum MisereVerdict<'a> {
    /// At most one heap has a move, and that never splits.
    Alone(&'a MisereGame, Alone),
    InWhole(Judged<'a>),
    InSubgame(&'a Subgame, Judged<'a>),
}

impl MisereGame {
    pub fn new() -> Result<Self, Error> {
        Ok(Self {
            whole: Solver::new(Listed::default())?,
            alone: Vec::new(),
            plans: Recent::default(),
            subgame: None,
            refused: Vec::new(),
        })
    }

    /// As [`Listed::add`].
    #[inline(never)] // It would slow the adding of normal play, beside which it is called.
    pub fn add(&mut self, list: &[u64], options: usize) -> Result<(), Error> {
        memory::reserve_sparingly(&mut self.alone, 1)?;
        self.whole.rules.add(list, options)?;
        let mut alone = Alone::NoMove;
        for parts in split_options(list) {
            alone = match (alone, self.together(parts.iter().copied())) {
                (Alone::Splits, _) | (_, Alone::Splits) => Alone::Splits,
                (Alone::Won, _) | (_, Alone::Lost) => Alone::Won,
                _ => Alone::Lost,
            };
        }
        self.alone.push(alone);
        Ok(())
    }

    fn together(&self, heaps: impl Iterator<Item = u64>) -> Alone {
        Alone::together(heaps.map(|heap| self.alone[heap as usize]))
    }

    /// Does a short piece of the work that a position needs, and says whether it is all done. Every
    /// heap must have been added.
    pub fn prepare(
        &mut self,
        heaps: impl ExactSizeIterator<Item = u64> + Clone,
    ) -> Result<bool, Error> {
        if self.judge(heaps.clone()).is_ok() {
            return Ok(true);
        }
        let heaps = heaps.map(Listed::inner);
        if self.whole.lack(heaps.clone()) != Lack::Search {
            return self.whole.prepare(heaps);
        }

        let position = memory::collect(heaps.clone().map(|heap| heap as u32))?;
        if position == self.refused {
            return Err(Error::TooComplex);
        }
        if let Some(plan) = self.plans.take(|plan| plan.position == position) {
            return self.follow(plan);
        }
        // A position that one step of the search decides is not worth a plan.
        match self.whole.prepare(heaps) {
            Ok(false) | Err(Error::TooComplex) => {
                self.plans.keep(Plan::new(position)?);
                Ok(false)
            }
            prepared => prepared,
        }
    }

    /// Takes a step of a plan, and says whether its position is ready.
    fn follow(&mut self, mut plan: Plan) -> Result<bool, Error> {
        match plan.step(&mut self.whole) {
            Ok(Progress::ReadyInWhole) => Ok(true),
            Ok(Progress::ReadyInSubgame) => {
                self.subgame = Some(plan.subgame);
                Ok(true)
            }
            Err(Error::TooComplex) => {
                self.refused = plan.position;
                Err(Error::TooComplex)
            }
            unfinished => {
                self.plans.keep(plan);
                unfinished.and(Ok(false))
            }
        }
    }

    /// Fails with [`Error::OutOfReach`] unless the position is ready. Every heap must have been added.
    pub fn judge(
        &self,
        heaps: impl Iterator<Item = u64> + Clone,
    ) -> Result<MisereVerdict<'_>, Error> {
        let alone = self.together(heaps.clone());
        if alone != Alone::Splits {
            return Ok(MisereVerdict::Alone(self, alone));
        }
        let heaps = heaps.map(Listed::inner);
        if self.whole.lack(heaps.clone()) == Lack::Nothing {
            return Ok(MisereVerdict::InWhole(self.whole.judge(heaps)));
        }
        let subgame = self.subgame.as_ref().ok_or(Error::OutOfReach)?;
        Ok(MisereVerdict::InSubgame(subgame, subgame.judge(heaps)?))
    }
}

impl MisereVerdict<'_> {
    pub fn is_lost(&self) -> bool {
        match self {
            Self::Alone(_, alone) => *alone == Alone::Lost,
            Self::InWhole(judged) | Self::InSubgame(_, judged) => judged.is_lost(),
        }
    }

    /// The first option from `from` on, of one of the position's heaps, that leaves it lost.
    pub fn first_winning_option(&self, heap: u64, from: Place) -> Option<Place> {
        if self.is_lost() {
            return None;
        }
        let heap = Listed::inner(heap);
        match self {
            Self::Alone(game, _) => game.whole.rules.find_option(heap as u32, from, |parts| {
                game.together(parts.iter().map(|&part| Listed::outer(part))) == Alone::Lost
            }),
            Self::InWhole(judged) => judged.first_winning_option(heap, from),
            Self::InSubgame(subgame, judged) => {
                judged.first_winning_option(subgame.number(heap), from)
            }
        }
    }
}

#[cfg(test)]
mod tests;
