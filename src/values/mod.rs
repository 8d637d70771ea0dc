//! Nim-values and their proved periods: the table, then a file or folder for each kind of game.
//! `docs/engine.md` gives the reasoning.

mod cells;
mod marker;
pub mod octal;
mod range;
mod scatter;
pub mod set;
pub mod table;

use crate::{
    error::Error,
    period::Period,
    rules::{Cut, Rules, range::Range},
};
use octal::OctalValues;
use set::SetValues;

/// All that decides who wins a position by its values.
pub struct Tally {
    /// The XOR of the heaps' values.
    pub xor: u64,
    /// How many of the values are above 1.
    pub above_one: usize,
}

/// Rules, and what each heap is worth under them.
pub trait Values: Sync {
    fn rules(&self) -> &dyn Rules;

    /// The nim-value of a heap in reach.
    fn value(&self, heap: u64) -> u64;

    /// The first cut of a heap in reach, from `from` on, whose result has `value`.
    fn first_cut_to(&self, heap: u64, from: Cut, value: u64) -> Option<Cut>;

    fn reach(&self) -> u64;

    fn extend(&mut self, max_heap: u64) -> Result<(), Error>;

    fn period(&self) -> Option<Period>;

    /// Here, so that each kind gets a copy of the loop with its `value` inlined.
    fn tally(&self, heaps: &[u64]) -> Result<Tally, Error> {
        let (reach, mut xor, mut above_one) = (self.reach(), 0, 0);
        for &heap in heaps {
            if heap > reach {
                return Err(Error::OutOfReach);
            }
            let value = self.value(heap);
            xor ^= value;
            above_one += usize::from(value > 1);
        }
        Ok(Tally { xor, above_one })
    }
}

/// Any [`Values`]. Not a box, since making one aborts when memory runs out.
#[allow(clippy::large_enum_variant)]
pub enum Kind {
    Range(Range),
    Set(SetValues),
    Octal(OctalValues),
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
