//! Who wins and which moves, for any rules.

use crate::{
    error::Error,
    kernels::Cpu,
    limits::{MAX_TABLE, UNLIMITED},
    memory::TryClone,
    misere::Quotient,
    moves::{Move, walk},
    period::Period,
    random,
    rules::{Cut, octal::Octal, range::Range, set::Set},
    values::{Kind, Values, table::Table},
    verdict::Verdict,
};
use std::fmt;

/// How far a constructor extends its game.
const FIRST_REACH: u64 = 4096;
/// With a quotient it stops after so many steps: enough for Kayles.
const FIRST_MISERE_STEPS: usize = 2;

/// What becomes of the player who cannot move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Play {
    /// That player loses.
    Normal,
    /// That player wins.
    Misere,
}

/// A set of rules. A position is a slice of heap sizes, and a turn changes one heap.
///
/// Questions never compute a table or allocate. One that needs
/// the value of a heap above [`reach`](Self::reach) fails with [`Error::OutOfReach`].
pub struct Game {
    values: Kind,
    play: Play,
    /// For misere play in the games that are not known to be tame.
    quotient: Option<Quotient>,
}

crate::memory::try_clone!(Game: values, quotient);

impl Game {
    /// A turn takes from `min_take` to `max_take` stones.
    /// Fails with [`Error::BadTakes`] unless `1 <= min_take <= max_take`.
    pub fn range(min_take: u64, max_take: u64, play: Play) -> Result<Self, Error> {
        Self::new(Kind::Range(Range::new(min_take, max_take)?), play)
    }

    /// A turn takes one of `takes`, given in any order, repeats allowed. Fails with
    /// [`Error::BadTakes`] if there is none or one is 0, and with [`Error::TooLarge`] past
    /// [`MAX_TAKES`](crate::MAX_TAKES).
    pub fn set(takes: &[u64], play: Play) -> Result<Self, Error> {
        Self::new(
            Kind::Set(Table::new(Set::new(takes)?, Cpu::detect())?),
            play,
        )
    }

    /// The octal game with a code such as `0.77` (Kayles), in normal play. Digit k after the point
    /// says what taking k stones may leave: +1 nothing, +2 one heap, +4 two heaps. A 4 before the
    /// point allows a split with no take. Fails with [`Error::BadCode`], or with
    /// [`Error::TooLarge`] past [`MAX_DIGITS`](crate::MAX_DIGITS).
    pub fn octal(code: &str) -> Result<Self, Error> {
        Self::splitting(Octal::new(code)?, Play::Normal)
    }

