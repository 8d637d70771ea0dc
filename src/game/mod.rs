//! Who wins and which moves, for the built-in rules.

#[cfg(test)]
mod histories;
mod lost_heaps;
mod moves;
mod quotient;
mod reach;
mod rules;
mod saving;
mod verdict;

pub use moves::Move;
pub use quotient::Quotient;
pub use rules::Rules;

use crate::{
    error::Error,
    kernels::Cpu,
    memory::TryClone,
    misere::Solver,
    period::Period,
    ready::{Computed, Wanted, largest},
    rules::{Play, octal::Octal, range::Range, set::Set},
    values::{Kind, Values, table::Table},
};
use std::fmt;
use verdict::Verdict;

/// How far a constructor extends its game.
const FIRST_REACH: u64 = 4096;
/// A new quotient gets these pieces of work, which are enough for Kayles. They decide its first reach.
const FIRST_MISERE_WORK: [u64; 2] = [1 << 23; 2];

/// A set of rules. A position is a slice of heap sizes, and a turn changes one heap.
///
/// Questions only read what the game has computed. Call [`prepare_fully`](Self::prepare_fully) before you
/// ask about a position, or a large heap may fail with [`Error::OutOfReach`].
pub struct Game {
    computed: Computed,
    play: Play,
}

crate::memory::try_clone!(Game: computed);

impl Game {
    /// A turn takes from `min_take` to `max_take` stones.
    /// Fails with [`Error::BadTakes`] unless `1 <= min_take <= max_take`.
    pub fn range(min_take: u64, max_take: u64, play: Play) -> Result<Self, Error> {
        let values = Kind::Range(Range::new(min_take, max_take)?);
        Self::by_values(values, play)
    }

    /// A turn takes one of `takes`, given in any order, repeats allowed. Fails with
    /// [`Error::BadTakes`] if there is none or one is 0, and with [`Error::TooLarge`] past
    /// [`MAX_TAKES`](crate::MAX_TAKES).
    pub fn set(takes: &[u64], play: Play) -> Result<Self, Error> {
        let values = Kind::Set(Table::new(Set::new(takes)?, Cpu::detect())?);
        Self::by_values(values, play)
    }

    /// The octal game with a code such as `0.77` (Kayles), in normal play. Digit k after the point
    /// says what taking k stones may leave: +1 nothing, +2 one heap, +4 two heaps. A 4 before the
    /// point allows a split with no take. Fails with [`Error::BadCode`], or with
    /// [`Error::TooLarge`] past [`MAX_DIGITS`](crate::MAX_DIGITS). If you cut an endless code
    /// off there, you get another game: `4.333…` agrees with Lasker's Nim only below heap 257.
    pub fn octal(code: &str) -> Result<Self, Error> {
        Self::splitting(Octal::new(code)?, Play::Normal)
    }

    /// [`octal`](Self::octal), in misere play, where the player who cannot move wins. In many such games
    /// the [`reach`](Self::reach) stops at a small heap. A position with a larger heap is searched when you
    /// prepare it, so prepare before each move.
    ///
    /// ```
    /// let mut dawson = nim::Game::octal_misere("0.07")?;
    /// dawson.prepare_fully(&[50])?;
    /// assert_eq!(dawson.can_win(&[50]), Ok(false));
    /// assert_eq!(dawson.reach(), 33);
    /// # Ok::<(), nim::Error>(())
    /// ```
    pub fn octal_misere(code: &str) -> Result<Self, Error> {
        Self::splitting(Octal::new(code)?, Play::Misere)
    }

    /// Grundy's game, in normal play: a turn splits a heap into two of unequal size.
    pub fn grundy() -> Result<Self, Error> {
        Self::splitting(Octal::grundy()?, Play::Normal)
    }

    /// [`grundy`](Self::grundy), in misere play, with the limits of [`octal_misere`](Self::octal_misere).
    pub fn grundy_misere() -> Result<Self, Error> {
        Self::splitting(Octal::grundy()?, Play::Misere)
    }

