//! Games that may split a heap in two: the octal games, and Grundy's.

use super::{
    Cut, Cuts, code,
    options::{Options, Parts, Place},
};
use crate::{error::Error, limits::MAX_DIGITS, memory};
use std::ops::RangeInclusive;

/// The bits of a digit: what its take may leave.
const NO_HEAP: u8 = 1;
const ONE_HEAP: u8 = 2;
const TWO_HEAPS: u8 = 4;

pub struct Octal {
    /// Digit k says what taking k stones may leave: +1 nothing, +2 one heap, +4 two heaps.
    /// There are from 1 to 256, and only a lone digit may end them with a 0.
    digits: Vec<u8>,
    /// Whether the two heaps may be of one size. False for Grundy's game alone.
    pub equal_parts: bool,
}

memory::try_clone!(Octal: digits);

impl Octal {
    pub fn new(code: &str) -> Result<Self, Error> {
        Ok(Self {
            digits: code::digits(code)?,
            equal_parts: true,
        })
    }

    /// The game with code 4, but for its equal splits.
    pub fn grundy() -> Result<Self, Error> {
        Ok(Self {
            digits: memory::collect([TWO_HEAPS].into_iter())?,
            equal_parts: false,
        })
    }

    /// The rules whose [`digits`](Self::digits) these are. Fails with [`Error::BadSave`] if there are none.
    pub fn from_digits(digits: &[u8]) -> Result<Self, Error> {
        let [0 | TWO_HEAPS, after_point @ ..] = digits else {
            return Err(Error::BadSave);
        };
        let are_octal = after_point.iter().all(|&digit| digit < 8);
        if !are_octal || after_point.len() > MAX_DIGITS || after_point.ends_with(&[0]) {
            return Err(Error::BadSave);
        }
        Ok(Self {
            digits: memory::collect(digits.iter().copied())?,
            equal_parts: true,
        })
    }

    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    pub fn is_grundys(&self) -> bool {
        !self.equal_parts
    }

    pub fn largest_take(&self) -> usize {
        self.digits.len() - 1
    }

    /// Whether a take may leave `left` stones, perhaps none, unsplit.
    pub fn may_leave_whole(&self, take: usize, left: u64) -> bool {
        let bit = if left == 0 { NO_HEAP } else { ONE_HEAP };
        self.digits[take] & bit != 0
    }

    pub fn may_split(&self, take: usize) -> bool {
        self.digits[take] & TWO_HEAPS != 0
    }

    /// The legal cuts of `heap` from `from` on: each take that has any, with their splits.
    pub fn cuts(&self, heap: u64, from: Cut) -> impl Iterator<Item = (u64, RangeInclusive<u64>)> {
        (from.take..=heap.min(self.largest_take() as u64)).filter_map(move |take| {
            let left = heap - take;
            // A split of 0 leaves the rest whole.
            let mut least = u64::from(!self.may_leave_whole(take as usize, left));
            if take == from.take {
                least = least.max(from.split);
            }
            let most = if self.may_split(take as usize) {
                splits_of(left, self.equal_parts)
            } else {
                0
            };
            (least <= most).then_some((take, least..=most))
        })
    }

    /// The first cut from `from` on that `choose` picks, given the stones left and their legal splits.
    pub fn find_cut(
        &self,
        heap: u64,
        from: Cut,
        choose: impl Fn(u64, RangeInclusive<u64>) -> Option<u64>,
    ) -> Option<Cut> {
        self.cuts(heap, from).find_map(|(take, splits)| {
            let split = choose(heap - take, splits)?;
            Some(Cut { take, split })
        })
    }
}

impl Cuts for Octal {
    fn first_cut(&self, heap: u64, from: Cut) -> Option<Cut> {
        self.find_cut(heap, from, |_, mut splits| splits.next())
    }

    fn count_cuts(&self, heap: u64) -> u128 {
        self.cuts(heap, Cut::default())
            .map(|(_, splits)| count(&splits))
            .sum()
    }

    fn nth_cut(&self, heap: u64, mut place: u128) -> Cut {
        for (take, splits) in self.cuts(heap, Cut::default()) {
            match place.checked_sub(count(&splits)) {
                Some(rest) => place = rest,
                None => {
                    return Cut {
                        take,
                        split: splits.start() + place as u64,
                    };
                }
            }
        }
        unreachable!("the place is below the count")
    }
}

impl Options for Octal {
    fn first_option(&self, heap: u32, from: Place) -> Option<(Place, Parts<'_>)> {
        let cut = self.first_cut(heap.into(), Cut::at(from))?;
        let smaller = cut.split as u32;
        let larger = heap - cut.take as u32 - smaller;
        Some((cut.place(), Parts::Pair([larger, smaller])))
    }
}

/// How many ways `sum` stones can be split. The smaller part runs from 1 to this.
pub fn splits_of(sum: u64, equal_parts: bool) -> u64 {
    sum.saturating_sub(u64::from(!equal_parts)) / 2
}

fn count(splits: &RangeInclusive<u64>) -> u128 {
    u128::from(splits.end() - splits.start()) + 1
}
