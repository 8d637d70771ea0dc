//! Take one of a listed set of amounts: a subtraction game.

use super::{Cut, Rules};
use crate::{
    Error, Period, memory,
    table::{Subtraction, Table},
};

/// The most takes that a set game may be given, repeats included.
pub const MAX_TAKES: usize = 1 << 20;

/// `takes` ascend strictly, from 1 or more, and there is at least one.
pub struct Set {
    takes: Vec<u64>,
    table: Table,
}

impl Set {
    pub fn new(takes: &[u64]) -> Result<Self, Error> {
        if takes.len() > MAX_TAKES {
            return Err(Error::TooLarge);
        }
        if takes.is_empty() || takes.contains(&0) {
            return Err(Error::BadTakes);
        }
        let mut takes = memory::collect(takes.iter().copied())?;
        takes.sort_unstable();
        takes.dedup();
        Ok(Self {
            takes,
            table: Table::new(),
        })
    }
}

impl Rules for Set {
    fn first_cut(&self, heap: u64, from: Cut, goal: Option<u64>) -> Option<Cut> {
        let least = from.next_plain_take()?;
        self.takes[self.takes.partition_point(|&take| take < least)..]
            .iter()
            .take_while(|&&take| take <= heap)
            .find(|&&take| goal.is_none_or(|goal| self.value(heap - take) == goal))
            .map(|&take| Cut { take, split: 0 })
    }

    fn value(&self, heap: u64) -> u64 {
        self.table.value(heap)
    }

    fn reach(&self) -> u64 {
        self.table.reach()
    }

    fn extend(&mut self, max_heap: u64) -> Result<(), Error> {
        self.table.extend(&mut Subtraction(&self.takes), max_heap)
    }

    fn period(&self) -> Option<Period> {
        self.table.period()
    }
}
