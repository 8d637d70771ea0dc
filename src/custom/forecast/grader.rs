//! Narrows the grades of one heap's moves, by tests while those pay, and otherwise by working back.

use super::{
    back::WorkingBack,
    lengths::{Leaves, Lengths},
    sweeps::{Due, Sweeps},
};
use crate::{
    custom::{
        bounds::{Claim, Moves, Scoring, Table, Test},
        graph::{Graph, List},
        steps::{Asked, Progress, finish},
    },
    error::Error,
    memory::{Boxed, held},
    work::Work,
};

/// On the boards of the benchmarks, tests reread at most 1.5 moves for each that they read.
const PERCENT_REREAD: u64 = 200;

pub struct Grader {
    /// The numbers of the heap's options in the caller's order, unless that is the list's own.
    order: Vec<u32>,
    sweeps: Sweeps,
    test: Test<Lengths>,
    back: Option<Boxed<WorkingBack>>,
    is_working_back: bool,
}

held!(Grader { order, test, back });

impl Grader {
    pub fn new(asked: Asked, order: Vec<u32>) -> Self {
        Self {
            order,
            sweeps: Sweeps::new(asked),
            test: Test::new(PERCENT_REREAD),
            back: None,
            is_working_back: false,
        }
    }

    #[inline]
    pub fn step(
        &mut self,
        heap: u64,
        lengths: Lengths,
        graph: &Graph,
        table: &mut Table<Lengths>,
        work: &mut Work,
    ) -> Result<Progress, Error> {
        finish!(table.catch_up(lengths, graph, work));
        loop {
            if self.is_working_back {
                finish!(self.work_back(lengths, graph, table, work));
            }
            if self.test.is_idle() {
                let Some(list) = graph.list_of(heap) else {
                    return Ok(Progress::Wants(heap));
                };
                if let Some(progress) = self.choose(list, lengths, graph, table, work)? {
                    return Ok(progress);
                }
                continue;
            }
            match self.test.step(lengths, graph, table, work)? {
                Progress::Done => {}
                Progress::Paused if self.test.is_wasteful() => self.drop_test(),
                unfinished => return Ok(unfinished),
            }
        }
    }

    /// Begins the next test or the next round of working back, or else says why there is none.
    #[inline(never)]
    fn choose(
        &mut self,
        list: List,
        lengths: Lengths,
        graph: &Graph,
        table: &Table<Lengths>,
        work: &mut Work,
    ) -> Result<Option<Progress>, Error> {
        let leaves = |place: usize| {
            list.get(
                self.order
                    .get(place)
                    .map_or(place, |&number| number as usize),
            )
        };
        let grade = |place| table.grade(lengths, graph, leaves(place));
        match self
            .sweeps
            .next(list.len, grade, self.test.all_reading(), work)
        {
            Due::Nothing => return Ok(Some(Progress::Done)),
            Due::Test(place, goal) if !self.test.is_wasteful() => {
                let Some((heap, goal)) = Lengths::goal_after(leaves(place), goal) else {
                    return Ok(Some(Progress::Splits));
                };
                self.test.turn_to(Some(Claim { heap, goal }));
                return Ok(None);
            }
            Due::Test(..) | Due::NoMoreTests => {}
        }
        if self.back.is_none() {
            let mut back = Boxed::new(WorkingBack::new(self.test.first_reading()))?;
            for place in (0..list.len).filter(|&place| self.sweeps.is_open(place, grade(place))) {
                match leaves(place) {
                    Leaves::Heap(heap) => back.start_from(heap)?,
                    _ => return Ok(Some(Progress::Splits)),
                }
            }
            self.back = Some(back);
        }
        self.is_working_back = true;
        Ok(None)
    }

    /// After a round the tests get a share of its work, since they may prune much that it has yet to read.
    #[inline(never)]
    fn work_back(
        &mut self,
        lengths: Lengths,
        graph: &Graph,
        table: &mut Table<Lengths>,
        work: &mut Work,
    ) -> Result<Progress, Error> {
        let back = self.back.as_mut().ok_or(Error::Internal)?;
        finish!(back.step(lengths, graph, table, work));
        self.test.allow(back.size() / 4);
        self.is_working_back = false;
        self.sweeps.look_again();
        Ok(Progress::Done)
    }

    fn drop_test(&mut self) {
        self.test.turn_to(None);
        self.sweeps.look_again();
    }
}

#[cfg(test)]
mod tests;
