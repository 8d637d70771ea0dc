//! How a sum is solved once the quotient of the whole game has ended short of it.
//!
//! The whole game may hold heaps that this position can never lead to, and they may be what ended the
//! quotient. Three rows of Kayles need no search at all, but do beside the rules of `0.354`. So the
//! position is also tried in a [`Subgame`], which has only its own heaps, and is refused only if both
//! ways fail.

use super::subgame::Subgame;
use crate::{error::Error, misere::Solver, rules::listed::Listed};

#[derive(Clone, Copy)]
enum Way {
    /// A search of the whole game, which gains from earlier searches.
    Whole,
    /// A new quotient of the subgame, and past that a search.
    Own,
}

enum Stage {
    Copying,
    /// The ways that have not failed, in the order in which they are tried.
    Trying(&'static [Way]),
}

pub enum Progress {
    Unfinished,
    ReadyInWhole,
    ReadyInSubgame,
}

pub struct Plan {
    pub position: Vec<u32>,
    pub subgame: Subgame,
    stage: Stage,
}

impl Plan {
    pub fn new(position: Vec<u32>) -> Result<Self, Error> {
        Ok(Self {
            position,
            subgame: Subgame::new()?,
            stage: Stage::Copying,
        })
    }

    /// Does a short piece of the work. Fails with [`Error::TooComplex`] once every way has.
    pub fn step(&mut self, whole: &mut Solver<Listed>) -> Result<Progress, Error> {
        let Stage::Trying(ways) = self.stage else {
            let is_copied = self.subgame.copy_from(&whole.rules, &self.position)?;
            if is_copied {
                self.stage = Stage::Trying(self.choose_ways(whole));
            }
            return Ok(Progress::Unfinished);
        };
        match self.step_by(ways[0], whole) {
            Err(Error::TooComplex) if ways.len() > 1 => {
                self.stage = Stage::Trying(&ways[1..]);
                Ok(Progress::Unfinished)
            }
            progress => progress,
        }
    }

    fn choose_ways(&self, whole: &Solver<Listed>) -> &'static [Way] {
        let ended_at = whole.quotient.reach() as u32 + 1;
        if self.subgame.is_start_of_whole() {
            // The subgame would only do the same again.
            &[Way::Whole]
        } else if self.subgame.has_all_up_to(ended_at, &whole.rules) {
            // The position's own heaps ended the quotient, so a new one is unlikely to get further.
            &[Way::Whole, Way::Own]
        } else {
            &[Way::Own, Way::Whole]
        }
    }

    fn step_by(&mut self, way: Way, whole: &mut Solver<Listed>) -> Result<Progress, Error> {
        let heaps = self.position.iter().map(|&heap| u64::from(heap));
        let (is_ready, when_ready) = match way {
            Way::Whole => (whole.prepare(heaps)?, Progress::ReadyInWhole),
            Way::Own => {
                whole.search.free_memo();
                (self.subgame.prepare(heaps)?, Progress::ReadyInSubgame)
            }
        };
        Ok(if is_ready {
            when_ready
        } else {
            Progress::Unfinished
        })
    }
}
