//! Which heaps are lost when they stand alone.

use super::{Game, verdict::lone_heap};
use crate::{error::Error, ready::Wanted, values::Kind};
use std::ops::Range;

impl Game {
    /// The single heaps in a range that are lost for the player to move, in this game's own play.
    ///
    /// Fails with [`Error::OutOfReach`] unless they are in [`reach`](Self::reach), or
    /// [`prepare_lost_heaps`](Self::prepare_lost_heaps) has made them ready.
    ///
    /// ```
    /// let kayles = nim::Game::octal_misere("0.77")?;
    /// assert!(kayles.lost_heaps(0..21)?.eq([1, 4, 9, 12, 20]));
    /// # Ok::<(), nim::Error>(())
    /// ```
    pub fn lost_heaps(&self, heaps: Range<u64>) -> Result<impl Iterator<Item = u64> + Send, Error> {
        let is_lost = self.lost_up_to(heaps.clone().next_back().unwrap_or(0))?;
        Ok(heaps.filter(move |&heap| is_lost(heap)))
    }

    /// As [`prepare`](Self::prepare), but for the [`lost_heaps`](Self::lost_heaps) up to `max_heap`.
    ///
    /// In a set game this is far less work, since it computes no nim-values. It also makes ready the winner and
    /// the winning moves of each such heap alone. In a misere game it searches each heap past the quotient.
    #[must_use = "one call is only a step: repeat it until it gives true"]
    pub fn prepare_lost_heaps(&mut self, max_heap: u64) -> Result<bool, Error> {
        self.computed.step(Wanted::LostHeaps(max_heap))
    }

    /// The largest heap up to which the lost heaps are ready. It is no less than the [`reach`](Self::reach).
    pub fn lost_heaps_reach(&self) -> u64 {
        self.computed.lost_reach()
    }

    /// As [`prepare`](Self::prepare), but only for a position's winner and winning moves. For one heap of a set
    /// game it takes the quick way of [`prepare_lost_heaps`](Self::prepare_lost_heaps).
    #[must_use = "one call is only a step: repeat it until it gives true"]
    pub fn prepare_winner(&mut self, heaps: &[u64]) -> Result<bool, Error> {
        match (&self.computed.values, lone_heap(heaps)) {
            (Kind::Set(_), Some(heap)) => self.prepare_lost_heaps(heap),
            _ => self.prepare(heaps),
        }
    }

    /// A test of whether a heap is lost, for the heaps up to `last_heap`.
    pub(crate) fn lost_up_to(&self, last_heap: u64) -> Result<impl Fn(u64) -> bool + Send, Error> {
        self.computed.check(Wanted::LostHeaps(last_heap))?;
        let values = self.values_so_far();
        let by_solver = self.computed.misere.as_ref().map(|solver| solver.is_lost());
        let is_by_values = by_solver.is_none() && last_heap <= values.reach();
        // With no quotient a misere game is tame, and there a single heap is lost at the value 1.
        let lost_value = u64::from(self.is_misere());
        Ok(move |heap| match &by_solver {
            _ if is_by_values => values.value(heap) == lost_value,
            Some(is_lost) => is_lost(heap),
            None => self.computed.lost.is_lost(heap),
        })
    }
}
