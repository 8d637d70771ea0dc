//! The values of games that may split a heap: the least that no take and no split reaches.

mod sparse;
mod split_rows;

use super::table::{Engine, Outgrown, Recurrence, Stage, Table};
use crate::{
    bits::{Bits, low_bit},
    error::Error,
    kernels::Cell,
    memory::{self, TryClone},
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
    /// The takes after which the rest may be split, and those after which it may stay whole, ascending.
    splitting: Vec<usize>,
    whole: Vec<usize>,
    rows: SplitRows<C>,
    known: Bits,
}

impl<C: Cell> OctalEngine<C> {
    #[inline(always)]
    fn next_value(&mut self, rules: &Octal, cells: &[C]) -> Option<usize> {
        let heap = cells.len();
        let (mut splitting, mut whole, mut empties) = (&self.splitting[..], &self.whole[..], false);
        if heap <= rules.largest_take() {
            splitting = &splitting[..splitting.partition_point(|&take| take <= heap)];
            whole = &whole[..whole.partition_point(|&take| take < heap)];
            empties = rules.may_leave_whole(heap, 0);
        }
        let unsplit = whole.iter().map(|take| cells[heap - take].get());
        self.rows.catch_up(cells, splitting);
        let known = |word| {
            let mark = |bits, value| bits | low_bit(value ^ (64 * word));
            unsplit.clone().fold(u64::from(empties && word == 0), mark)
        };
        self.rows
            .plainly_missing(heap, splitting, known)
            .or_else(|| {
                self.known.clear();
                self.known.0[0] = empties.into();
                unsplit.for_each(|value| self.known.insert(value));
                self.rows.least_missing(cells, splitting, &mut self.known)
            })
    }
}

impl<C: Cell> Engine<Octal, C> for OctalEngine<C> {
    fn prepare(&mut self, rules: &Octal, cells: &[C], stage: Stage) -> Result<(), Error> {
        self.splitting = memory::collect(0..rules.largest_take() + 1)?;
        self.whole = self.splitting.try_clone()?;
        self.splitting.retain(|&take| rules.may_split(take));
        self.whole.retain(|&take| rules.may_leave_whole(take, 1));
        self.known = Bits::new(stage.span)?;
        self.rows.prepare(rules, &self.splitting, cells, stage)
    }

    fn fill(
        &mut self,
        rules: &Octal,
        cells: &mut Vec<C>,
        len: usize,
        work: &mut Work,
    ) -> Result<Option<Outgrown>, Error> {
        while cells.len() < len {
            let Some(value) = self.next_value(rules, cells) else {
                return Ok(Some(Outgrown));
            };
            cells.push(C::new(value));
            self.rows.learn(cells)?;
            work.spend(16 + 2 * rules.largest_take() + self.rows.take_work());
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
