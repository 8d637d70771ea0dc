//! A table of nim-values that grows until its period is proved.
//!
//! It grows in stages. A stage readies the engine, fills cells over as many steps as that takes, and
//! ends with a search for a period.

use super::{
    Values,
    cells::{Cells, Column, with_column},
};
use crate::{
    error::Error,
    kernels::{Cell, Cpu},
    limits::{MAX_TABLE, UNLIMITED},
    memory::TryClone,
    period::{self, Period, Proof},
    rules::{Cut, Rules},
    sequence::Sequence,
    work::Work,
};
use std::ops::RangeInclusive;

/// Rules under which a heap's value follows from those of smaller heaps.
pub trait Recurrence: Rules + TryClone {
    /// A stage grows the table by 1 / `STAGES` of its length, which keeps the sum of the searches
    /// linear. The dearer a value, the more it pays to stop soon after a proof.
    const STAGES: usize;

    type Engine<C: Cell>: Engine<Self, C>;

    /// What proves a period in a table of `len` values, if anything can.
    fn proof(&self, len: usize) -> Option<Proof>;

    /// As [`Values::first_cut_to`].
    fn first_cut_to(table: &Table<Self>, heap: u64, from: Cut, value: u64) -> Option<Cut>;
}

/// Growth to `len` cells, with values below `span`, a power of two from 64 up.
#[derive(Clone, Copy)]
pub struct Stage {
    pub cpu: Cpu,
    pub len: usize,
    pub span: usize,
}

/// The next heap's value is not below the span.
pub struct Outgrown;

/// Computes values. It holds nothing that it cannot work out again from the cells.
pub trait Engine<R, C>: Default + Sync {
    fn prepare(&mut self, rules: &R, cells: &[C], stage: Stage) -> Result<(), Error>;

    /// Appends at least one value, and more until there are `len` or the work is spent. `len` is
    /// within the stage, and `cells` has room.
    fn fill(
        &mut self,
        rules: &R,
        cells: &mut Vec<C>,
        len: usize,
        work: &mut Work,
    ) -> Result<Option<Outgrown>, Error>;

    /// Frees what only this stage needed.
    fn rest(&mut self);
}

/// The values of the heaps from 0 up. Once a period is proved, the cells end with its first cycle.
pub struct Table<R: Recurrence> {
    pub rules: R,
    cpu: Cpu,
    cells: Cells<R>,
    /// A power of two above every value, and so above every XOR of values.
    span: usize,
    /// The length that the engine is prepared for.
    ready: Option<usize>,
    /// How many cells the last search for a period saw.
    searched: usize,
    period: Option<Period>,
}

impl<R: Recurrence> Table<R> {
    pub fn new(rules: R, cpu: Cpu) -> Result<Self, Error> {
        Ok(Self {
            rules,
            cpu,
            cells: Cells::new()?,
            span: 64,
            ready: None,
            searched: 0,
            period: None,
        })
    }

    /// The first of `parts` whose value, with that of the rest of `sum`, XORs to `value`.
    pub fn first_split(&self, sum: u64, parts: RangeInclusive<u64>, value: u64) -> Option<u64> {
        if value >= self.span as u64 {
            return None;
        }
        with_column!(&self.cells, Column { cells, .. } => {
            let values = Sequence { entries: cells, period: self.period };
            values.first_split(sum, parts, |a, b| (a ^ b).get() as u64 == value)
        })
    }

    /// Readies the engine for a stage that ends at `most` cells or sooner, and gives that end.
    fn prepare(&mut self, most: usize, work: &mut Work) -> Result<usize, Error> {
        let len = most.min(self.searched + (self.searched / R::STAGES).max(256));
        let stage = Stage {
            cpu: self.cpu,
            len,
            span: self.span,
        };
        with_column!(&mut self.cells, Column { cells, engine } => {
            cells.try_reserve_exact(len - cells.len())?;
            engine.prepare(&self.rules, cells, stage)?;
        });
        work.spend(len + 16 * self.span);
        Ok(len)
    }

    /// Goes on with the stage, up to `most` cells. After a failure the engine is prepared anew.
    fn grow(&mut self, most: usize, work: &mut Work) -> Result<(), Error> {
        let end = match self.ready.take() {
            Some(end) => end,
            None => self.prepare(most, work)?,
        };
        let len = end.min(most);
        let outgrown = with_column!(&mut self.cells, Column { cells, engine } => {
            engine.fill(&self.rules, cells, len, work)
        });
        if self.cells.len() == len {
            with_column!(&mut self.cells, column => column.engine.rest());
            self.search(work);
        } else if let Ok(None) = outgrown {
            self.ready = Some(end);
        }
        if outgrown?.is_some() {
            let span = self.span.checked_mul(2).ok_or(Error::TooLarge)?;
            self.cells.widen_to_hold(span - 1)?;
            self.span = span;
        }
        Ok(())
    }

