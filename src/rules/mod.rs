//! What a turn may do to one heap: one file for each kind of rules. Rules know no values.

pub mod code;
pub mod octal;
pub mod range;
pub mod set;

/// A move within one heap. `split` is the smaller of two parts left, or 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cut {
    pub take: u64,
    pub split: u64,
}

impl Cut {
    /// A take with no split.
    pub fn plain(take: u64) -> Self {
        Self { take, split: 0 }
    }

    /// The least take that, with no split, is not ordered before this cut.
    fn next_plain_take(self) -> Option<u64> {
        self.take.checked_add(u64::from(self.split > 0))
    }
}

pub trait Rules: Sync {
    /// The first legal cut of `heap` that is not ordered before `from`.
    fn first_cut(&self, heap: u64, from: Cut) -> Option<Cut>;
}
