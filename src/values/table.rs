//! A table of nim-values that grows until its period is proved.

use super::cells::{Cells, with_cells};
use crate::{
    error::Error,
    kernels::Cell,
    limits::{MAX_TABLE, UNLIMITED},
    period::{self, Period},
    sequence::Sequence,
};
use std::ops::RangeInclusive;

/// How a heap's value follows from those of smaller heaps.
pub trait Recurrence {
    /// The table grows by 1 / `STEPS` of its length between searches for a period, which keeps
    /// their sum linear. The dearer a value, the more it pays to stop soon after a proof.
    const STEPS: usize;

    /// Appends values, for which `cells` has room, until there are `len`. All so far are below
    /// `span`, a power of two from 64 up; it stops short at the first heap whose value is not.
    fn fill<C: Cell>(&mut self, cells: &mut Vec<C>, len: usize, span: usize) -> Result<(), Error>;

    /// What proves a period in a table of `len` values, if anything can.
    fn proof(&self, len: usize) -> Option<period::Proof>;
}

/// The values of the heaps from 0 up. Once a period is proved, the cells end with its first cycle.
pub struct Table {
    cells: Cells,
    /// A power of two above every value, and so above every XOR of values.
    span: usize,
    /// How many cells the last search for a period saw. Fewer than all only after a failure.
    searched: usize,
    period: Option<Period>,
}

impl Table {
    /// A table that must be extended before it is asked anything.
    pub fn new() -> Self {
        Self {
            cells: Cells::U8(Vec::new()),
            span: 64,
            searched: 0,
            period: None,
        }
    }

    pub fn reach(&self) -> u64 {
        match self.period {
            Some(_) => UNLIMITED,
            None => self.cells.len() as u64 - 1,
        }
    }

    pub fn period(&self) -> Option<Period> {
        self.period
    }

    pub fn value(&self, heap: u64) -> u64 {
        let period = self.period;
        with_cells!(&self.cells, entries => Sequence { entries, period }.get(heap).get() as u64)
    }

    /// The first of `parts` whose value, with that of the rest of `sum`, XORs to `value`.
    pub fn first_split(&self, sum: u64, parts: RangeInclusive<u64>, value: u64) -> Option<u64> {
        if value >= self.span as u64 {
            return None;
        }
        let period = self.period;
        with_cells!(&self.cells, entries => {
            Sequence { entries, period }.first_split(sum, parts, |a, b| (a ^ b).get() as u64 == value)
        })
    }

    pub fn extend<R: Recurrence>(&mut self, rule: &mut R, max_heap: u64) -> Result<(), Error> {
        if self.period.is_none() && max_heap > MAX_TABLE {
            return Err(Error::TooLarge);
        }
        while self.period.is_none() && self.searched as u64 <= max_heap {
            let step = (self.searched / R::STEPS).max(256);
            self.grow(rule, (self.searched + step).min(max_heap as usize + 1))?;
            self.search(rule)?;
        }
        Ok(())
    }

    fn grow(&mut self, rule: &mut impl Recurrence, len: usize) -> Result<(), Error> {
        while self.cells.len() < len {
            with_cells!(&mut self.cells, cells => {
                cells.try_reserve_exact(len - cells.len())?;
                rule.fill(cells, len, self.span)?;
            });
            if self.cells.len() < len {
                let span = self.span.checked_mul(2).ok_or(Error::TooLarge)?;
                self.cells.widen_to_hold(span - 1)?;
                self.span = span;
            }
        }
        Ok(())
    }

    fn search(&mut self, rule: &impl Recurrence) -> Result<(), Error> {
        let len = self.cells.len();
        if let Some(proof) = rule.proof(len) {
            self.period = with_cells!(&self.cells, cells => period::find(cells, proof)?);
        }
        if let Some(Period { preperiod, period }) = self.period {
            self.cells.keep((preperiod + period) as usize);
        }
        self.searched = len;
        Ok(())
    }
}
