//! The heaps that one position can lead to, copied into a game of their own.

use crate::{
    custom::numbers::Numbers,
    error::Error,
    memory,
    misere::{Judged, Lack, Solver},
    rules::{
        listed::{END, Listed},
        options::{Options, each_option},
    },
    work::Work,
};

/// The work of looking for one part among the heaps that are copied.
const PART_WORK: usize = 32;

/// A heap of the whole game that waits for its parts to be copied.
struct Visit {
    heap: u32,
    parts_done: usize,
}

/// Heaps are copied depth first, each after all that it can lead to. So their order follows from the
/// position and the rules alone.
pub struct Subgame {
    solver: Solver<Listed>,
    numbers: Numbers,
    /// How many of the position's heaps are copied.
    heaps_done: usize,
    stack: Vec<Visit>,
}

impl Subgame {
    pub fn new() -> Result<Self, Error> {
        Ok(Self {
            solver: Solver::new(Listed::default())?,
            numbers: Numbers::default(),
            heaps_done: 0,
            stack: Vec::new(),
        })
    }

    /// The number here of a heap of the whole game, which must be copied.
    pub fn number(&self, heap: u64) -> u64 {
        Listed::inner(self.numbers.of(heap))
    }

    /// Does a short piece of the copying, and says whether it is all done.
    pub fn copy_from(&mut self, whole: &Listed, position: &[u32]) -> Result<bool, Error> {
        let mut work = Work::default();
        while self.heaps_done < position.len() && !work.is_spent() {
            work.spend(PART_WORK);
            let (heaps, done) = match self.stack.last_mut() {
                Some(visit) => (whole.parts_of(visit.heap), &mut visit.parts_done),
                None => (position, &mut self.heaps_done),
            };
            match heaps.get(*done) {
                Some(&heap) if self.numbers.has(heap.into()) => *done += 1,
                Some(&heap) => {
                    let parts_done = 0;
                    memory::push(&mut self.stack, Visit { heap, parts_done })?;
                }
                None => self.copy_top_heap(whole)?,
            }
        }
        Ok(self.heaps_done == position.len())
    }

    /// A failure changes nothing.
    fn copy_top_heap(&mut self, whole: &Listed) -> Result<(), Error> {
        let heap = self.stack[self.stack.len() - 1].heap;
        let mut list = Vec::new();
        let mut options = 0;
        for parts in each_option(whole, heap) {
            list.try_reserve(parts.len() + 1)?;
            list.extend(parts.iter().map(|&part| self.numbers.of(part.into())));
            list.push(END);
            options += 1;
        }
        self.numbers.reserve_one()?;
        self.solver.rules.add(&list, options)?;
        self.numbers.push(heap.into());
        self.stack.pop();
        Ok(())
    }

    /// Whether these are the first heaps of the whole game, in its order.
    pub fn is_start_of_whole(&self) -> bool {
        self.numbers.are_in_order_from(Listed::inner(0))
    }

    /// Whether this has every heap of the whole game up to `last`, but for those with no move.
    pub fn has_all_up_to(&self, last: u32, whole: &Listed) -> bool {
        let has_no_move = |heap| whole.first_option(heap, 0).is_none();
        (1..=last).all(|heap| self.numbers.has(heap.into()) || has_no_move(heap))
    }

    /// As [`Solver::prepare`], for heaps of the whole game that are copied.
    pub fn prepare(&mut self, heaps: impl Iterator<Item = u64> + Clone) -> Result<bool, Error> {
        let numbers = heaps.map(|heap| Listed::inner(self.numbers.of(heap)));
        let is_ready = self.solver.prepare(numbers)?;
        if is_ready {
            // A subgame is searched for one position alone.
            self.solver.search.free_memo();
        }
        Ok(is_ready)
    }

    /// Judges heaps of the whole game. Fails with [`Error::OutOfReach`] unless they are ready here.
    pub fn judge(&self, heaps: impl Iterator<Item = u64> + Clone) -> Result<Judged<'_>, Error> {
        if !heaps.clone().all(|heap| self.numbers.has(heap)) {
            return Err(Error::OutOfReach);
        }
        let numbers = heaps.map(|heap| self.number(heap));
        match self.solver.lack(numbers.clone()) {
            Lack::Nothing => Ok(self.solver.judge(numbers)),
            _ => Err(Error::OutOfReach),
        }
    }
}
