//! Runs a game's steps. Between two, other threads, Ctrl-C and the caller's `progress` get in.

use crate::{
    asker::Asker,
    errors::{error, error_with_limit, raise},
    shared::Shared,
};
use nim::{Error, Game, MAX_TABLE, Rules};
use pyo3::prelude::*;

impl Shared<Game> {
    pub fn reach(&self, py: Python) -> u64 {
        self.ask(py, &[], Game::reach)
    }

    /// Asks about a position, and calls `prepare` first if that is needed. Another thread may undo the
    /// preparing, so this may happen more than once.
    pub fn answer<T: Send>(
        &self,
        py: Python,
        heaps: &[u64],
        prepare: fn(&Self, Python, &[u64]) -> PyResult<()>,
        question: impl Fn(&Game) -> Result<T, Error> + Sync,
    ) -> PyResult<T> {
        loop {
            match self.ask(py, heaps, &question) {
                Err(Error::OutOfReach) => prepare(self, py, heaps)?,
                answer => return answer.map_err(error),
            }
        }
    }

    pub fn prepare(&self, py: Python, heaps: &[u64], asker: Asker) -> PyResult<()> {
        self.run(py, largest(heaps), asker, Game::reach, |game| {
            game.prepare(heaps)
        })
    }

    pub fn prepare_winner(&self, py: Python, heaps: &[u64]) -> PyResult<()> {
        self.prepare_winner_for(py, heaps, Asker::question())
    }

    pub fn prepare_winner_for(&self, py: Python, heaps: &[u64], asker: Asker) -> PyResult<()> {
        let reach = if heaps.len() == 1 {
            Game::lost_heaps_reach
        } else {
            Game::reach
        };
        let asker = self.unless_bounded(py, asker);
        self.run(py, largest(heaps), asker, reach, |game| {
            game.prepare_winner(heaps)
        })
    }

    pub fn prepare_lost_heaps(&self, py: Python, heap: u64, asker: Asker) -> PyResult<()> {
        let asker = self.unless_bounded(py, asker);
        self.run(py, heap, asker, Game::lost_heaps_reach, |game| {
            game.prepare_lost_heaps(heap)
        })
    }

    /// A quotient and a search both have limits, so there is nothing to warn of.
    fn unless_bounded<'a, 'py>(&self, py: Python, asker: Asker<'a, 'py>) -> Asker<'a, 'py> {
        match asker {
            Asker::Question(_) if self.ask(py, &[], |game| game.quotient().is_ok()) => {
                Asker::Work(None)
            }
            asker => asker,
        }
    }

    /// Computes the values of `heaps`, and never searches.
    pub fn prepare_values(&self, py: Python, heaps: &[u64]) -> PyResult<()> {
        let heap = largest(heaps);
        if heap <= self.reach(py) {
            return Ok(());
        }
        self.run(py, heap, Asker::question(), Game::reach, |game| {
            game.prepare_values(heap)
        })
    }

    pub fn extend(&self, py: Python, heap: u64, asker: Asker) -> PyResult<()> {
        self.run(py, heap, asker, Game::reach, |game| {
            if game.reach() < heap {
                return game.step(heap).and(Ok(false));
            }
            // Earlier steps may have passed the heap without looking for a period.
            game.extend(heap).and(Ok(true))
        })
    }

    /// Takes steps towards `heap` until one says that it is the last.
    fn run(
        &self,
        py: Python,
        heap: u64,
        mut asker: Asker,
        reach: fn(&Game) -> u64,
        step: impl Fn(&mut Game) -> Result<bool, Error> + Sync,
    ) -> PyResult<()> {
        loop {
            let stepped = self.write(py, &step);
            if stepped.map_err(|failure| self.refusal(py, heap, reach, failure))? {
                return Ok(());
            }
            let reach = self.ask(py, &[], reach);
            asker.pause(py, reach, || {
                format!("still computing for heap {heap}, with a reach of {reach} so far. Some games need years for such a heap")
            })?;
        }
    }

    fn refusal(&self, py: Python, heap: u64, reach: fn(&Game) -> u64, failure: Error) -> PyErr {
        match failure {
            Error::TooComplex => raise(
                "TooComplexError",
                format!("{failure}. The reach is {}", self.reach(py)),
            ),
            Error::OutOfReach => {
                let cause = format!("heap {heap} is too large for a table");
                let advice = self.ask(py, &[], |game| advice_on_a_period(game, heap, reach));
                raise("ReachError", format!("{cause}. {advice}"))
            }
            _ => error_with_limit(
                failure,
                "a table ends at heap 2^30, and no period is proved by then",
            ),
        }
    }
}

/// `reach` says how far the refused work has got.
fn advice_on_a_period(game: &Game, heap: u64, reach: fn(&Game) -> u64) -> String {
    let reach = reach(game);
    let advice = match game.rules() {
        _ if !game.may_prove_period() => "no table can prove one for this game".into(),
        Rules::Set(_) if reach < MAX_TABLE => format!(
            "prepare_lost_heaps(2**30) hunts further for one heap's winner, and extend({heap}) for any question"
        ),
        _ => format!("extend({heap}) hunts further"),
    };
    format!("No period is proved up to heap {reach}; {advice}")
}

fn largest(heaps: &[u64]) -> u64 {
    heaps.iter().copied().max().unwrap_or(0)
}
