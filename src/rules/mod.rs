//! What a turn may do to one heap, and what each heap is worth: one file for each kind of rules.

mod code;
mod octal;
mod range;
mod set;

pub use code::MAX_DIGITS;
pub use octal::Octal;
pub use range::Range;
pub use set::{MAX_TAKES, Set};

use crate::{Error, Period};

/// A move within one heap. `split` is the smaller of two parts left, or 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cut {
    pub take: u64,
    pub split: u64,
}

impl Cut {
    /// The least take that, with no split, is not ordered before this cut.
    fn next_plain_take(self) -> Option<u64> {
        self.take.checked_add(u64::from(self.split > 0))
    }
}

/// All that decides who wins a position.
pub struct Tally {
    /// The XOR of the heaps' values.
    pub xor: u64,
    /// How many of the values are above 1.
    pub above_one: usize,
}

pub trait Rules {
    /// The first legal cut of `heap` that is not ordered before `from`. With a `goal`, the first
    /// whose result has that value, and `heap` must be in reach.
    fn first_cut(&self, heap: u64, from: Cut, goal: Option<u64>) -> Option<Cut>;

    /// The nim-value of a heap in reach.
    fn value(&self, heap: u64) -> u64;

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

/// Any rules. Not a `Box<dyn Rules>`, since making a box aborts when memory runs out.
pub enum Kind {
    Range(Range),
    Set(Set),
    Octal(Octal),
}

impl Kind {
    pub fn get(&self) -> &dyn Rules {
        match self {
            Self::Range(rules) => rules,
            Self::Set(rules) => rules,
            Self::Octal(rules) => rules,
        }
    }

    pub fn get_mut(&mut self) -> &mut dyn Rules {
        match self {
            Self::Range(rules) => rules,
            Self::Set(rules) => rules,
            Self::Octal(rules) => rules,
        }
    }
}
