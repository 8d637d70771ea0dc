//! Some of the graph's heaps, copied into the form that the misere solver takes.

use crate::{
    custom::graph::{Graph, List, Numbers, Parts},
    error::Error,
    memory,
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

/// How far the copying of a position has got.
#[derive(Default)]
pub struct Copying {
    /// How many of the position's heaps are copied.
    heaps_done: usize,
    /// The heaps that wait for their parts, each with how many of those are copied.
    stack: Vec<(u64, usize)>,
}

impl Subgame {
    pub fn new() -> Result<Self, Error> {
        Ok(Self {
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

    /// Does a short piece of the copying, and says whether it is all done. Every heap that can follow must be
    /// listed, and none may lead back to itself.
    pub fn copy(
        &mut self,
        graph: &Graph,
        position: &[u64],
        copying: &mut Copying,
    ) -> Result<bool, Error> {
        let mut work = Work::default();
        while copying.heaps_done < position.len() && !work.is_spent() {
            work.spend(PART_WORK);
            let (wanted, done) = match copying.stack.last_mut() {
                None => (position[copying.heaps_done], &mut copying.heaps_done),
                Some((heap, done)) => {
                    let list = graph.list_of(*heap).ok_or(Error::Internal)?;
                    if *done == list.all_parts().count() {
                        self.add(*heap, list)?;
                        copying.stack.pop();
                        continue;
                    }
                    (list.all_parts().part(*done), done)
                }
            };
            if self.has(wanted) {
                *done += 1;
            } else {
                memory::push(&mut copying.stack, (wanted, 0))?;
            }
        }
        Ok(copying.heaps_done == position.len())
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
