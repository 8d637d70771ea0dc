//! Reads a table with an entry for each heap, which may end in a cycle.

use crate::period::Period;
use std::ops::RangeInclusive;

/// With a period, `entries` are its preperiod and one cycle.
#[derive(Clone, Copy)]
pub struct Sequence<'a, T> {
    pub entries: &'a [T],
    pub period: Option<Period>,
}

impl<'a, T: Copy> Sequence<'a, T> {
    /// Leaves out any entries past the first cycle.
    pub fn new(entries: &'a [T], period: Option<Period>) -> Self {
        let len = match period {
            Some(Period { preperiod, period }) => (preperiod + period) as usize,
            None => entries.len(),
        };
        let entries = &entries[..len];
        Self { entries, period }
    }

    fn index(self, heap: u64) -> usize {
        match self.period {
            Some(Period { preperiod, period }) if heap >= preperiod + period => {
                (preperiod + (heap - preperiod) % period) as usize
            }
            _ => heap as usize,
        }
    }

    pub fn get(self, heap: u64) -> T {
        self.entries[self.index(heap)]
    }

    /// The first of `parts`, none above half of `sum`, whose entry `fits` with that of the rest.
    pub fn first_split(
        self,
        sum: u64,
        parts: RangeInclusive<u64>,
        fits: impl Fn(T, T) -> bool,
    ) -> Option<u64> {
        let (mut part, mut last) = parts.into_inner();
        let mut cycle_start = 0;
        if let Some(Period { preperiod, period }) = self.period {
            // Past the preperiod both parts repeat, so one more period shows every pair of entries.
            last = last.min(part.max(preperiod) + period - 1);
            cycle_start = preperiod as usize;
        }
        while part <= last {
            // One stretch: the small part rises and the large one falls, until either would wrap.
            let rest = sum - part;
            let floor = if rest < self.entries.len() as u64 {
                0
            } else {
                cycle_start
            };
            let rising = &self.entries[self.index(part)..];
            let falling = &self.entries[floor..=self.index(rest)];
            let pairs = rising.iter().zip(falling.iter().rev());
            let len = (pairs.len() as u64).min(last - part + 1);
            if let Some(place) = pairs
                .take(len as usize)
                .position(|(&small, &large)| fits(small, large))
            {
                return Some(part + place as u64);
            }
            part += len;
        }
        None
    }
}
