//! How far a game has computed, and how far it must for a position.

use super::{Game, largest, verdict::Judge};
use crate::{error::Error, limits::MAX_TABLE, values::Kind};

/// How far a heap above [`MAX_TABLE`] has its game hunt for a period.
const HUNT: u64 = 1 << 20;

/// Each stop scans the table, so questions about rising heaps must not stop at each. The table
/// grows by one part in this many at least.
const LEAST_GROWTH: u64 = 8;

impl Game {
    /// The largest heap that the game can answer for now. It is [`UNLIMITED`](crate::UNLIMITED) for a
    /// range game, and once the values are proved to repeat. In misere play, a game that may split a
    /// heap also needs its quotient proved to repeat, which [`period`](Self::period) does not show.
    pub fn reach(&self) -> u64 {
        let of_values = self.values.get().reach();
        match &self.judge {
            Judge::Normal | Judge::TameMisere => of_values,
            Judge::Misere(misere) => of_values.min(misere.quotient.reach()),
        }
    }

    /// Computes until `max_heap` is in reach, and proves the period if those values suffice.
    /// Fails with [`Error::TooLarge`] for a heap out of reach above [`MAX_TABLE`].
    /// Work is kept, after [`Error::NoMemory`] and [`Error::TooComplex`] too.
    pub fn extend(&mut self, max_heap: u64) -> Result<(), Error> {
        // A quotient that can grow no further has a better reason to give.
        let is_stuck = matches!(&self.judge, Judge::Misere(misere) if misere.quotient.is_stuck());
        if max_heap > self.reach().max(MAX_TABLE) && !is_stuck {
            return Err(Error::TooLarge);
        }
        while self.reach() < max_heap {
            self.step(max_heap)?;
        }
        self.values.get_mut().settle(max_heap);
        Ok(())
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
        let values = self.values.get_mut();
        let Judge::Misere(misere) = &mut self.judge else {
            return values.step(max_heap);
        };
        let quotient = &mut misere.quotient;
        // The values follow the quotient, which may stop for good at any heap.
        let covered = quotient.reach().min(max_heap);
        if values.reach() < covered {
            values.step(covered)
        } else if covered < max_heap && quotient.is_stuck() {
            Err(Error::TooComplex)
        } else {
            quotient.step(&misere.rules, max_heap)
        }
    }

    /// Does one short piece of whatever work the position needs, and says whether it is ready. Then
    /// every question answers for it, with its heaps in any order.
    ///
    /// A heap up to [`MAX_TABLE`] is computed to. A larger one starts a hunt for a period up to heap
    /// 2^20, and fails with [`Error::OutOfReach`] if none is proved. Past the reach that misere play
    /// ends at, the position is searched, and stays ready until another is prepared. The search fails
    /// with [`Error::TooComplex`] after about 10 s of work, or at 256 MB.
    ///
    /// ```
    /// let (mut game, heaps) = (nim::Game::octal("0.16")?, [10u64.pow(18), 7]);
    /// while !game.prepare(&heaps)? {}
    /// game.best_move(&heaps)?;
    /// # Ok::<(), nim::Error>(())
    /// ```
    pub fn prepare(&mut self, heaps: &[u64]) -> Result<bool, Error> {
        let heap = largest(heaps);
        if heap <= self.reach() {
            return Ok(true);
        }
        let Judge::Misere(misere) = &mut self.judge else {
            return self.prepare_values(heap);
        };
        // The values come last, so that none is computed for a position that is refused. They only
        // keep up with the quotient, since the reach that a refusal leaves is that of both.
        let quotient_reach = misere.quotient.reach();
        let lags = self.values.get().reach() < quotient_reach.min(heap);
        if lags && misere.quotient.is_stuck() {
            self.values.get_mut().step(quotient_reach.min(heap))?;
            return Ok(false);
        }
        if !misere.prepare(heaps.iter().copied())? {
            return Ok(false);
        }
        self.prepare_values(heap)
    }

    /// [`prepare`](Self::prepare), for the values alone of the heaps up to `heap`: it never searches.
    /// For the packages, and no part of the interface that is kept.
    #[doc(hidden)]
    pub fn prepare_values(&mut self, heap: u64) -> Result<bool, Error> {
        if heap > self.reach() {
            self.values_pass_reach = true;
        }
        if heap <= self.values.get().reach() {
            return Ok(true);
        }
        if heap <= MAX_TABLE {
            self.step_past(heap)?;
        } else {
            self.hunt()?;
        }
        Ok(heap <= self.values.get().reach())
    }

    /// Whether a longer table could still prove a period, so that `extend` is worth advising. For the
    /// packages, and no part of the interface that is kept.
    #[doc(hidden)]
    pub fn may_prove_period(&self) -> bool {
        let values = self.values.get();
        values.reach() < MAX_TABLE && values.has_proof_within(MAX_TABLE)
    }

    /// Whether `prepare` may search, so that callers of it must take turns. For the packages, and no
    /// part of the interface that is kept.
    #[doc(hidden)]
    pub fn may_search(&self) -> bool {
        matches!(self.judge, Judge::Misere(_))
    }

    /// One step towards a heap of at most [`MAX_TABLE`], or a little further.
    fn step_past(&mut self, heap: u64) -> Result<(), Error> {
        let values = self.values.get_mut();
        let with_room = |heap: u64| (heap + heap / LEAST_GROWTH).min(MAX_TABLE);
        if !(heap..=with_room(heap)).contains(&self.aim) {
            self.aim = heap.max(with_room(values.reach()));
        }
        match values.step(self.aim) {
            // There may still be memory for what is needed.
            Err(Error::NoMemory) if self.aim > heap => {
                self.aim = heap;
                Ok(())
            }
            stepped => stepped,
        }
    }

    /// One step of the hunt for a period. Fails with [`Error::OutOfReach`] once it is over.
    fn hunt(&mut self) -> Result<(), Error> {
        if matches!(&self.values, Kind::Octal(table) if table.rules.is_grundys()) {
            return Err(Error::OutOfReach);
        }
        let values = self.values.get_mut();
        if values.reach() < HUNT {
            return values.step(HUNT);
        }
        // Steps towards a larger heap may have passed the end of the hunt without looking.
        values.settle(MAX_TABLE);
        match values.period() {
            Some(_) => Ok(()),
            None => Err(Error::OutOfReach),
        }
    }
}
