//! The values of games that may split a heap.

mod recurrence;
mod sparse;
mod split_rows;

use super::{Values, table::Table};
use crate::{
    error::Error,
    period::Period,
    rules::{Cut, Rules, octal::Octal},
};
use recurrence::Splitting;

pub struct OctalValues {
    splitting: Splitting,
    table: Table,
}

impl OctalValues {
    pub fn new(rules: Octal) -> Self {
        Self {
            splitting: Splitting::new(rules),
            table: Table::new(),
        }
    }
}

impl Values for OctalValues {
    fn rules(&self) -> &dyn Rules {
        &self.splitting.rules
    }

    fn value(&self, heap: u64) -> u64 {
        self.table.value(heap)
    }

    /// Heap 0 has the value 0, so a cut that does not split is judged as one that splits off 0.
    fn first_cut_to(&self, heap: u64, from: Cut, value: u64) -> Option<Cut> {
        let rules = &self.splitting.rules;
        rules.find_cut(heap, from, |left, splits| {
            self.table.first_split(left, splits, value)
        })
    }

    fn reach(&self) -> u64 {
        self.table.reach()
    }

    fn extend(&mut self, max_heap: u64) -> Result<(), Error> {
        self.table.extend(&mut self.splitting, max_heap)
    }

    fn period(&self) -> Option<Period> {
        self.table.period()
    }
}
