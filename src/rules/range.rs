//! Take any number of stones from `min` to `max`.

use super::{Cut, Cuts};
use crate::error::Error;

/// `1 <= min <= max`.
#[derive(Clone, Copy)]
pub struct Range {
    pub min: u64,
    pub max: u64,
}

impl Range {
    pub fn new(min: u64, max: u64) -> Result<Self, Error> {
        if min == 0 || min > max {
            return Err(Error::BadTakes);
        }
        Ok(Self { min, max })
    }
}

impl Cuts for Range {
    fn first_cut(&self, heap: u64, from: Cut) -> Option<Cut> {
        let take = from.next_plain_take()?.max(self.min);
        (take <= self.max.min(heap)).then_some(Cut::plain(take))
    }

    fn count_cuts(&self, heap: u64) -> u128 {
        self.max.min(heap).saturating_sub(self.min - 1).into()
    }

    fn nth_cut(&self, _: u64, place: u128) -> Cut {
        Cut::plain(self.min + place as u64)
    }
}
