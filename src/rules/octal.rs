//! Games that may split a heap in two: the octal games, and Grundy's.

use super::{Cut, Rules, code};
use crate::{
    Error, Period, memory,
    table::{Splitting, Table, Turns},
};

pub struct Octal {
    splitting: Splitting,
    table: Table,
}

impl Octal {
    pub fn new(code: &str) -> Result<Self, Error> {
        Ok(Self::with(code::digits(code)?, true))
    }

    /// The game with code 4, but for its equal splits.
    pub fn grundy() -> Result<Self, Error> {
        Ok(Self::with(memory::collect([4].into_iter())?, false))
    }

    fn with(digits: Vec<u8>, equal_parts: bool) -> Self {
        Self {
            splitting: Splitting::new(Turns {
                digits,
                equal_parts,
            }),
            table: Table::new(),
        }
    }

    /// The first split of `sum` stones, from a smaller part of `least` on.
    fn first_split(&self, sum: u64, least: u64, goal: Option<u64>) -> Option<u64> {
        let mut most = self.splitting.turns.splits_of(sum);
        if least > most {
            return None;
        }
        let Some(goal) = goal else {
            return Some(least);
        };
        // Past the preperiod both parts repeat, so one more period shows every pair of values.
        if let Some(Period { preperiod, period }) = self.table.period() {
            most = most.min(least.max(preperiod) + period - 1);
        }
        self.table.first_split(sum, least..=most, goal)
    }
}

impl Rules for Octal {
    fn first_cut(&self, heap: u64, from: Cut, goal: Option<u64>) -> Option<Cut> {
        let turns = &self.splitting.turns;
        (from.take..=heap.min(turns.largest_take() as u64)).find_map(|take| {
            let left = heap - take;
            let least = if take == from.take { from.split } else { 0 };
            if least == 0
                && turns.may_leave_whole(take as usize, left)
                && goal.is_none_or(|goal| self.value(left) == goal)
            {
                Some(Cut { take, split: 0 })
            } else if turns.may_split(take as usize) {
                self.first_split(left, least.max(1), goal)
                    .map(|split| Cut { take, split })
            } else {
                None
            }
        })
    }

    fn value(&self, heap: u64) -> u64 {
        self.table.value(heap)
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
