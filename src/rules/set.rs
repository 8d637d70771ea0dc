//! Take one of a listed set of amounts: a subtraction game.

use super::{Cut, Cuts};
use crate::{error::Error, limits::MAX_TAKES, memory};

/// `takes` ascend strictly, from 1 or more, and there is at least one.
pub struct Set {
    pub takes: Vec<u64>,
}

memory::try_clone!(Set: takes);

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
        Ok(Self { takes })
    }

    /// The legal takes of `heap` that are not ordered before `from`.
    pub fn takes(&self, heap: u64, from: Cut) -> impl Iterator<Item = u64> {
        let least = from.next_plain_take();
        let first = self
            .takes
            .partition_point(|&take| least.is_none_or(|least| take < least));
        self.takes[first..]
            .iter()
            .copied()
            .take_while(move |&take| take <= heap)
    }
}

impl Cuts for Set {
    fn first_cut(&self, heap: u64, from: Cut) -> Option<Cut> {
        self.takes(heap, from).next().map(Cut::plain)
    }

    fn count_cuts(&self, heap: u64) -> u128 {
        self.takes.partition_point(|&take| take <= heap) as u128
    }

    fn nth_cut(&self, _: u64, place: u128) -> Cut {
        Cut::plain(self.takes[place as usize])
    }
}
