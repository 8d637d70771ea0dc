//! Who wins and which moves, for any rules.

use crate::{
    error::Error,
    kernels::Cpu,
    limits::MAX_TABLE,
    memory::TryClone,
    misere::Quotient,
    moves::{Move, walk},
    period::Period,
    random,
    rules::{Cut, octal::Octal, range::Range, set::Set},
    values::{Kind, Values, table::Table},
    verdict::{Judge, Play, Verdict},
};
use std::fmt;

/// How far a constructor extends its game.
const FIRST_REACH: u64 = 4096;
/// With a quotient it stops after so many steps: enough for Kayles.
const FIRST_MISERE_STEPS: usize = 2;

/// A set of rules. A position is a slice of heap sizes, and a turn changes one heap.
///
/// Questions never compute a table or allocate. One that needs
/// the value of a heap above [`reach`](Self::reach) fails with [`Error::OutOfReach`].
pub struct Game {
    values: Kind,
    judge: Judge,
}

crate::memory::try_clone!(Game: values, judge);

impl Game {
    /// A turn takes from `min_take` to `max_take` stones.
    /// Fails with [`Error::BadTakes`] unless `1 <= min_take <= max_take`.
    pub fn range(min_take: u64, max_take: u64, play: Play) -> Result<Self, Error> {
        let values = Kind::Range(Range::new(min_take, max_take)?);
        Self::by_values(values, Judge::for_tame_game(play))
    }

    /// A turn takes one of `takes`, given in any order, repeats allowed. Fails with
    /// [`Error::BadTakes`] if there is none or one is 0, and with [`Error::TooLarge`] past
    /// [`MAX_TAKES`](crate::MAX_TAKES).
    pub fn set(takes: &[u64], play: Play) -> Result<Self, Error> {
        let values = Kind::Set(Table::new(Set::new(takes)?, Cpu::detect())?);
        Self::by_values(values, Judge::for_tame_game(play))
    }

    /// The octal game with a code such as `0.77` (Kayles), in normal play. Digit k after the point
    /// says what taking k stones may leave: +1 nothing, +2 one heap, +4 two heaps. A 4 before the
    /// point allows a split with no take. Fails with [`Error::BadCode`], or with
    /// [`Error::TooLarge`] past [`MAX_DIGITS`](crate::MAX_DIGITS). An endless code that is cut
    /// off there is another game: `4.333…` leaves Lasker's Nim at heap 257.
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
            return Self::by_values(Kind::Octal(values), Judge::Normal);
        }
        let mut quotient = Quotient::new(values.rules.try_clone()?)?;
        for _ in 0..FIRST_MISERE_STEPS {
            values.step(FIRST_REACH)?;
            quotient.step(FIRST_REACH)?;
        }
        Ok(Self {
            values: Kind::Octal(values),
            judge: Judge::Quotient(quotient),
        })
    }

    fn by_values(values: Kind, judge: Judge) -> Result<Self, Error> {
        let mut game = Self { values, judge };
        game.extend(FIRST_REACH)?;
        Ok(game)
    }

    /// The largest heap that the game can answer for now. It is [`UNLIMITED`](crate::UNLIMITED) for a
    /// range game, and once the values are proved to repeat. In misere play, a game that may split a
    /// heap also needs its quotient proved to repeat, which [`period`](Self::period) does not show.
    pub fn reach(&self) -> u64 {
        let of_values = self.values.get().reach();
        match &self.judge {
            Judge::Normal | Judge::TameMisere => of_values,
            Judge::Quotient(quotient) => of_values.min(quotient.reach()),
        }
    }

    /// Computes until `max_heap` is in reach, and proves the period if those values suffice.
    /// Fails with [`Error::TooLarge`] for a heap out of reach above [`MAX_TABLE`].
    /// Work is kept, after [`Error::NoMemory`] and [`Error::TooComplex`] too.
    pub fn extend(&mut self, max_heap: u64) -> Result<(), Error> {
        // A quotient that can grow no further has a better reason to give.
        let is_stuck = matches!(&self.judge, Judge::Quotient(quotient) if quotient.is_stuck());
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
        let Judge::Quotient(quotient) = &mut self.judge else {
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
        if count > 0 {
            let last_heap = first_heap.checked_add(count - 1).ok_or(Error::TooLarge)?;
            self.check_reach(&[last_heap])?;
        }
        let values = self.values.get();
        Ok((0..count).map(move |i| values.value(first_heap + i)))
    }

    /// The least period of the normal-play values, if one is proved and fits in 64 bits. In misere
    /// play the lost heaps may repeat otherwise, or not be known that far.
    pub fn period(&self) -> Option<Period> {
        self.values.get().period()
    }

    /// Whether the player to move can force a win.
    pub fn can_win(&self, heaps: &[u64]) -> Result<bool, Error> {
        Ok(!self.verdict(heaps)?.is_lost())
    }

    /// The first winning move, or from a lost position the first legal one.
    /// Fails with [`Error::GameOver`] if there is no move.
    pub fn best_move(&self, heaps: &[u64]) -> Result<Move, Error> {
        if let Some(winning) = self.winning_moves(heaps, None)?.next() {
            return Ok(winning);
        }
        self.legal_moves(heaps, None).next().ok_or(Error::GameOver)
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
        let index = usize::try_from(turn.heap).or(Err(Error::IllegalMove))?;
        let stones = *heaps.get(index).ok_or(Error::IllegalMove)?;
        let rules = self.values.get().rules();
        if !rules.allows(stones, turn.take, turn.split) {
            return Err(Error::IllegalMove);
        }
        Ok(())
    }

    /// The winning moves ordered after `after`, which need not be legal. Each is found on demand.
    pub fn winning_moves(
        &self,
        heaps: &[u64],
        after: Option<Move>,
    ) -> Result<impl Iterator<Item = Move> + Send, Error> {
        let verdict = self.verdict(heaps)?;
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
            if change == 0 {
                return None;
            }
            values.first_cut_to(stones, from, values.value(stones) ^ change)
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

    fn verdict(&self, heaps: &[u64]) -> Result<Verdict<'_>, Error> {
        match &self.judge {
            Judge::Normal | Judge::TameMisere => {
                Verdict::by_values(self.values.get(), heaps, self.judge.play())
            }
            Judge::Quotient(quotient) => {
                self.check_reach(heaps)?;
                Ok(Verdict::Quotient(quotient.position(heaps)))
            }
        }
    }

    fn check_reach(&self, heaps: &[u64]) -> Result<(), Error> {
        let reach = self.reach();
        if heaps.iter().any(|&heap| heap > reach) {
            return Err(Error::OutOfReach);
        }
        Ok(())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("play", &self.judge.play())
            .field("reach", &self.reach())
            .field("period", &self.period())
            .finish_non_exhaustive()
    }
}
