//! The values of games that take from a heap and never split it.

mod dense;
mod low;
mod marked;
mod planes;

use super::recurrence::{Engine, Filled, Recurrence, Stage};
use crate::{
    error::Error,
    kernels::{Cell, LANES, Source},
    memory,
    period::Proof,
    rules::{Cut, set::Set},
    sequence::Sequence,
    work::Work,
};
use dense::Dense;
use low::Low;
use marked::Marked;
use planes::Planes;

impl Recurrence for Set {
    const STAGES: usize = 1;

    type Engine<C: Cell> = SetEngine;

    /// The values of as many heaps as the largest take decide all that follow them.
    fn proof(&self, len: usize) -> Option<Proof> {
        let window = usize::try_from(*self.takes.last()?).ok()?;
        (window < len).then_some(Proof { window, lowest: 0 })
    }

    fn first_cut_to<C: Cell>(
        &self,
        values: Sequence<C>,
        heap: u64,
        from: Cut,
        value: C,
    ) -> Option<Cut> {
        let mut takes = self.takes(heap, from);
        let take = takes.find(|take| values.get(heap - take) == value)?;
        Some(Cut::plain(take))
    }
}

/// How many takes vectors can mark for the cost of one of [`Dense`]'s operations. They are quicker
/// the fewer values they must cover. The numbers are by trial.
fn takes_for_one_dense_operation(span: usize) -> usize {
    (1024 / span).max(3)
}

/// Each stage uses the way that suits its takes and its values. All give the same values.
#[allow(clippy::large_enum_variant)] // Making a box aborts when memory runs out.
enum Way {
    Dense(Dense),
    Low(Low),
    Marked(Marked),
    Planes(Planes),
}

#[derive(Default)]
pub struct SetEngine {
    takes: Vec<Source>,
    way: Option<Way>,
}

impl SetEngine {
    /// A way for any number of values.
    fn prepare_for_many<C: Cell>(
        &mut self,
        rules: &Set,
        cells: &[C],
        stage: Stage,
    ) -> Result<(), Error> {
        let Stage { cpu, len, span } = stage;
        let takes = &rules.takes[..rules.takes.partition_point(|&take| take < len as u64)];
        self.takes = memory::collect(takes.iter().map(|&take| Source {
            back: take as u32,
            xor: 0,
        }))?;
        let dense = Dense::new(&self.takes, span)?;
        let is_dense = dense.cost() * takes_for_one_dense_operation(span) < takes.len();
        self.way = Some(if is_dense {
            Way::Dense(dense)
        } else if span == 64 {
            Way::Low(Low::new(cpu, cells)?)
        } else {
            Way::Marked(Marked::new(cpu, span)?)
        });
        Ok(())
    }
}

impl<C: Cell> Engine<Set, C> for SetEngine {
    fn prepare(&mut self, rules: &Set, cells: &[C], stage: Stage) -> Result<(), Error> {
        if let Some(planes) = Planes::if_they_pay(&rules.takes, cells, stage)? {
            self.way = Some(Way::Planes(planes));
            return Ok(());
        }
        self.prepare_for_many(rules, cells, stage)
    }

    fn fill(
        &mut self,
        rules: &Set,
        cells: &mut Vec<C>,
        len: usize,
        work: &mut Work,
    ) -> Result<Filled, Error> {
        loop {
            let left = len - cells.len();
            let filled = match self.way.as_mut().ok_or(Error::Internal)? {
                Way::Dense(way) => way.fill_block(cells, left.min(dense::HEAPS), work),
                Way::Marked(way) => way.fill_one(&self.takes, cells, work),
                // Saying so leaves out the code for wider cells.
                _ if size_of::<C>() > 1 => unreachable!("values below 64 are bytes"),
                Way::Low(way) => way.fill_block(&self.takes, cells, left.min(LANES), work),
                Way::Planes(way) => {
                    let stage = way.stage;
                    if !way.fill_block(&rules.takes, cells, len, work)? {
                        self.prepare_for_many(rules, cells, stage)?;
                    }
                    Filled::SoFar
                }
            };
            if filled == Filled::Outgrown || cells.len() == len || work.is_spent() {
                return Ok(filled);
            }
        }
    }

    fn rest(&mut self) {
        *self = Self::default();
    }
}
