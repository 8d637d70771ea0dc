//! Misere play of heaps that stand side by side, by a quotient and, past that, a search.
//!
//! A position is first tried in the *shared* subgame, which has the heaps of every sum so far and so gains
//! from earlier work. But the heaps of earlier sums may have ended its quotient. Three rows of Kayles need
//! no search at all, yet do beside the rules of `0.354`. So a position may go on to a subgame of its *own*,
//! which is what a new game would make of it. Only that may refuse it.

mod subgame;

use super::{Choice, Next, graph::Graph, moves::walk};
use crate::{error::Error, memory, misere::Lack};
use subgame::{Copying, Subgame};

#[derive(Default)]
pub struct Sums {
    /// It keeps every answer, wherever that was found.
    shared: Option<Subgame>,
    /// The last own subgame that gave an answer. The next moves of that play are most likely in its quotient.
    latest: Option<Subgame>,
    /// The last position that was too complex, which is refused at once from then on.
    refused: Vec<u64>,
}

/// How far one question has got.
pub struct Job {
    stage: Stage,
    copying: Copying,
    own: Subgame,
}

/// The stages always come in this order, but a position may skip some.
#[derive(Clone, Copy)]
enum Stage {
    CopyToShared,
    /// The shared quotient, and one step of the search. That is enough for most positions.
    TryShared,
    CopyToOwn,
    /// Only if the position's own heaps ended the shared quotient, so that a new one would do no better.
    SearchShared,
    SolveOwn,
}

impl Sums {
    pub fn can_win(&self, position: &[u64]) -> Option<bool> {
        Some(!self.shared.as_ref()?.judge(position)?.is_lost())
    }

    pub fn winning_moves(
        &self,
        position: &[u64],
        first: Choice,
    ) -> Option<impl Iterator<Item = Choice> + Send> {
        let shared = self.shared.as_ref()?;
        let judged = shared.judge(position)?;
        let won_heaps = if judged.is_lost() { &[] } else { position };
        Some(walk(won_heaps, first, move |heap, from| {
            judged.first_winning_option(shared.number(heap), from)
        }))
    }
}

impl Job {
    #[cold]
    pub fn new() -> Result<memory::Boxed<Self>, Error> {
        memory::Boxed::new(Self {
            stage: Stage::CopyToShared,
            copying: Copying::default(),
            own: Subgame::new()?,
        })
    }

    pub fn bytes(&self) -> u64 {
        self.own.solver.bytes()
    }

    /// Does a short piece of the work.
    #[inline(never)]
    pub fn go_on(
        &mut self,
        graph: &Graph,
        sums: &mut Sums,
        position: &[u64],
    ) -> Result<Next, Error> {
        if sums.can_win(position).is_some() {
            return Ok(Next::Ready);
        }
        if position == sums.refused {
            return Err(Error::TooComplex);
        }
        let stepped = self.step(graph, sums, position);
        if stepped == Err(Error::TooComplex) {
            sums.refused = memory::collect(position.iter().copied())?;
        }
        stepped.map(|()| sums.can_win(position).map_or(Next::Work, |_| Next::Ready))
    }

    fn step(&mut self, graph: &Graph, sums: &mut Sums, position: &[u64]) -> Result<(), Error> {
        let shared = match &mut sums.shared {
            Some(shared) => shared,
            none => none.insert(Subgame::new()?),
        };
        match self.stage {
            Stage::CopyToShared => {
                if shared.copy(graph, position, &mut self.copying)? {
                    self.copying = Copying::default();
                    self.stage = Stage::TryShared;
                }
            }
            Stage::TryShared if shared.solver.lack(shared.numbers(position)) == Lack::Quotient => {
                shared.prepare(position)?;
            }
            Stage::TryShared => {
                if !adopt(shared, sums.latest.as_ref(), position)? {
                    is_refused(shared.prepare(position))?;
                    self.stage = Stage::CopyToOwn;
                }
            }
            Stage::CopyToOwn => {
                if self.own.copy(graph, position, &mut self.copying)? {
                    let ended_by = shared.heap(shared.solver.quotient.reach() + 1);
                    self.stage = if self.own.has(ended_by) {
                        Stage::SearchShared
                    } else {
                        Stage::SolveOwn
                    };
                }
            }
            // An own subgame that is the start of the shared one would only do the same again.
            Stage::SearchShared if self.own.is_start_of(shared) => _ = shared.prepare(position)?,
            Stage::SearchShared => {
                if is_refused(shared.prepare(position))? {
                    self.stage = Stage::SolveOwn;
                }
            }
            Stage::SolveOwn => {
                shared.solver.search.free_memo();
                self.own.prepare(position)?;
                if adopt(shared, Some(&self.own), position)? {
                    self.own.solver.search.free_memo();
                    sums.latest = Some(std::mem::replace(&mut self.own, Subgame::new()?));
                }
            }
        }
        Ok(())
    }
}

/// A refusal by the shared subgame is no failure yet.
fn is_refused(prepared: Result<bool, Error>) -> Result<bool, Error> {
    match prepared {
        Err(Error::TooComplex) => Ok(true),
        other => other.and(Ok(false)),
    }
}

/// Gives the shared subgame another's answer, and says whether there was one.
fn adopt(shared: &mut Subgame, other: Option<&Subgame>, position: &[u64]) -> Result<bool, Error> {
    let judged = other.and_then(|other| other.judge(position));
    let Some((other, judged)) = other.zip(judged) else {
        return Ok(false);
    };
    let answer = judged.answer_for(shared.numbers(position), |number| {
        other.number(shared.heap(number))
    })?;
    shared.solver.search.answers.reserve_one()?;
    shared.solver.search.answers.keep(answer);
    Ok(true)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;

    /// Two heaps of 0.354, where a small limit makes the shared search fail.
    fn can_win(earlier_heap: Option<u64>) -> Result<bool, Error> {
        let rules = Game::octal("0.354")?;
        let mut graph = Graph::default();
        graph.define(99, &[])?;
        for heap in 0..=12 {
            let moves = Vec::from_iter(rules.all_legal_moves(&[heap]));
            let list = moves
                .iter()
                .flat_map(|turn| [2, heap - turn.take - turn.split, turn.split]);
            graph.define(heap, &Vec::from_iter(list))?;
        }
        let mut sums = Sums::default();
        let shared = sums.shared.insert(Subgame::new()?);
        shared.copy(&graph, earlier_heap.as_slice(), &mut Copying::default())?;
        shared.solver.search.limits.work = 1;
        let mut job = Job::new()?;
        for _ in 0..1000 {
            _ = job.go_on(&graph, &mut sums, &[12, 12])?;
        }
        sums.can_win(&[12, 12]).ok_or(Error::OutOfReach)
    }

    #[test]
    fn an_own_subgame_is_tried_unless_it_would_do_the_same() {
        let mut built_in = Game::octal_misere("0.354").unwrap();
        built_in.prepare_fully(&[12, 12]).unwrap();
        assert_eq!(can_win(Some(99)), built_in.can_win(&[12, 12]));
        assert_eq!(can_win(None), Err(Error::TooComplex));
    }
}
