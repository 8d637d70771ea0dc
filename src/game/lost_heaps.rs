//! Which heaps are lost when they stand alone.

use super::Game;
use crate::{error::Error, ready::Wanted};
use std::ops::Range;

impl Game {
    /// The single heaps in a range that are lost for the player to move, in this game's own play.
    ///
    /// Fails with [`Error::OutOfReach`] unless they are all in [`reach`](Self::reach). Past the last reach
    /// of a misere game, prepare each heap in turn and ask [`can_win`](Self::can_win).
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

    /// A test of whether a heap is lost, for the heaps up to `last_heap`.
    pub(crate) fn lost_up_to(&self, last_heap: u64) -> Result<impl Fn(u64) -> bool + Send, Error> {
        self.computed.check(Wanted::Reach(last_heap))?;
        let values = self.values_so_far();
        let quotient = self.computed.misere.as_ref().map(|solver| &solver.quotient);
        let by_class = quotient.map(|quotient| (quotient.classes(), quotient.monoid()));
        // With no quotient a misere game is tame, and there a single heap is lost at the value 1.
        let lost_value = u64::from(self.is_misere());
        Ok(move |heap| match by_class {
            Some((classes, monoid)) => monoid.is_lost(classes.get(heap)),
            None => values.value(heap) == lost_value,
        })
    }
}