    /// [`octal`](Self::octal), in misere play. Many such games can be solved only for small heaps:
    /// [`extend`](Self::extend) then fails with [`Error::TooComplex`], and keeps the reach it got to.
    ///
    /// ```
    /// let mut dawson = nim::Game::octal_misere("0.07")?;
    /// assert_eq!(dawson.extend(100), Err(nim::Error::TooComplex));
    /// assert_eq!(dawson.reach(), 33);
    /// assert_eq!(dawson.can_win(&[17]), Ok(false));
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
            return Self::new(Kind::Octal(values), play);
        }
        let mut quotient = Quotient::new(values.rules.try_clone()?)?;
        for _ in 0..FIRST_MISERE_STEPS {
            values.step(FIRST_REACH)?;
            quotient.step(FIRST_REACH)?;
        }
        Ok(Self {
            values: Kind::Octal(values),
            play,
            quotient: Some(quotient),
        })
    }

    fn new(values: Kind, play: Play) -> Result<Self, Error> {
        let mut game = Self {
            values,
            play,
            quotient: None,
        };
        game.extend(FIRST_REACH)?;
        Ok(game)
    }

    /// The largest heap that the game can answer for now: [`UNLIMITED`] for a
    /// range game, and once a period is proved.
    pub fn reach(&self) -> u64 {
        let quotient = self.quotient.as_ref();
        self.values
            .get()
            .reach()
            .min(quotient.map_or(UNLIMITED, Quotient::reach))
    }

    /// Computes until `max_heap` is in reach, and proves the period if those values suffice.
    /// Fails with [`Error::TooLarge`] for a heap out of reach above [`MAX_TABLE`].
    /// Work is kept, after [`Error::NoMemory`] and [`Error::TooComplex`] too.
    pub fn extend(&mut self, max_heap: u64) -> Result<(), Error> {
        if max_heap > self.reach().max(MAX_TABLE)
            && !self.quotient.as_ref().is_some_and(Quotient::is_stuck)
        {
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
        let Some(quotient) = &mut self.quotient else {
            return values.step(max_heap);
        };
        // The values follow the quotient, which may stop for good at any heap.
        let covered = quotient.reach().min(max_heap);
        if values.reach() < covered {
            values.step(covered)
        } else if covered < max_heap && quotient.is_stuck() {
            Err(Error::TooComplex)
        } else {
            quotient.step(max_heap)
        }
    }

    /// A copy with all that is computed so far. `Clone` could only abort when memory runs out.
    pub fn try_clone(&self) -> Result<Self, Error> {
        TryClone::try_clone(self)
    }

    /// The normal-play nim-values of `count` heaps from `first_heap` on, whatever the game's play.
    /// Fails with [`Error::TooLarge`] if the last heap would pass `u64::MAX`.
    pub fn values(
        &self,
        first_heap: u64,
        count: usize,
    ) -> Result<impl Iterator<Item = u64> + Send, Error> {
        let count = count as u64;
        if count > 0 && first_heap.checked_add(count - 1).ok_or(Error::TooLarge)? > self.reach() {
            return Err(Error::OutOfReach);
        }
        let values = self.values.get();
        Ok((0..count).map(move |i| values.value(first_heap + i)))
    }

    /// The least period of the values, if one is proved and fits in 64 bits.
    pub fn period(&self) -> Option<Period> {
        self.values.get().period()
    }

    /// Whether the player to move can force a win.
    pub fn can_win(&self, heaps: &[u64]) -> Result<bool, Error> {
        Ok(!self.judge(heaps)?.is_lost())
    }

    /// The first winning move, or from a lost position the first legal one.
    /// Fails with [`Error::GameOver`] if there is no move.
    pub fn best_move(&self, heaps: &[u64]) -> Result<Move, Error> {
        (self.winning_moves(heaps, None)?.next())
            .or_else(|| self.legal_moves(heaps, None).next())
            .ok_or(Error::GameOver)
    }

    /// One of the legal moves, each as likely as any other. The same seed gives the same move on
    /// every platform. Works at any size. Fails with [`Error::GameOver`] if there is no move.
    pub fn random_move(&self, heaps: &[u64], seed: u64) -> Result<Move, Error> {
        let rules = self.values.get().rules();
        let total = heaps.iter().map(|&stones| rules.count_cuts(stones)).sum();
        let mut place = random::below(total, seed).ok_or(Error::GameOver)?;
        for (&stones, heap) in heaps.iter().zip(0..) {
            match place.checked_sub(rules.count_cuts(stones)) {
                Some(rest) => place = rest,
                None => {
                    let Cut { take, split } = rules.nth_cut(stones, place);
                    return Ok(Move { heap, take, split });
                }
            }
        }
        unreachable!("the place is below the total")
    }

    /// Fails with [`Error::IllegalMove`] unless the rules allow `turn`. If it leaves two parts,
    /// `split` may name either; if not, `split` must be 0. Works at any size.
    pub fn check_move(&self, heaps: &[u64], turn: Move) -> Result<(), Error> {
        let stones = usize::try_from(turn.heap)
            .ok()
            .and_then(|heap| heaps.get(heap));
        let rules = self.values.get().rules();
        let legal = stones.is_some_and(|&stones| rules.allows(stones, turn.take, turn.split));
        legal.then_some(()).ok_or(Error::IllegalMove)
    }

    /// The winning moves ordered after `after`, which need not be legal. Each is found on demand.
    pub fn winning_moves(
        &self,
        heaps: &[u64],
        after: Option<Move>,
    ) -> Result<impl Iterator<Item = Move> + Send, Error> {
        let verdict = self.judge(heaps)?;
        Ok(walk(heaps, after, move |stones, from| {
            verdict.first_winning_cut(stones, from)
        }))
    }

    /// The moves, ordered after `after`, that leave a position whose normal-play nim-value is
    /// `value`, whatever the game's play. No move keeps a position's value.
    pub fn moves_to(
        &self,
        heaps: &[u64],
        value: u64,
        after: Option<Move>,
    ) -> Result<impl Iterator<Item = Move> + Send, Error> {
        self.check_reach(heaps)?;
        let values = self.values.get();
        let change = values.tally(heaps)?.xor ^ value;
        Ok(walk(heaps, after, move |stones, from| {
            (change != 0)
                .then(|| values.first_cut_to(stones, from, values.value(stones) ^ change))?
        }))
    }

    /// The legal moves ordered after `after`, which need not be legal. Works at any size.
    pub fn legal_moves(
        &self,
        heaps: &[u64],
        after: Option<Move>,
    ) -> impl Iterator<Item = Move> + Send {
        let rules = self.values.get().rules();
        walk(heaps, after, |stones, from| rules.first_cut(stones, from))
    }

    fn judge(&self, heaps: &[u64]) -> Result<Verdict<'_>, Error> {
        let Some(quotient) = &self.quotient else {
            return Verdict::by_values(self.values.get(), heaps, self.play == Play::Misere);
        };
        self.check_reach(heaps)?;
        Ok(Verdict::Quotient(quotient.position(heaps)))
    }

    fn check_reach(&self, heaps: &[u64]) -> Result<(), Error> {
        let reach = self.reach();
        (heaps.iter().all(|&heap| heap <= reach).then_some(())).ok_or(Error::OutOfReach)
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
