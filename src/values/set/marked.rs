//! Any set game, a heap at a time, from the values that the [`Marker`] gives it.

use crate::{
    bits::Bits,
    error::Error,
    kernels::{Cell, Cpu, Source},
    values::{marker::Marker, recurrence::Filled, scatter::Scatter},
    work::Work,
};

pub struct Marked {
    /// How many takes the last heap was large enough for.
    usable: usize,
    marker: Marker,
    scatter: Scatter,
    row: Bits,
}

impl Marked {
    pub fn new(cpu: Cpu, span: usize) -> Result<Self, Error> {
        Ok(Self {
            usable: 0,
            marker: Marker::new(cpu, span)?,
            scatter: Scatter::new(span)?,
            row: Bits::new(span)?,
        })
    }

    /// Appends one value. `takes` ascend.
    #[inline]
    pub fn fill_one<C: Cell>(
        &mut self,
        takes: &[Source],
        cells: &mut Vec<C>,
        work: &mut Work,
    ) -> Filled {
        let heap = cells.len();
        self.usable += takes[self.usable..]
            .iter()
            .take_while(|take| take.back as usize <= heap)
            .count();
        let takes = &takes[..self.usable];
        let covered = self
            .marker
            .start(cells, takes, heap, Bits(&mut self.row.0), work);
        let mut value = self.row.missing().next();
        if value.is_some_and(|value| value >= covered) {
            work.spend(2 * takes.len());
            let values = takes.iter().map(|take| take.value(cells, heap));
            self.scatter.add(values, Bits(&mut self.row.0));
            value = self.row.missing().next();
        }
        let Some(value) = value else {
            return Filled::Outgrown;
        };
        cells.push(C::new(value));
        Filled::SoFar
    }
}
