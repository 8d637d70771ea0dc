//! Who wins and which moves, for rules that the caller supplies.

mod added;
mod alone;
mod goal;
mod misere;
mod moves;
mod numbers;
mod on_demand;
mod recent;

pub use goal::{Goal, Next};
pub use moves::Choice;

use crate::{error::Error, limits::MAX_LIST, rules::Play};
use added::Added;
use moves::Either;
use on_demand::OnDemand;
use std::fmt;

/// Any game in which both players have the same moves, from your own rules.
///
/// A *heap* is a number that stands for any state of the game, such as a board. An *option* is what one
/// move leaves in a heap's place: any number of heaps, which are its *parts*. A position is a slice of
/// heaps, and a turn changes one.
///
/// A game from [`on_demand`](Self::on_demand) asks for a heap's options only when a question needs them:
///
/// ```
/// use nim::{Choice, Custom, Goal, Play};
///
/// // Take a square number of stones.
/// let options = |stones: u64| (1..=stones.isqrt()).map(move |root| [stones - root * root]);
///
/// let mut game = Custom::on_demand(Play::Normal)?;
/// game.solve(&[29], Goal::Move, options)?;
/// assert_eq!(game.first_winning_move(&[29])?, Some(Choice { heap: 0, option: 2 })); // take 9
/// # Ok::<(), nim::Error>(())
/// ```
///
/// A game from [`new`](Self::new) is given every heap beforehand, by [`add`](Self::add). That is quicker
/// if you want the values of them all.
pub struct Custom(Kind);

#[allow(clippy::large_enum_variant)] // Making a box aborts when memory runs out.
enum Kind {
    Added(Added),
    OnDemand(OnDemand),
}

impl Custom {
    /// A game whose heaps are any numbers that you like. Get a question ready with
    /// [`solve`](Self::solve), or step by step with [`work`](Self::work), and then ask it.
    pub fn on_demand(play: Play) -> Result<Self, Error> {
        Ok(Self(Kind::OnDemand(OnDemand::new(play)?)))
    }

    /// Does all the work that a question needs. It calls `options` for each heap that it needs, at most
    /// once in the life of the game. That gives the heap's options, each as its parts.
    ///
    /// Options are searched in the order given, so put the likeliest wins first. Among the parts of an
    /// option, and the heaps of a position, put the hardest last.
    ///
    /// It fails as [`work`](Self::work) and [`define`](Self::define) do, and with [`Error::Cycle`] if it
    /// meets a heap that can lead back to itself. The work done is kept.
    pub fn solve<Options: IntoIterator<Item: AsRef<[u64]>>>(
        &mut self,
        heaps: &[u64],
        goal: Goal,
        mut options: impl FnMut(u64) -> Options,
    ) -> Result<(), Error> {
        let mut list = Vec::new();
        loop {
            match self.work(heaps, goal)? {
                Next::Ready => return Ok(()),
                Next::Work => {}
                Next::Cycle(_) => return Err(Error::Cycle),
                Next::Options(heap) => {
                    write_list(options(heap), &mut list)?;
                    self.define(heap, &list)?;
                }
            }
        }
    }

    /// Does one short piece of the work that a question needs, and says what it needs next.
    ///
    /// Fails with [`Error::Endless`] if play passes 2^21 moves. In misere play, a position that splits
    /// has the limits of [`Game::prepare`](crate::Game::prepare). On a game from [`new`](Self::new) this
    /// is [`prepare`](Self::prepare), whatever the goal.
    pub fn work(&mut self, heaps: &[u64], goal: Goal) -> Result<Next, Error> {
        match &mut self.0 {
            Kind::Added(game) => game.prepare(heaps).map(Next::ready_if),
            Kind::OnDemand(game) => game.work(heaps, goal),
        }
    }

    /// Gives a heap's options to a game from [`on_demand`](Self::on_demand). Each option is its number of
    /// parts and then the parts, so `[1, 7, 2, 3, 4, 0]` is a 7, a 3 beside a 4, or nothing.
    ///
    /// Fails with [`Error::BadOption`] if a count passes the end of the list, with [`Error::TooLarge`]
    /// past [`MAX_LIST`] numbers, and with [`Error::DefinedTwice`]. A failure defines nothing.
    pub fn define(&mut self, heap: u64, options: &[u64]) -> Result<(), Error> {
        match &mut self.0 {
            Kind::Added(_) => Err(Error::WrongKind),
            Kind::OnDemand(game) => game.define(heap, options),
        }
    }

    /// The options that [`define`](Self::define) was given for a heap, each as its parts. Fails with
    /// [`Error::OutOfReach`] if it has none yet.
    pub fn options(
        &self,
        heap: u64,
    ) -> Result<impl Iterator<Item = impl ExactSizeIterator<Item = u64>>, Error> {
        match &self.0 {
            Kind::Added(_) => Err(Error::WrongKind),
            Kind::OnDemand(game) => game.options(heap),
        }
    }

    /// A game whose heaps you [`add`](Self::add) in turn. It has none so far.
    ///
    /// ```
    /// use nim::{Choice, Custom, END, Play};
    ///
    /// let mut game = Custom::new(Play::Normal)?;
    /// let empty = game.add_heap(&[])?; // it has no move
    /// let small = game.add_heap(&[empty, END])?;
    /// let large = game.add_heap(&[small, END, small, small, END])?; // it becomes a small one, or two
    /// assert_eq!(game.value(&[large])?, 2);
    /// assert!(game.all_winning_moves(&[small, large])?.eq([Choice { heap: 1, option: 0 }]));
    /// # Ok::<(), nim::Error>(())
    /// ```
    pub fn new(play: Play) -> Result<Self, Error> {
        Ok(Self(Kind::Added(Added::new(play)?)))
    }

