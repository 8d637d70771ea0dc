//! The values of range games, all by arithmetic.
//!
//! The value of heap n is (n mod (min + max)) / min, rounded down: each cycle is a run of `min`
//! zeros, a run of `min` ones, and so on, and the last run may be short.

use super::Values;
use crate::{
    limits::UNLIMITED,
    period::Period,
    rules::{Cut, Cuts, range::Range},
};

impl Range {
    /// A heap's place in its cycle. A cycle too long for 64 bits holds every heap.
    fn phase(&self, heap: u64) -> u64 {
        self.min
            .checked_add(self.max)
            .map_or(heap, |cycle| heap % cycle)
    }

    /// The largest heap up to `heap` that has `value`.
    fn last_with_value(&self, heap: u64, value: u64) -> Option<u64> {
        let run_start = value.checked_mul(self.min)?;
        let cycle_end = self.max.saturating_add(self.min - 1);
        if run_start > cycle_end {
            return None;
        }
        let run_end = run_start.saturating_add(self.min - 1).min(cycle_end);
        let phase = self.phase(heap);
        let cycle_start = heap - phase;
        if phase >= run_start {
            Some(cycle_start + phase.min(run_end))
        } else {
            Some(cycle_start.checked_sub(1)? - (cycle_end - run_end))
        }
    }
}

impl Values for Range {
    fn rules(&self) -> &dyn Cuts {
        self
    }

    fn first_cut_to(&self, heap: u64, from: Cut, value: u64) -> Option<Cut> {
        let most_left = heap - self.first_cut(heap, from)?.take;
        let take = heap - self.last_with_value(most_left, value)?;
        (take <= self.max).then_some(Cut::plain(take))
    }

    fn value(&self, heap: u64) -> u64 {
        // Saves the common case a division. A test for `min == 1` would be optimised away.
        if self.min.is_power_of_two() {
            self.phase(heap) >> self.min.trailing_zeros()
        } else {
            self.phase(heap) / self.min
        }
    }

    fn reach(&self) -> u64 {
        UNLIMITED
    }

    fn period(&self) -> Option<Period> {
        let period = self.min.checked_add(self.max)?;
        Some(Period {
            preperiod: 0,
            period,
        })
    }
}
