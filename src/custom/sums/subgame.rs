//! Some of the graph's heaps, copied into the form that the misere solver takes.

use crate::{
    custom::{
        graph::{Graph, List, Numbers, Parts},
        steps::Progress,
    },
    error::Error,
    memory::{self, Boxed, held},
    misere::{Judged, Lack, Solver},
    rules::listed::Listed,
    work::Work,
};

/// The work of looking for one part among the heaps that are copied.
const PART_WORK: usize = 32;

/// Heaps are copied depth first, each after all that it can lead to.
pub struct Subgame {
    pub solver: Solver<Listed>,
    numbers: Numbers,
}

held!(Subgame { solver, numbers });

impl Subgame {
    pub fn new() -> Result<Boxed<Self>, Error> {
        Boxed::new(Self {
            solver: Solver::new(Listed::default())?,
            numbers: Numbers::default(),
        })
    }

    pub fn has(&self, heap: u64) -> bool {
        self.numbers.find(heap).is_some()
    }

    /// The solver's number for a heap that is copied. It keeps 0 for a heap of its own, with no move.
    pub fn number(&self, heap: u64) -> u64 {
        1 + u64::from(self.numbers.find(heap).expect("it is copied"))
    }

    pub fn heap(&self, number: u64) -> u64 {
        self.numbers.key(number as u32 - 1)
    }

    pub fn numbers<'a>(&'a self, position: &'a [u64]) -> impl Iterator<Item = u64> + Clone {
        position.iter().map(|&heap| self.number(heap))
    }

    /// Whether these are the first heaps of another, in its order.
    pub fn is_start_of(&self, other: &Self) -> bool {
        (0..self.numbers.len() as u32)
            .all(|id| other.numbers.find(self.numbers.key(id)) == Some(id))
    }

    /// What is known of a position, if it is ready here.
    pub fn judge(&self, position: &[u64]) -> Option<Judged<'_>> {
        let is_ready = position.iter().all(|&heap| self.has(heap))
            && self.solver.lack(self.numbers(position)) == Lack::Nothing;
        is_ready.then(|| self.solver.judge(self.numbers(position)))
    }

    /// As [`Solver::prepare`], for heaps that are copied.
    pub fn prepare(&mut self, position: &[u64]) -> Result<bool, Error> {
        let numbers = memory::collect(position.iter().map(|&heap| self.number(heap)))?;
        self.solver.prepare(numbers.iter().copied())
    }

    /// Keeps the answer that another subgame has for a position.
    pub fn adopt(&mut self, other: &Self, judged: &Judged, position: &[u64]) -> Result<(), Error> {
        let answer = judged.answer_for(self.numbers(position), |number| {
            other.number(self.heap(number))
        })?;
        self.solver.search.answers.reserve_one()?;
        self.solver.search.answers.keep(answer);
        Ok(())
    }

    /// Adds a heap whose parts are all copied, unless another question has.
    fn add(&mut self, heap: u64, list: List) -> Result<(), Error> {
        if !self.has(heap) {
            self.numbers.reserve(heap)?;
            let number = |part| 1 + self.numbers.find(part).expect("it is copied");
            let options = list.options().map(|parts| parts.each().map(number));
            self.solver.rules.add(options)?;
            self.numbers.push(heap)?;
        }
        Ok(())
    }
}

/// How far the copying of a position has got.
#[derive(Default)]
pub struct Copying {
    /// How many of the position's heaps are copied.
    heaps_done: usize,
    /// The heaps that wait for their parts, each with how many of those are copied.
    stack: Vec<(u64, usize)>,
}

held!(Copying { stack });

impl Copying {
    /// Every heap that can follow must be listed, and none may lead back to itself.
    pub fn step(
        &mut self,
        graph: &Graph,
        position: &[u64],
        to: &mut Subgame,
        work: &mut Work,
    ) -> Result<Progress, Error> {
        while self.heaps_done < position.len() {
            if work.is_spent() {
                return Ok(Progress::Paused);
            }
            work.spend(PART_WORK);
            let (wanted, done) = match self.stack.last_mut() {
                None => (position[self.heaps_done], &mut self.heaps_done),
                Some((heap, done)) => {
                    let list = graph.list_of(*heap).ok_or(Error::Internal)?;
                    if *done == list.all_parts().count() {
                        to.add(*heap, list)?;
                        self.stack.pop();
                        continue;
                    }
                    (list.all_parts().part(*done), done)
                }
            };
            if to.has(wanted) {
                *done += 1;
            } else {
                memory::push(&mut self.stack, (wanted, 0))?;
            }
        }
        Ok(Progress::Done)
    }
}