    fn search(&mut self, work: &mut Work) {
        self.searched = self.cells.len();
        work.spend(self.searched);
        self.period = (self.rules.proof(self.searched)).and_then(
            |proof| with_column!(&self.cells, column => period::find(&column.cells, proof)),
        );
        if let Some(Period { preperiod, period }) = self.period {
            self.cells.keep((preperiod + period) as usize);
        }
    }
}

impl<R: Recurrence> Values for Table<R> {
    fn rules(&self) -> &dyn Rules {
        &self.rules
    }

    fn value(&self, heap: u64) -> u64 {
        let period = self.period;
        with_column!(&self.cells, Column { cells, .. } => Sequence { entries: cells, period }.get(heap).get() as u64)
    }

    fn first_cut_to(&self, heap: u64, from: Cut, value: u64) -> Option<Cut> {
        R::first_cut_to(self, heap, from, value)
    }

    fn reach(&self) -> u64 {
        match self.period {
            Some(_) => UNLIMITED,
            None => self.cells.len() as u64 - 1,
        }
    }

    fn period(&self) -> Option<Period> {
        self.period
    }

    fn step(&mut self, max_heap: u64) -> Result<(), Error> {
        let most = max_heap.min(MAX_TABLE) as usize + 1;
        if self.period.is_none() && self.cells.len() as u64 > MAX_TABLE && max_heap > MAX_TABLE {
            return Err(Error::TooLarge);
        }
        let mut work = Work::default();
        while self.period.is_none() && self.cells.len() < most && !work.is_spent() {
            self.grow(most, &mut work)?;
        }
        Ok(())
    }

    fn settle(&mut self, max_heap: u64) {
        if self.period.is_none()
            && self.searched as u64 <= max_heap
            && self.searched < self.cells.len()
        {
            self.ready = None;
            with_column!(&mut self.cells, column => column.engine.rest());
            self.search(&mut Work::default());
        }
    }
}

impl<R: Recurrence> TryClone for Table<R> {
    fn try_clone(&self) -> Result<Self, Error> {
        Ok(Self {
            rules: self.rules.try_clone()?,
            cells: self.cells.try_clone()?,
            ready: None,
            ..*self
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{octal::Octal, set::Set};

    /// The tests of the games hold the best path to the definition; this holds the others to that one.
    fn every_path_agrees<R: Recurrence>(rules: R) {
        const LAST: u64 = 12_000;
        let values = |cpu| {
            let mut table = Table::new(rules.try_clone().unwrap(), cpu).unwrap();
            while table.reach() < LAST {
                table.step(LAST).unwrap();
            }
            Vec::from_iter((0..=LAST).map(|heap| table.value(heap)))
        };
        let expected = values(Cpu::detect());
        for cpu in Cpu::each() {
            assert!(values(cpu) == expected, "{cpu:?}");
        }
    }

    /// The cells are made up, and so are never touched: computing them would take a gigabyte.
    #[test]
    fn steps_are_refused_only_at_the_last_heap_of_a_table() {
        let mut table = Table::new(Set::new(&[u64::MAX]).unwrap(), Cpu::detect()).unwrap();
        let mut cells = vec![0; MAX_TABLE as usize + 1];
        cells.pop();
        (table.searched, table.span) = (cells.len(), 128);
        table.cells = Cells::U8(Column {
            cells,
            engine: Default::default(),
        });
        assert_eq!((table.step(u64::MAX), table.reach()), (Ok(()), MAX_TABLE));
        assert_eq!(table.step(MAX_TABLE), Ok(()));
        assert_eq!(
            [MAX_TABLE + 1, u64::MAX].map(|heap| table.step(heap)),
            [Err(Error::TooLarge); 2]
        );
    }

    #[test]
    fn every_path_gives_the_same_values_for_splitting_games() {
        for code in ["0.6", "0.007", "0.127", "0.16", "0.161", "0.3737"] {
            every_path_agrees(Octal::new(code).unwrap());
        }
        every_path_agrees(Octal::grundy().unwrap());
    }

    #[test]
    fn every_path_gives_the_same_values_for_set_games() {
        let squares = (1..=110).map(|root| root * root);
        let scattered = (1..=3000).map(|i| 1 + i * i * i % 11_003);
        let runs = (1..=300).chain(5000..5300).chain([7, 900, 11_000]);
        for takes in [
            vec![1, 3, 4, 20, 100, 9000],
            squares.collect(),
            (1..=70).chain((1..200).map(|i| 59 * i)).collect(),
            scattered.collect(),
            runs.collect(),
        ] {
            every_path_agrees(Set::new(&takes).unwrap());
        }
    }
}
