//! A table of nim-values that grows until its period is proved.
//!
//! It grows in stages. A stage readies the engine, fills cells over as many steps as that takes, and
//! ends with a search for a period.
//!
//! Counted in cells, of which there is one more than the last heap:
//!
//! ```text
//! searched <= cells.len() <= stage_end <= searched + max(searched / STAGES, LEAST_STAGE)
//! ```
//!
//! A caller that wants fewer cells than `stage_end` ends the stage early, with its search. So
//! `searched` falls short of `cells.len()` only in mid-stage, after a step towards a larger heap. A
//! table that is new or was loaded has `searched` at 0, and its first stage starts from its length.

mod saving;

use super::{
    Values,
    cells::{Cells, Column, with_column},
    recurrence::{Engine, Filled, Recurrence, Stage},
};
use crate::{
    error::Error,
    kernels::{Cell, Cpu},
    limits::{MAX_TABLE, UNLIMITED},
    memory::TryClone,
    period::{self, Period},
    rules::{Cut, Cuts},
    sequence::Sequence,
    work::Work,
};

/// A shorter stage would not repay preparing the engine.
const LEAST_STAGE: usize = 256;
/// One word of bits.
const LEAST_SPAN: usize = 64;
/// The work of preparing an engine, for each value of the span.
const SPAN_WORK: usize = 16;

/// The values of the heaps from 0 up. Once a period is proved, the cells end with its first cycle.
pub struct Table<R: Recurrence> {
    pub rules: R,
    cpu: Cpu,
    cells: Cells<R>,
    /// A power of two above every value, and so above every XOR of values.
    span: usize,
    /// The length that the engine is prepared for. `None` between stages, and after a failure or a
    /// change of span: the engine is then prepared anew.
    stage_end: Option<usize>,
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
            span: LEAST_SPAN,
            stage_end: None,
            searched: 0,
            period: None,
        })
    }

    /// Readies the engine for a stage that ends at `wanted` cells or sooner, and gives that end.
    fn begin_stage(&mut self, wanted: usize, work: &mut Work) -> Result<usize, Error> {
        // A loaded table has not been searched at all.
        let start = match self.searched {
            0 => self.cells.len() - 1,
            searched => searched,
        };
        let growth = (start / R::STAGES).max(LEAST_STAGE);
        let stage = Stage {
            cpu: self.cpu,
            len: wanted.min(start + growth),
            span: self.span,
        };
        with_column!(&mut self.cells, Column { cells, engine } => {
            cells.try_reserve_exact(stage.len - cells.len())?;
            engine.prepare(&self.rules, cells, stage)?;
        });
        work.spend(stage.len + SPAN_WORK * self.span);
        Ok(stage.len)
    }

    /// Goes on with the stage, or begins one, towards `wanted` cells.
    fn grow(&mut self, wanted: usize, work: &mut Work) -> Result<(), Error> {
        let stage_end = match self.stage_end.take() {
            Some(end) => end,
            None => self.begin_stage(wanted, work)?,
        };
        let stop = stage_end.min(wanted);
        let filled = with_column!(&mut self.cells, Column { cells, engine } => {
            engine.fill(&self.rules, cells, stop, work)
        });
        // An engine may fail after it has appended the last cell. The stage still ends.
        if self.cells.len() == stop {
            self.end_stage(work);
        } else if filled == Ok(Filled::SoFar) {
            self.stage_end = Some(stage_end);
        }
        match filled? {
            Filled::SoFar => Ok(()),
            Filled::Outgrown => self.double_span(),
        }
    }

    fn double_span(&mut self) -> Result<(), Error> {
        let span = self.span.checked_mul(2).ok_or(Error::TooLarge)?;
        self.cells.widen_to_hold(span - 1)?;
        self.span = span;
        Ok(())
    }

    /// Frees what the stage needed, and searches all the cells for a period.
    fn end_stage(&mut self, work: &mut Work) {
        self.stage_end = None;
        with_column!(&mut self.cells, column => column.engine.rest());

        self.searched = self.cells.len();
        work.spend(self.searched);
        if let Some(proof) = self.rules.proof(self.searched) {
            self.period = with_column!(&self.cells, column => period::find(&column.cells, proof));
        }
        if let Some(Period { preperiod, period }) = self.period {
            self.cells.keep((preperiod + period) as usize);
        }
    }

    fn sequence<'a, C>(&self, entries: &'a [C]) -> Sequence<'a, C> {
        let period = self.period;
        Sequence { entries, period }
    }
}

impl<R: Recurrence> Values for Table<R> {
    fn rules(&self) -> &dyn Cuts {
        &self.rules
    }

    fn value(&self, heap: u64) -> u64 {
        with_column!(&self.cells, column => self.sequence(&column.cells).get(heap).get() as u64)
    }

    fn first_cut_to(&self, heap: u64, from: Cut, value: u64) -> Option<Cut> {
        if value >= self.span as u64 {
            return None;
        }
        with_column!(&self.cells, column => {
            let values = self.sequence(&column.cells);
            self.rules.first_cut_to(values, heap, from, Cell::new(value as usize))
        })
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

    fn has_proof_within(&self, last_heap: u64) -> bool {
        self.rules.proof(last_heap as usize + 1).is_some()
    }

    fn step(&mut self, max_heap: u64) -> Result<(), Error> {
        if self.reach() == MAX_TABLE && max_heap > MAX_TABLE {
            return Err(Error::TooLarge);
        }
        let last_heap = max_heap.min(MAX_TABLE);
        let mut work = Work::default();
        while self.reach() < last_heap && !work.is_spent() {
            self.grow(last_heap as usize + 1, &mut work)?;
        }
        Ok(())
    }

    fn has_period_theorem(&self) -> bool {
        self.rules.has_period_theorem()
    }

    fn has_unsearched_cells(&self) -> bool {
        self.period.is_none() && self.searched < self.cells.len()
    }

    fn look_for_period(&mut self, max_heap: u64) {
        if self.has_unsearched_cells() && self.searched as u64 <= max_heap {
            self.end_stage(&mut Work::default());
        }
    }
}

impl<R: Recurrence> TryClone for Table<R> {
    fn try_clone(&self) -> Result<Self, Error> {
        Ok(Self {
            rules: self.rules.try_clone()?,
            cells: self.cells.try_clone()?,
            stage_end: None,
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
            for _ in 0..100 {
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