    /// Gives a game from [`new`](Self::new) its next heap, numbered from 0. Each option is any number of
    /// earlier heaps and then [`END`](crate::END). Fails with [`Error::BadOption`] if that is not so, and
    /// with [`Error::TooLarge`] past [`MAX_TABLE`](crate::MAX_TABLE) heaps. A failure adds nothing.
    pub fn add(&mut self, options: &[u64]) -> Result<(), Error> {
        match &mut self.0 {
            Kind::Added(game) => game.add(options),
            Kind::OnDemand(_) => Err(Error::WrongKind),
        }
    }

    /// As [`add`](Self::add), and gives the new heap's number.
    pub fn add_heap(&mut self, options: &[u64]) -> Result<u64, Error> {
        self.add(options)?;
        Ok(self.heap_count() - 1)
    }

    /// Does all the work for a position's winner and winning moves. Added heaps need this only in misere
    /// play. It fails with [`Error::OutOfReach`] if it needs a heap that was not added or defined.
    pub fn prepare_fully(&mut self, heaps: &[u64]) -> Result<(), Error> {
        while !self.prepare(heaps)? {}
        Ok(())
    }

    /// Does one short step of [`prepare_fully`](Self::prepare_fully), and says whether the position is
    /// ready. Call it until it is.
    #[must_use = "one call is only a step: repeat it until it gives true, or call prepare_fully"]
    pub fn prepare(&mut self, heaps: &[u64]) -> Result<bool, Error> {
        match self.work(heaps, Goal::Moves)? {
            Next::Ready => Ok(true),
            Next::Work => Ok(false),
            Next::Options(_) => Err(Error::OutOfReach),
            Next::Cycle(_) => Err(Error::Cycle),
        }
    }

    /// The position's nim-value in normal play, whatever the game's play.
    ///
    /// This and the questions below never compute or allocate. If the answer is not known, they fail
    /// with [`Error::OutOfReach`].
    pub fn value(&self, heaps: &[u64]) -> Result<u64, Error> {
        match &self.0 {
            Kind::Added(game) => game.value(heaps).map(u64::from),
            Kind::OnDemand(game) => game.value(heaps),
        }
    }

    /// Whether the player to move can force a win.
    pub fn can_win(&self, heaps: &[u64]) -> Result<bool, Error> {
        match &self.0 {
            Kind::Added(game) => game.can_win(heaps),
            Kind::OnDemand(game) => game.can_win(heaps),
        }
    }

    /// The first winning move, if there is one. [`Goal::Move`] is enough for this.
    pub fn first_winning_move(&self, heaps: &[u64]) -> Result<Option<Choice>, Error> {
        Ok(self.page_of_winning_moves(heaps, None, 1)?.next())
    }

    /// Every winning move, in order. This needs [`Goal::Moves`].
    pub fn all_winning_moves(
        &self,
        heaps: &[u64],
    ) -> Result<impl Iterator<Item = Choice> + Send, Error> {
        self.winning_moves(heaps, None)
    }

    /// The winning moves ordered after `after`, which need not be a move. This needs [`Goal::Moves`].
    pub fn winning_moves(
        &self,
        heaps: &[u64],
        after: Option<Choice>,
    ) -> Result<impl Iterator<Item = Choice> + Send, Error> {
        self.page_of_winning_moves(heaps, after, usize::MAX)
    }

    /// Up to `most` of the winning moves. What comes after those need not be known.
    pub(crate) fn page_of_winning_moves(
        &self,
        heaps: &[u64],
        after: Option<Choice>,
        most: usize,
    ) -> Result<impl Iterator<Item = Choice> + Send, Error> {
        let first = Choice::following(after);
        let moves = match &self.0 {
            Kind::Added(game) => Either::Left(game.winning_moves(heaps, first)?),
            Kind::OnDemand(game) => Either::Right(game.winning_moves(heaps, first, most)?),
        };
        Ok(moves.take(most))
    }

    fn heap_count(&self) -> u64 {
        match &self.0 {
            Kind::Added(game) => game.len(),
            Kind::OnDemand(game) => game.len(),
        }
    }
}

/// Writes options as [`Custom::define`] takes them. They may never end.
fn write_list(
    options: impl IntoIterator<Item: AsRef<[u64]>>,
    list: &mut Vec<u64>,
) -> Result<(), Error> {
    list.clear();
    for option in options {
        let parts = option.as_ref();
        if list.len() + parts.len() >= MAX_LIST {
            return Err(Error::TooLarge);
        }
        list.try_reserve(1 + parts.len())?;
        list.push(parts.len() as u64);
        list.extend_from_slice(parts);
    }
    Ok(())
}

impl fmt::Debug for Custom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let play = match &self.0 {
            Kind::Added(game) => game.play(),
            Kind::OnDemand(game) => game.play(),
        };
        f.debug_struct("Custom")
            .field("play", &play)
            .field("heaps", &self.heap_count())
            .finish_non_exhaustive()
    }
}
