//! The values of games that take from a heap and never split it.

use super::{
    Values,
    marker::Marker,
    scatter::Scatter,
    table::{Engine, Outgrown, Recurrence, Stage, Table},
};
use crate::{
    bits::Bits,
    error::Error,
    kernels::{Cell, Source},
    memory,
    period::Proof,
    rules::{Cut, set::Set},
    work::Work,
};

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

#[derive(Default)]
pub struct SetEngine {
    sources: Vec<Source>,
    usable: usize,
    marker: Marker,
    scatter: Scatter,
    row: Bits,
}

impl<C: Cell> Engine<Set, C> for SetEngine {
    fn prepare(&mut self, rules: &Set, _: &[C], stage: Stage) -> Result<(), Error> {
        let takes = &rules.takes[..rules.takes.partition_point(|&take| take < stage.len as u64)];
        *self = Self {
            sources: memory::collect(takes.iter().map(|&take| Source {
                back: take as u32,
                xor: 0,
            }))?,
            usable: 0,
            marker: Marker::new(stage.cpu, stage.span),
            scatter: Scatter::new(stage.span)?,
            row: Bits::new(stage.span)?,
        };
        Ok(())
    }

    fn fill(
        &mut self,
        _: &Set,
        cells: &mut Vec<C>,
        len: usize,
        work: &mut Work,
    ) -> Result<Option<Outgrown>, Error> {
        for heap in cells.len()..len {
            while self
                .sources
                .get(self.usable)
                .is_some_and(|source| source.back as usize <= heap)
            {
                self.usable += 1;
            }
            let sources = &self.sources[..self.usable];
            let covered = self
                .marker
                .start(cells, sources, heap, Bits(&mut self.row.0));
            let mut value = self.row.missing().next().filter(|&value| value < covered);
            if value.is_none() {
                let values = sources.iter().map(|source| source.value(cells, heap));
                self.scatter.add(values, Bits(&mut self.row.0));
                value = self.row.missing().next();
            }
            let Some(value) = value else {
                return Ok(Some(Outgrown));
            };
            cells.push(C::new(value));
            work.spend(16 + sources.len());
            if work.is_spent() {
                break;
            }
        }
        Ok(None)
    }

    fn rest(&mut self) {
        *self = Self::default();
    }
}
