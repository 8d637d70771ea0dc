//! Who wins and which moves, for rules that the caller supplies.
//!
//! `graph/` keeps the caller's lists. Each solver is a folder on top of it: `search/` for winners and
//! nim-values, `sums/` for misere play of several heaps, and `forecast/` for lengths and draws. `solvers` gives
//! each question to one of them, and `questions` keeps those that are not finished. Heaps that are added in
//! normal play need none of that, and `added` has their values.

mod added;
mod forecast;
mod goal;
mod graph;
mod moves;
mod questions;
mod search;
mod solvers;
mod sums;

pub use added::END;
pub use forecast::{Forecast, Outcome};
pub use goal::{Goal, Next};
pub use moves::Choice;

use crate::{error::Error, limits::MAX_LIST, random, rules::Play};
use added::Added;
use graph::{Graph, Parts};
use moves::{Either, walk};
use solvers::Solvers;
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
/// // Take one of the heap's own digits.
/// let options = |stones: u64| {
///     let digits = stones.to_string().into_bytes().into_iter().map(|digit| u64::from(digit - b'0'));
///     digits.filter(|&digit| digit > 0).map(move |digit| [stones - digit])
/// };
///
/// let mut game = Custom::on_demand(Play::Normal)?;
/// game.solve(&[27], Goal::Move, options)?;
/// assert_eq!(game.best_move(&[27])?, Choice { heap: 0, option: 1 }); // take 7
/// # Ok::<(), nim::Error>(())
/// ```
///
/// A game from [`new`](Self::new) is given every heap beforehand, by [`add`](Self::add). That is quicker
/// if you want the values of them all.
pub struct Custom {
    solvers: Solvers,
    kind: Kind,
}

enum Kind {
    OnDemand,
    /// The solvers are not used.
    AddedNormal(Added),
    /// With room for a list, as the graph takes it.
    AddedMisere(Vec<u64>),
}

impl Custom {
    /// A game whose heaps are any numbers that you like. Get a question ready with
    /// [`solve`](Self::solve), or step by step with [`work`](Self::work), and then ask it.
    pub fn on_demand(play: Play) -> Result<Self, Error> {
        let (solvers, kind) = (Solvers::new(play), Kind::OnDemand);
        Ok(Self { solvers, kind })
    }

