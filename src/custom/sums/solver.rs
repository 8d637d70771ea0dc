//! Tries one position in the shared subgame, and then in its own.

use super::{
    findings::Sums,
    subgame::{Copying, Subgame},
};
use crate::{
    custom::{
        graph::Graph,
        steps::{Asked, Progress, Solver},
    },
    error::Error,
    memory::{self, Boxed, held},
    misere::Lack,
    work::Work,
};
use std::mem;

pub struct MisereSum {
    attempt: Attempt,
    copying: Copying,
    own: Boxed<Subgame>,
}

held!(MisereSum { copying, own });

/// These always come in this order, but a position may skip some.
#[derive(Clone, Copy)]
enum Attempt {
    CopyToShared,
    /// The shared quotient, and one step of the search. That is enough for most positions.
    TryShared,
    CopyToOwn,
    /// Only if the position's own heaps ended the shared quotient, so that a new one would do no better.
    SearchShared,
    SolveOwn,
}

impl Solver for MisereSum {
    type Findings = Sums;

    fn begin(_: Asked) -> Result<Self, Error> {
        Ok(Self {
            attempt: Attempt::CopyToShared,
            copying: Copying::default(),
            own: Subgame::new()?,
        })
    }

    #[inline(never)]
    fn step(
        &mut self,
        Asked { heaps, .. }: Asked,
        graph: &Graph,
        sums: &mut Sums,
        work: &mut Work,
    ) -> Result<Progress, Error> {
        if sums.can_win(heaps).is_some() {
            return Ok(Progress::Done);
        }
        if heaps == sums.refused {
            return Err(Error::TooComplex);
        }
        let next = self.go_on(graph, sums, heaps, work);
        if matches!(next, Err(Error::TooComplex)) {
            sums.refused = memory::collect(heaps.iter().copied())?;
        }
        self.attempt = next?;
        // The misere solver counts its work by itself, and may take a whole step.
        work.spend(Work::STEP as usize);
        Ok(sums
            .can_win(heaps)
            .map_or(Progress::Paused, |_| Progress::Done))
    }
}

impl MisereSum {
    /// Does a piece of the attempt in hand, and gives the one to go on with.
    fn go_on(
        &mut self,
        graph: &Graph,
        sums: &mut Sums,
        heaps: &[u64],
        work: &mut Work,
    ) -> Result<Attempt, Error> {
        let shared = match &mut sums.shared {
            Some(shared) => shared,
            none => none.insert(Subgame::new()?),
        };
        match self.attempt {
            Attempt::CopyToShared => self.copy_to_shared(graph, shared, heaps, work),
            Attempt::TryShared => try_shared(shared, sums.latest.as_deref(), heaps),
            Attempt::CopyToOwn => self.copy_to_own(graph, shared, heaps, work),
            Attempt::SearchShared => self.search_shared(shared, heaps),
            Attempt::SolveOwn => self.solve_own(shared, &mut sums.latest, heaps),
        }
    }

    fn copy_to_shared(
        &mut self,
        graph: &Graph,
        shared: &mut Subgame,
        heaps: &[u64],
        work: &mut Work,
    ) -> Result<Attempt, Error> {
        let progress = self.copying.step(graph, heaps, shared, work)?;
        if progress != Progress::Done {
            return Ok(Attempt::CopyToShared);
        }
        self.copying = Copying::default();
        Ok(Attempt::TryShared)
    }

    fn copy_to_own(
        &mut self,
        graph: &Graph,
        shared: &Subgame,
        heaps: &[u64],
        work: &mut Work,
    ) -> Result<Attempt, Error> {
        let progress = self.copying.step(graph, heaps, &mut self.own, work)?;
        if progress != Progress::Done {
            return Ok(Attempt::CopyToOwn);
        }
        let ended_the_quotient = shared.heap(shared.solver.quotient.reach() + 1);
        Ok(match self.own.has(ended_the_quotient) {
            true => Attempt::SearchShared,
            false => Attempt::SolveOwn,
        })
    }

    fn search_shared(&self, shared: &mut Subgame, heaps: &[u64]) -> Result<Attempt, Error> {
        match shared.prepare(heaps) {
            // An own subgame that is the start of the shared one would only do the same again.
            Err(Error::TooComplex) if !self.own.is_start_of(shared) => Ok(Attempt::SolveOwn),
            prepared => prepared.and(Ok(Attempt::SearchShared)),
        }
    }

    fn solve_own(
        &mut self,
        shared: &mut Subgame,
        latest: &mut Option<Boxed<Subgame>>,
        heaps: &[u64],
    ) -> Result<Attempt, Error> {
        shared.solver.search.free_memo();
        self.own.prepare(heaps)?;
        if let Some(judged) = self.own.judge(heaps) {
            shared.adopt(&self.own, &judged, heaps)?;
            self.own.solver.search.free_memo();
            *latest = Some(mem::replace(&mut self.own, Subgame::new()?));
        }
        Ok(Attempt::SolveOwn)
    }
}

fn try_shared(
    shared: &mut Subgame,
    latest: Option<&Subgame>,
    heaps: &[u64],
) -> Result<Attempt, Error> {
    if shared.solver.lack(shared.numbers(heaps)) == Lack::Quotient {
        shared.prepare(heaps)?;
        return Ok(Attempt::TryShared);
    }
    if let Some(latest) = latest
        && let Some(judged) = latest.judge(heaps)
    {
        shared.adopt(latest, &judged, heaps)?;
        return Ok(Attempt::TryShared);
    }
    match shared.prepare(heaps) {
        // A refusal by the shared subgame is no failure yet.
        Ok(_) | Err(Error::TooComplex) => Ok(Attempt::CopyToOwn),
        Err(failure) => Err(failure),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{custom::goal::Goal, game::Game, rules::Play};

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
        let earlier = earlier_heap.as_slice();
        _ = Copying::default().step(&graph, earlier, shared, &mut Work::default())?;
        shared.solver.search.limits.work = 1;
        let asked = Asked {
            heaps: &[12, 12],
            goal: Goal::Winner,
            play: Play::Misere,
            is_timed: false,
        };
        let mut solver = MisereSum::begin(asked)?;
        for _ in 0..1000 {
            _ = solver.step(asked, &graph, &mut sums, &mut Work::default())?;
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
