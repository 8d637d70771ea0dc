//! The values of games that take from a heap and never split it.

mod dense;
mod low;
mod marked;

use super::{
    Values,
    table::{Engine, Outgrown, Recurrence, Stage, Table},
};
use crate::{
    error::Error,
    kernels::{Cell, LANES, Source},
    memory,
    period::Proof,
    rules::{Cut, set::Set},
    work::Work,
};
use dense::Dense;
use low::Low;
use marked::Marked;

impl Recurrence for Set {
    const STAGES: usize = 1;

    type Engine<C: Cell> = SetEngine;

    /// The values of as many heaps as the largest take decide all that follow them.
    fn proof(&self, len: usize) -> Option<Proof> {
        let window = usize::try_from(*self.takes.last()?).ok()?;
        (window < len).then_some(Proof { window, lowest: 0 })
    }

    fn first_cut_to(table: &Table<Self>, heap: u64, from: Cut, value: u64) -> Option<Cut> {
        let mut takes = table.rules.takes(heap, from);
        takes
            .find(|take| table.value(heap - take) == value)
            .map(Cut::plain)
    }
}

/// Each stage uses the way that suits its takes and its span. All give the same values.
#[allow(clippy::large_enum_variant)] // Making a box aborts when memory runs out.
enum Way {
    Dense(Dense),
    Low(Low),
    Marked(Marked),
}

#[derive(Default)]
pub struct SetEngine {
    takes: Vec<Source>,
    way: Option<Way>,
}

impl<C: Cell> Engine<Set, C> for SetEngine {
    fn prepare(&mut self, rules: &Set, cells: &[C], stage: Stage) -> Result<(), Error> {
        let Stage { cpu, len, span } = stage;
        let takes = &rules.takes[..rules.takes.partition_point(|&take| take < len as u64)];
        self.takes = memory::collect(takes.iter().map(|&take| Source {
            back: take as u32,
            xor: 0,
        }))?;
        // One of its operations costs as much as marking so many takes with vectors.
        let (dense, takes_each) = (Dense::new(&self.takes, span)?, (1024 / span).max(3));
        self.way = Some(if dense.cost() * takes_each < takes.len() {
            Way::Dense(dense)
        } else if span == 64 {
            Way::Low(Low::new(cpu, cells)?)
        } else {
            Way::Marked(Marked::new(cpu, span)?)
        });
        Ok(())
    }

    fn fill(
        &mut self,
        _: &Set,
        cells: &mut Vec<C>,
        len: usize,
        work: &mut Work,
    ) -> Result<Option<Outgrown>, Error> {
        let way = self.way.as_mut().ok_or(Error::Internal)?;
        loop {
            let left = len - cells.len();
            let outgrown = match way {
                Way::Dense(way) => way.fill_block(cells, left.min(dense::HEAPS), work),
                // Saying so leaves out the code for wider cells.
                Way::Low(_) if size_of::<C>() > 1 => unreachable!("values below 64 are bytes"),
                Way::Low(way) => way.fill_block(&self.takes, cells, left.min(LANES), work),
                Way::Marked(way) => way.fill_one(&self.takes, cells, work),
            };
            if outgrown.is_some() || cells.len() == len || work.is_spent() {
                return Ok(outgrown);
            }
        }
    }

    fn rest(&mut self) {
        *self = Self::default();
    }
}
