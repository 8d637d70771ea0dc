//! The values of games that may split a heap: the least that no take and no split reaches.

mod sparse;
mod split_rows;

use super::table::{Engine, Outgrown, Recurrence, Stage, Table};
use crate::{
    bits::Bits,
    error::Error,
    kernels::Cell,
    memory,
    period::Proof,
    rules::{Cut, octal::Octal},
    work::Work,
};
use split_rows::SplitRows;

impl Recurrence for Octal {
    const STAGES: usize = 4;

    type Engine<C: Cell> = OctalEngine<C>;

    fn proof(&self, len: usize) -> Option<Proof> {
        Proof::guy_smith(self, len)
    }

    /// Heap 0 has the value 0, so a cut that does not split is judged as one that splits off 0.
    fn first_cut_to(table: &Table<Self>, heap: u64, from: Cut, value: u64) -> Option<Cut> {
        table.rules.find_cut(heap, from, |left, splits| {
            table.first_split(left, splits, value)
        })
    }
}

#[derive(Default)]
pub struct OctalEngine<C> {
    /// The takes after which the rest may be split, ascending.
    takes: Vec<usize>,
    rows: SplitRows<C>,
    known: Bits,
}

impl<C: Cell> Engine<Octal, C> for OctalEngine<C> {
    fn prepare(&mut self, rules: &Octal, cells: &[C], stage: Stage) -> Result<(), Error> {
        self.takes = memory::collect(0..rules.largest_take() + 1)?;
        self.takes.retain(|&take| rules.may_split(take));
        self.known = Bits::new(stage.span)?;
        self.rows.prepare(rules, &self.takes, cells, stage)
    }

    fn fill(
        &mut self,
        rules: &Octal,
        cells: &mut Vec<C>,
        len: usize,
        work: &mut Work,
    ) -> Result<Option<Outgrown>, Error> {
        for heap in cells.len()..len {
            self.known.clear();
            for take in 1..=heap.min(rules.largest_take()) {
                if rules.may_leave_whole(take, (heap - take) as u64) {
                    self.known.insert(cells[heap - take].get());
                }
            }
            let takes = &self.takes[..self.takes.partition_point(|&take| take <= heap)];
            let Some(value) = self.rows.least_missing(cells, takes, &mut self.known) else {
                return Ok(Some(Outgrown));
            };
            cells.push(C::new(value));
            self.rows.learn(cells)?;
            work.spend(64 + rules.largest_take() + self.rows.take_work());
            if work.is_spent() {
                break;
            }
        }
        Ok(None)
    }

    fn rest(&mut self) {
        self.rows.rest();
    }
}
