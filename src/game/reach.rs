//! The calls that make a game compute. `src/ready.rs` decides what each needs.

use super::Game;
use crate::{error::Error, limits::MAX_TABLE, ready::Wanted};

impl Game {
    /// Does all the work that a position needs. Every question then answers for that position, with its
    /// heaps in any order. To show progress or to stop early, call [`prepare`](Self::prepare) instead.
    ///
    /// For a heap up to [`MAX_TABLE`] it computes a table, which in some games takes years. For a larger
    /// one it hunts for a period up to heap 2^20, and fails with [`Error::OutOfReach`] if it proves none.
    ///
    /// In misere play it may have to search the position, and the latest 8 MB of such answers are kept. A
    /// position that is too large to search fails with [`Error::TooComplex`].
    ///
    /// ```
    /// let mut game = nim::Game::octal("0.16")?;
    /// let heaps = [10u64.pow(18), 7];
    /// game.prepare_fully(&heaps)?;
    /// game.best_move(&heaps)?;
    /// # Ok::<(), nim::Error>(())
    /// ```
    pub fn prepare_fully(&mut self, heaps: &[u64]) -> Result<(), Error> {
        while !self.prepare(heaps)? {}
        Ok(())
    }

    /// Does one short step of [`prepare_fully`](Self::prepare_fully), and says whether the position is
    /// ready. Call it until it is.
    #[must_use = "one call is only a step: repeat it until it gives true, or call prepare_fully"]
    pub fn prepare(&mut self, heaps: &[u64]) -> Result<bool, Error> {
        self.computed.step(Wanted::Position(heaps))
    }

    /// As [`prepare`](Self::prepare), but only for the nim-values of the heaps up to `max_heap`. In misere
    /// play that is far less work: it needs no quotient, and never searches.
    #[must_use = "one call is only a step: repeat it until it gives true"]
    pub fn prepare_values(&mut self, max_heap: u64) -> Result<bool, Error> {
        self.computed.step(Wanted::Values(max_heap))
    }

    /// The largest heap for which every position is ready. It is [`UNLIMITED`](crate::UNLIMITED) for a
    /// range game, and once the values are proved to repeat. In misere play, a game that may split a
    /// heap also needs its quotient proved to repeat, which [`period`](Self::period) does not show.
    pub fn reach(&self) -> u64 {
        self.computed.reach()
    }

    /// Computes until `max_heap` is in reach, and proves the period if those values suffice.
    /// Fails with [`Error::TooLarge`] for a heap out of reach above [`MAX_TABLE`].
    /// Work is kept, after [`Error::NoMemory`] and [`Error::TooComplex`] too.
    pub fn extend(&mut self, max_heap: u64) -> Result<(), Error> {
        self.computed.extend(max_heap)
    }

    /// Does one short piece of the work of [`extend`](Self::extend), so that a caller can show
    /// progress and stop. `max_heap` may be any size: it fails with [`Error::TooLarge`] only once
    /// the table stands at [`MAX_TABLE`].
    ///
    /// ```
    /// let (mut game, heap) = (nim::Game::octal("0.16")?, 10u64.pow(12));
    /// while game.reach() < heap {
    ///     game.step(heap)?;
    /// }
    /// # Ok::<(), nim::Error>(())
    /// ```
    pub fn step(&mut self, max_heap: u64) -> Result<(), Error> {
        self.computed.step(Wanted::Reach(max_heap)).and(Ok(()))
    }

    /// Whether no period is proved so far, but a longer table could prove one. It is false for Grundy's
    /// game, for which no proof is known, and for a set with a take that no table can hold.
    pub fn may_prove_period(&self) -> bool {
        let values = self.values_so_far();
        values.reach() < MAX_TABLE && values.has_proof_within(MAX_TABLE)
    }
}