    fn splitting(rules: Octal, play: Play) -> Result<Self, Error> {
        let mut values = Table::new(rules, Cpu::detect())?;
        if play == Play::Normal {
            return Self::by_values(Kind::Octal(values), play);
        }
        let mut misere = Solver::new(values.rules.try_clone()?)?;
        for work in FIRST_MISERE_WORK {
            misere.quotient.grow(&misere.rules, FIRST_REACH, work)?;
        }
        // Not a number of steps, which get further on some processors: saves would differ.
        while values.reach() < FIRST_REACH {
            values.step(FIRST_REACH)?;
        }
        let computed = Computed::new(Kind::Octal(values), Some(misere), play);
        Ok(Self { computed, play })
    }

    /// For normal play, or for misere play of a kind of game that is proved tame.
    fn by_values(values: Kind, play: Play) -> Result<Self, Error> {
        let mut computed = Computed::new(values, None, play);
        computed.extend(FIRST_REACH)?;
        Ok(Self { computed, play })
    }

    /// As `clone`, but it fails with [`Error::NoMemory`] where that would panic.
    pub fn try_clone(&self) -> Result<Self, Error> {
        TryClone::try_clone(self)
    }

    /// The normal-play nim-values of `count` heaps from `first_heap` on, whatever the game's play.
    /// In misere play a value of 0 does not mean a loss: use [`lost_heaps`](Self::lost_heaps).
    /// Fails with [`Error::TooLarge`] if the last heap would pass `u64::MAX`.
    pub fn values(
        &self,
        first_heap: u64,
        count: usize,
    ) -> Result<impl Iterator<Item = u64> + Send, Error> {
        let values = self.values_to(last_heap(first_heap, count)?)?;
        Ok((0..count as u64).map(move |i| values.value(first_heap + i)))
    }

    /// The position's normal-play nim-value, whatever the game's play: the XOR of its heaps' values.
    pub fn value(&self, heaps: &[u64]) -> Result<u64, Error> {
        Ok(self.values_to(largest(heaps))?.tally(heaps).xor)
    }

    /// The least period of the normal-play values, if one is proved and fits in 64 bits. In misere
    /// play the lost heaps may repeat otherwise, or not be known that far.
    pub fn period(&self) -> Option<Period> {
        self.values_so_far().period()
    }

    /// The misere quotient, as far as the game has got: [`extend`](Self::extend) takes it further. Only a
    /// game from [`octal_misere`](Self::octal_misere) or [`grundy_misere`](Self::grundy_misere) has one.
    /// Any other fails with [`Error::NoQuotient`].
    pub fn quotient(&self) -> Result<Quotient<'_>, Error> {
        let solver = self.computed.misere.as_ref().ok_or(Error::NoQuotient)?;
        Ok(Quotient::of(solver))
    }

    /// Whether the player to move can force a win.
    pub fn can_win(&self, heaps: &[u64]) -> Result<bool, Error> {
        Ok(!self.verdict(heaps)?.is_lost())
    }

    fn verdict(&self, heaps: &[u64]) -> Result<Verdict<'_>, Error> {
        Verdict::new(&self.computed, self.play, heaps)
    }

    fn values_so_far(&self) -> &dyn Values {
        self.computed.values.get()
    }

    /// The values, if they are known up to a heap.
    fn values_to(&self, heap: u64) -> Result<&dyn Values, Error> {
        self.computed.check(Wanted::Values(heap))?;
        Ok(self.values_so_far())
    }
}

/// The last of `count` heaps from `first_heap` on. With none it is 0, which is always in reach.
pub fn last_heap(first_heap: u64, count: usize) -> Result<u64, Error> {
    match count {
        0 => Ok(0),
        _ => first_heap
            .checked_add(count as u64 - 1)
            .ok_or(Error::TooLarge),
    }
}

/// A copy has all that is computed so far.
impl Clone for Game {
    fn clone(&self) -> Self {
        self.try_clone().expect("a copy of a game needs memory")
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("play", &self.play)
            .field("reach", &self.reach())
            .field("period", &self.period())
            .finish_non_exhaustive()
    }
}
