//! The values of games that take from a heap and never split it.

use super::{
    Values,
    marker::Marker,
    scatter::Scatter,
    table::{Recurrence, Table},
};
use crate::{
    bits::Bits,
    error::Error,
    kernels::{Cell, Cpu, Source},
    memory,
    period::{Period, Proof},
    rules::{Cut, Rules, set::Set},
};

pub struct SetValues {
    rules: Set,
    table: Table,
}

impl SetValues {
    pub fn new(rules: Set) -> Self {
        Self {
            rules,
            table: Table::new(),
        }
    }
}

impl Values for SetValues {
    fn rules(&self) -> &dyn Rules {
        &self.rules
    }

    fn value(&self, heap: u64) -> u64 {
        self.table.value(heap)
    }

    fn first_cut_to(&self, heap: u64, from: Cut, value: u64) -> Option<Cut> {
        let mut takes = self.rules.takes(heap, from);
        takes
            .find(|take| self.value(heap - take) == value)
            .map(Cut::plain)
    }

    fn reach(&self) -> u64 {
        self.table.reach()
    }

    fn extend(&mut self, max_heap: u64) -> Result<(), Error> {
        self.table
            .extend(&mut Subtraction(&self.rules.takes), max_heap)
    }

    fn period(&self) -> Option<Period> {
        self.table.period()
    }
}

/// The takes, ascending. There is at least one.
struct Subtraction<'a>(&'a [u64]);

impl Recurrence for Subtraction<'_> {
    const STEPS: usize = 1;

    fn fill<C: Cell>(&mut self, cells: &mut Vec<C>, len: usize, span: usize) -> Result<(), Error> {
        let takes = &self.0[..self.0.partition_point(|&take| take < len as u64)];
        let sources = memory::collect(takes.iter().map(|&take| Source {
            back: take as u32,
            xor: 0,
        }))?;
        let mut marker = Marker::new(Cpu::detect(), span);
        let (mut scatter, mut row) = (Scatter::new(span)?, Bits::new(span)?);

        let mut usable = 0;
        for heap in cells.len()..len {
            while takes.get(usable).is_some_and(|&take| take <= heap as u64) {
                usable += 1;
            }
            let sources = &sources[..usable];
            let covered = marker.start(cells, sources, heap, Bits(&mut row.0));
            let mut value = row.missing().next().unwrap_or(span);
            if value >= covered {
                let values = sources.iter().map(|source| source.value(cells, heap));
                scatter.add(values, Bits(&mut row.0));
                value = row.missing().next().unwrap_or(span);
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
