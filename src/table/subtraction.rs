//! The values of games that take from a heap and never split it.

use super::{
    Recurrence,
    marker::{Marker, least_missing},
    period::Proof,
};
use crate::{
    Error,
    kernels::{Cell, Cpu, Source},
    memory,
};

/// The takes, ascending. There is at least one.
pub struct Subtraction<'a>(pub &'a [u64]);

impl Recurrence for Subtraction<'_> {
    const STEPS: usize = 1;

    fn fill<C: Cell>(&mut self, cells: &mut Vec<C>, len: usize, span: usize) -> Result<(), Error> {
        let takes = &self.0[..self.0.partition_point(|&take| take < len as u64)];
        let sources = memory::collect(takes.iter().map(|&take| Source {
            back: take as u32,
            xor: 0,
        }))?;
        let mut marker = Marker::new(Cpu::detect(), span)?;
        let mut row = memory::zeroed(span / 64)?;

        let mut usable = 0;
        for heap in cells.len()..len {
            while takes.get(usable).is_some_and(|&take| take <= heap as u64) {
                usable += 1;
            }
            let sources = &sources[..usable];
            let covered = marker.start(cells, sources, heap, &mut row);
            let mut value = least_missing(&row);
            if value >= covered {
                marker.finish(cells, sources, heap, &mut row);
                value = least_missing(&row);
                if value == span {
                    break;
                }
            }
            cells.push(C::new(value));
        }
        Ok(())
    }

    /// The values of as many heaps as the largest take decide all that follow them.
    fn proof(&self, len: usize) -> Option<Proof> {
        let window = usize::try_from(*self.0.last()?).ok()?;
        (window < len).then_some(Proof { window, lowest: 0 })
    }
}