    /// Does all the work that a question needs. It calls `options` for each heap that it needs, at most
    /// once in the life of the game. That gives the heap's options, each as its parts.
    ///
    /// Options are searched in the order given, and `docs/guide.md` says which order is quick.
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
                    let written = write_list(options(heap), &mut list);
                    if written == Err(Error::NoMemory) {
                        self.give_up();
                    }
                    written?;
                    self.define(heap, &list)?;
                }
            }
        }
    }

    /// Does one short piece of the work that a question needs, and says what it needs next.
    ///
    /// Any number of questions may take turns. It fails with [`Error::Endless`] if play passes 2^21 moves. In
    /// misere play, a position that splits has the limits of [`Game::prepare`](crate::Game::prepare). After
    /// [`Error::NoMemory`] the question has [given up](Self::give_up). On a game from [`new`](Self::new) this
    /// is [`prepare`](Self::prepare), but a forecast fails there with [`Error::WrongKind`].
    pub fn work(&mut self, heaps: &[u64], goal: Goal) -> Result<Next, Error> {
        match self.kind {
            Kind::OnDemand => self.solvers.work(heaps, goal),
            _ if goal == Goal::Forecast => Err(Error::WrongKind),
            _ if heaps.iter().any(|&heap| heap >= self.heap_count()) => Err(Error::OutOfReach),
            Kind::AddedNormal(_) => Ok(Next::Ready),
            Kind::AddedMisere(_) => self.solvers.work(heaps, Goal::Moves),
        }
    }

    /// Empties a game from [`on_demand`](Self::on_demand), and frees its memory. The library does this when it runs
    /// out of memory. Call it if your own code does, while it lists options.
    pub fn give_up(&mut self) {
        if let Kind::OnDemand = self.kind {
            self.solvers.give_up();
        }
    }

    /// Gives a heap's options to a game from [`on_demand`](Self::on_demand). Each option is its number of
    /// parts and then the parts, so `[1, 7, 2, 3, 4, 0]` is a 7, a 3 beside a 4, or nothing.
    ///
    /// Fails with [`Error::BadOption`] if a count passes the end of the list, with [`Error::TooLarge`]
    /// past [`MAX_LIST`] numbers, and with [`Error::DefinedTwice`]. A failure defines nothing.
    pub fn define(&mut self, heap: u64, options: &[u64]) -> Result<(), Error> {
        self.graph()?;
        self.solvers.define(heap, options)
    }

    /// The options that [`define`](Self::define) was given for a heap, each as its parts. Fails with
    /// [`Error::OutOfReach`] if it has none yet.
    pub fn options(
        &self,
        heap: u64,
    ) -> Result<impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = u64>>, Error> {
        let list = self.graph()?.list_of(heap).ok_or(Error::OutOfReach)?;
        Ok(list.options().map(Parts::each))
    }

    /// The heaps that a move leaves in its heap's place. Fails as [`options`](Self::options) does, and with
    /// [`Error::IllegalMove`] if there is no such move.
    pub fn leaves(
        &self,
        heaps: &[u64],
        choice: Choice,
    ) -> Result<impl ExactSizeIterator<Item = u64>, Error> {
        let &heap = heaps.get(choice.index()).ok_or(Error::IllegalMove)?;
        let list = self.graph()?.list_of(heap).ok_or(Error::OutOfReach)?;
        if choice.option >= list.len as u64 {
            return Err(Error::IllegalMove);
        }
        Ok(list.option(choice.option as usize).each())
    }

    fn graph(&self) -> Result<&Graph, Error> {
        match self.kind {
            Kind::OnDemand => Ok(&self.solvers.graph),
            _ => Err(Error::WrongKind),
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
        let kind = match play {
            Play::Normal => Kind::AddedNormal(Added::default()),
            Play::Misere => Kind::AddedMisere(Vec::new()),
        };
        let solvers = Solvers::new(play);
        Ok(Self { solvers, kind })
    }

    /// Gives a game from [`new`](Self::new) its next heap, numbered from 0. Each option is any number of
    /// earlier heaps and then [`END`](crate::END). Fails with [`Error::BadOption`] if that is not so, and
    /// with [`Error::TooLarge`] past [`MAX_TABLE`](crate::MAX_TABLE) heaps. A failure adds nothing.
    pub fn add(&mut self, options: &[u64]) -> Result<(), Error> {
        match &mut self.kind {
            Kind::OnDemand => Err(Error::WrongKind),
            Kind::AddedNormal(game) => game.add(options),
            Kind::AddedMisere(list) => {
                added::with_counts(options, self.solvers.graph.len() as u64, list)?;
                self.solvers.add(list)
            }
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
        let value = match &self.kind {
            Kind::AddedNormal(game) => game.value(heaps),
            _ => self.solvers.search.value(&self.solvers.graph, heaps),
        };
        value.map(u64::from).ok_or(Error::OutOfReach)
    }

    /// Whether the player to move can force a win.
    pub fn can_win(&self, heaps: &[u64]) -> Result<bool, Error> {
        match &self.kind {
            Kind::AddedNormal(_) => Ok(self.value(heaps)? != 0),
            _ => self.solvers.can_win(heaps).ok_or(Error::OutOfReach),
        }
    }

    /// Who wins, how long best play lasts, and the move that an opponent should make. Play may go round in
    /// circles, and a tie is a heap whose only option is itself. This needs [`Goal::Forecast`].
    ///
    /// Several heaps are judged as one whole position. The work for that fails with [`Error::TooLarge`] past
    /// 2^22 positions, 2^25 moves between them, or 64 different heaps with moves in one.
    pub fn forecast(&self, heaps: &[u64]) -> Result<Forecast, Error> {
        let forecast = self.solvers.forecasts.of(self.graph()?, heaps);
        forecast.ok_or(Error::OutOfReach)
    }

    /// The first winning move, or from a lost position the first legal one. Fails with [`Error::GameOver`] if
    /// there is no move. Work for [`Goal::Move`] before each move, since that is what finds a winner who would
    /// go round in circles. For an opponent, use the [`forecast`](Self::forecast).
    pub fn best_move(&self, heaps: &[u64]) -> Result<Choice, Error> {
        match self.first_winning_move(heaps)? {
            Some(choice) => Ok(choice),
            None => self.legal_moves(heaps, None)?.next().ok_or(Error::GameOver),
        }
    }

    /// One of the legal moves, each as likely as any other. The same seed gives the same move on every
    /// platform. It needs only the options of the position's heaps, and fails as `best_move` does.
    pub fn random_move(&self, heaps: &[u64], seed: u64) -> Result<Choice, Error> {
        let counts = heaps
            .iter()
            .map(|&heap| self.count_options(heap).map(u128::from));
        let mut place =
            random::below(counts.sum::<Result<_, _>>()?, seed).ok_or(Error::GameOver)? as u64;
        for (&heap, index) in heaps.iter().zip(0..) {
            match place.checked_sub(self.count_options(heap)?) {
                Some(rest) => place = rest,
                None => {
                    return Ok(Choice {
                        heap: index,
                        option: place,
                    });
                }
            }
        }
        Err(Error::Internal)
    }

    /// The legal moves ordered after `after`. This needs only the options of the position's heaps.
    pub fn legal_moves(
        &self,
        heaps: &[u64],
        after: Option<Choice>,
    ) -> Result<impl Iterator<Item = Choice> + Send, Error> {
        heaps
            .iter()
            .try_for_each(|&heap| self.count_options(heap).and(Ok(())))?;
        Ok(walk(heaps, Choice::following(after), |heap, from| {
            (from < self.count_options(heap).ok()?).then_some(from)
        }))
    }

    fn count_options(&self, heap: u64) -> Result<u64, Error> {
        let count = match &self.kind {
            Kind::AddedNormal(game) => game.count_options(heap),
            _ => self.solvers.graph.list_of(heap).map(|list| list.len),
        };
        Ok(count.ok_or(Error::OutOfReach)? as u64)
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
    pub fn page_of_winning_moves(
        &self,
        heaps: &[u64],
        after: Option<Choice>,
        most: usize,
    ) -> Result<impl Iterator<Item = Choice> + Send, Error> {
        let first = Choice::following(after);
        let moves = match &self.kind {
            Kind::AddedNormal(game) => game.winning_moves(heaps, first).map(Either::Left),
            _ => self
                .solvers
                .winning_moves(heaps, first, most)
                .map(Either::Right),
        };
        Ok(moves.ok_or(Error::OutOfReach)?.take(most))
    }

    /// How many heaps have been added or defined.
    pub fn heap_count(&self) -> u64 {
        match &self.kind {
            Kind::AddedNormal(game) => game.len(),
            _ => self.solvers.graph.len() as u64,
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
        f.debug_struct("Custom")
            .field("is_misere", &self.solvers.search.is_misere)
            .field("heaps", &self.heap_count())
            .finish_non_exhaustive()
    }
}
