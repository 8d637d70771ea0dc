//! What a turn may do to one heap: one file for each kind of rules. Rules know no values.

pub mod code;
pub mod listed;
pub mod octal;
pub mod options;
mod play;
pub mod range;
pub mod set;

pub use play::Play;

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

    /// Its place among the options of a heap below 2^32. A cut that no such heap has is placed
    /// before the next that one may have.
    pub fn place(self) -> options::Place {
        let most = u64::from(u32::MAX);
        self.take.min(most) << 32 | self.split.min(most)
    }

    pub fn at(place: options::Place) -> Self {
        Self {
            take: place >> 32,
            split: place & u64::from(u32::MAX),
        }
    }

    /// The least take that, with no split, is not ordered before this cut.
    fn next_plain_take(self) -> Option<u64> {
        self.take.checked_add(u64::from(self.split > 0))
    }
}

/// The legal cuts of any heap.
pub trait Cuts: Sync {
    /// The first legal cut of `heap` that is not ordered before `from`.
    fn first_cut(&self, heap: u64, from: Cut) -> Option<Cut>;

    fn count_cuts(&self, heap: u64) -> u128;

    /// The legal cut of `heap` that has `place` others before it. `place` is below their count.
    fn nth_cut(&self, heap: u64, place: u128) -> Cut;

    /// Whether `take` and `split`, which may name either of two parts, are a legal cut.
    fn allows(&self, heap: u64, take: u64, split: u64) -> bool {
        if take > heap || split > heap - take {
            return false;
        }
        let other = heap - take - split;
        if split > 0 && other == 0 {
            return false;
        }
        let cut = Cut {
            take,
            split: split.min(other),
        };
        self.first_cut(heap, cut) == Some(cut)
    }
}
