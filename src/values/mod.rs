//! Nim-values and their proved periods: the table, then a file or folder for each kind of game.
//! `docs/engine.md` gives the reasoning.

mod cells;
mod marker;
mod octal;
mod range;
mod recurrence;
mod scatter;
mod set;
pub mod table;

use crate::{
    error::Error,
    memory::TryClone,
    period::Period,
    rules::{Cut, Cuts, octal::Octal, range::Range, set::Set},
};
use table::Table;

/// All that decides who wins a position by its values.
pub struct Tally {
    /// The XOR of the heaps' values.
    pub xor: u64,
    /// How many of the values are above 1.
    pub above_one: usize,
}

/// Rules, and what each heap is worth under them.
pub trait Values: Sync {
    fn rules(&self) -> &dyn Cuts;

    /// The nim-value of a heap in reach.
    fn value(&self, heap: u64) -> u64;

    /// The first cut of a heap in reach, from `from` on, whose result has `value`.
    fn first_cut_to(&self, heap: u64, from: Cut, value: u64) -> Option<Cut>;

    fn reach(&self) -> u64;

    /// Does a short piece of the work that brings `max_heap` in reach, if any is left. The step that
    /// gets there also looks for a period.
    fn step(&mut self, _max_heap: u64) -> Result<(), Error> {
        Ok(())
    }

    /// Whether there are values that no search for a period has seen.
    fn has_unsearched_cells(&self) -> bool {
        false
    }

    /// Looks for a period, if steps towards a larger heap passed `max_heap` without doing so.
    fn look_for_period(&mut self, _max_heap: u64) {}

    fn period(&self) -> Option<Period>;

    /// Whether any theorem could prove a period from the values up to `last_heap`.
    fn has_proof_within(&self, _last_heap: u64) -> bool {
        true
    }

    /// Whether it could from a table of any length.
    fn has_period_theorem(&self) -> bool {
        true
    }

    /// The heaps must be in reach. This is here so that each kind gets a copy with its `value` inlined.
    fn tally(&self, heaps: &[u64]) -> Tally {
        let mut xor = 0;
        let mut above_one = 0;
        for &heap in heaps {
            let value = self.value(heap);
            xor ^= value;
            above_one += usize::from(value > 1);
        }
        Tally { xor, above_one }
    }
}

/// Any [`Values`]. Not a box, since making one aborts when memory runs out.
#[allow(clippy::large_enum_variant)]
pub enum Kind {
    Range(Range),
    Set(Table<Set>),
    Octal(Table<Octal>),
}

impl Kind {
    pub fn get(&self) -> &dyn Values {
        match self {
            Self::Range(values) => values,
            Self::Set(values) => values,
            Self::Octal(values) => values,
        }
    }

    pub fn get_mut(&mut self) -> &mut dyn Values {
        match self {
            Self::Range(values) => values,
            Self::Set(values) => values,
            Self::Octal(values) => values,
        }
    }
}

impl TryClone for Kind {
    fn try_clone(&self) -> Result<Self, Error> {
        Ok(match self {
            Self::Range(range) => Self::Range(*range),
            Self::Set(table) => Self::Set(table.try_clone()?),
            Self::Octal(table) => Self::Octal(table.try_clone()?),
        })
    }
}
