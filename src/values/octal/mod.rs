//! The values of games that may split a heap: the least that no take and no split reaches.

mod mirror;
mod sparse;
mod split_rows;

use super::recurrence::{Engine, Filled, Recurrence, Stage};
use crate::{
    bits::{Bits, low_bit},
    error::Error,
    kernels::Cell,
    memory::{self, TryClone},
    period::Proof,
    rules::{Cut, octal::Octal},
    sequence::Sequence,
    work::Work,
};
use split_rows::SplitRows;

impl Recurrence for Octal {
    const STAGES: usize = 4;

    type Engine<C: Cell> = OctalEngine<C>;

    fn proof(&self, len: usize) -> Option<Proof> {
        Proof::guy_smith(self, len)
    }

    fn has_period_theorem(&self) -> bool {
        !self.is_grundys()
    }

    /// Heap 0 has the value 0, so a cut that does not split is judged as one that splits off 0.
    fn first_cut_to<C: Cell>(
        &self,
        values: Sequence<C>,
        heap: u64,
        from: Cut,
        value: C,
    ) -> Option<Cut> {
        self.find_cut(heap, from, |left, splits| {
            values.first_split(left, splits, |small, large| small ^ large == value)
        })
    }
}

/// The work of a heap apart from its splits: so much, and so much more for each digit.
const HEAP_WORK: usize = 16;
const DIGIT_WORK: usize = 2;

#[derive(Default)]
pub struct OctalEngine<C> {
    /// The takes after which the rest may be split, and those after which it may stay whole, ascending.
    splitting: Vec<usize>,
    whole: Vec<usize>,
    rows: SplitRows<C>,
    /// Room for the values that one heap is known to reach.
    known: Bits,
}

impl<C: Cell> OctalEngine<C> {
    /// The value of the heap that follows `cells`, or `None` if it is not below the span.
    #[inline(always)]
    fn next_value(&mut self, rules: &Octal, cells: &[C]) -> Option<usize> {
        let heap = cells.len();
        let mut splitting = &self.splitting[..];
        let mut whole = &self.whole[..];
        // Taking the whole heap reaches the value 0.
        let mut may_empty = false;
        if heap <= rules.largest_take() {
            splitting = &splitting[..splitting.partition_point(|&take| take <= heap)];
            whole = &whole[..whole.partition_point(|&take| take < heap)];
            may_empty = rules.may_leave_whole(heap, 0);
        }
        let unsplit = whole.iter().map(|take| cells[heap - take].get());
        self.rows.catch_up(cells, splitting);

        let unsplit_in_word = |word| {
            let mark = |bits, value| bits | low_bit(value ^ (64 * word));
            unsplit
                .clone()
                .fold(u64::from(may_empty && word == 0), mark)
        };
        if let Some(value) = self.rows.plainly_missing(heap, splitting, unsplit_in_word) {
            return Some(value);
        }

        self.known.clear();
        self.known.0[0] = may_empty.into();
        unsplit.for_each(|value| self.known.insert(value));
        self.rows.least_missing(cells, splitting, &mut self.known)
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
    ) -> Result<Filled, Error> {
        while cells.len() < len {
            let Some(value) = self.next_value(rules, cells) else {
                return Ok(Filled::Outgrown);
            };
            cells.push(C::new(value));
            self.rows.learn(cells)?;
            work.spend(HEAP_WORK + DIGIT_WORK * rules.largest_take() + self.rows.take_work());
            if work.is_spent() {
                break;
            }
        }
        Ok(Filled::SoFar)
    }

    fn rest(&mut self) {
        self.rows.rest();
    }
}
