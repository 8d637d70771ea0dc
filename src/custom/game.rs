//! A game with the caller's rules: making one, giving it heaps, and doing the work for a question.

use super::{
    added::{self, Added},
    goal::{Goal, Next},
    solvers::AnySolver,
    steps::{Contents, Workshop},
    sums::Sums,
};
use crate::{error::Error, limits::MAX_LIST, rules::Play};
use std::{
    fmt,
    time::{Duration, Instant},
};

/// A game that is won or lost, from your own rules.
///
/// A *heap* is a number that stands for any state of the game, such as a board. An *option* is what one
/// move leaves in a heap's place: any number of heaps, which are its *parts*. A position is a slice of
/// heaps, and a turn changes one. For several heaps and for nim-values, both players must have the same moves.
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
    pub(super) workshop: Workshop<AnySolver>,
    pub(super) kind: Kind,
}

pub(super) enum Kind {
    OnDemand,
    /// The workshop is not used.
    AddedNormal(Added),
    /// With room for a list, as the graph takes it.
    AddedMisere(Vec<u64>),
}

impl Custom {
    /// A game whose heaps are any numbers that you like. Get a question ready with
    /// [`solve`](Self::solve), or step by step with [`work`](Self::work), and then ask it.
    pub fn on_demand(play: Play) -> Result<Self, Error> {
        Ok(Self {
            workshop: Workshop::new(play, false),
            kind: Kind::OnDemand,
        })
    }

    /// Does all the work that a question needs. It calls `options` for each heap that it needs and does not hold.
    /// That gives the heap's options, each as its parts.
    ///
    /// Options are searched in the order given, and `docs/own-rules.md` says which order is quick.
    ///
    /// It fails as [`work`](Self::work) and [`define`](Self::define) do, and with [`Error::Cycle`] if it
    /// meets a heap that can lead back to itself.
    pub fn solve<Options: IntoIterator<Item: AsRef<[u64]>>>(
        &mut self,
        heaps: &[u64],
        goal: Goal,
        options: impl FnMut(u64) -> Options,
    ) -> Result<(), Error> {
        self.list_until_ready(|game| game.work(heaps, goal), options)
    }

    /// As [`solve`](Self::solve) for [`Goal::Forecast`] or [`Goal::Grades`], but it stops after some time, as
    /// [`work_in_time`](Self::work_in_time) says. Then ask for the [`grades`](Self::grades) or the
    /// [`forecast_so_far`](Self::forecast_so_far).
    pub fn solve_within<Options: IntoIterator<Item: AsRef<[u64]>>>(
        &mut self,
        heaps: &[u64],
        goal: Goal,
        time: Duration,
        mut options: impl FnMut(u64) -> Options,
    ) -> Result<(), Error> {
        let begun = Instant::now();
        let work = |game: &mut Self| match begun.elapsed() < time {
            true => game.work_in_time(heaps, goal),
            false => Ok(Next::Ready),
        };
        self.list_until_ready(work, &mut options)?;
        self.solve(heaps, Goal::Options, options)
    }

    fn list_until_ready<Options: IntoIterator<Item: AsRef<[u64]>>>(
        &mut self,
        mut work: impl FnMut(&mut Self) -> Result<Next, Error>,
        mut options: impl FnMut(u64) -> Options,
    ) -> Result<(), Error> {
        let mut list = Vec::new();
        loop {
            match work(self)? {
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
    /// Any number of questions may take turns. It fails with [`Error::MemoryLimit`] as
    /// [`limit_memory`](Self::limit_memory) says, and with [`Error::Endless`] if it follows play for 2^21 moves past
    /// what is known. After those and [`Error::NoMemory`] the game has [given up](Self::give_up). In misere play, a
    /// position that splits has the limits of [`Game::prepare`](crate::Game::prepare). On a game from
    /// [`new`](Self::new) this is [`prepare`](Self::prepare), but a forecast fails there with [`Error::WrongKind`].
    pub fn work(&mut self, heaps: &[u64], goal: Goal) -> Result<Next, Error> {
        match self.kind {
            // What needs no work needs no room either.
            Kind::OnDemand
                if goal == Goal::Options && self.workshop.is_full() && self.are_listed(heaps) =>
            {
                Ok(Next::Ready)
            }
            Kind::OnDemand => self.workshop.work(heaps, goal),
            _ if matches!(goal, Goal::Forecast | Goal::Grades) => Err(Error::WrongKind),
            _ if heaps.iter().any(|&heap| heap >= self.heap_count()) => Err(Error::OutOfReach),
            Kind::AddedMisere(_) if goal != Goal::Options => {
                let next = self.workshop.work(heaps, Goal::Moves);
                if next == Err(Error::NoMemory) {
                    self.workshop.contents.findings.sums = Sums::default();
                }
                next
            }
            _ => Ok(Next::Ready),
        }
    }

    /// As [`work`](Self::work) for [`Goal::Forecast`] or [`Goal::Grades`], for a caller who will stop at some time and
    /// take what is known. A limit ends the search as the time does: this gives [`Next::Ready`], and forgets nothing.
    /// To have room, it may forget as the question begins, but never once the position is known to be won.
    ///
    /// Work for [`Goal::Options`] afterwards. Any other goal fails with [`Error::BadGoal`].
    pub fn work_in_time(&mut self, heaps: &[u64], goal: Goal) -> Result<Next, Error> {
        self.require_on_demand()?;
        if !matches!(goal, Goal::Forecast | Goal::Grades) {
            return Err(Error::BadGoal);
        }
        let play = self.workshop.play;
        self.workshop.work_in_time(
            heaps,
            goal,
            |Contents {
                 graph, findings, ..
             }| {
                let grades = findings.forecasts.grades(graph, play, heaps);
                !grades.is_some_and(|grades| grades.has_a_win() || grades.are_certain(goal))
            },
        )
    }

    fn are_listed(&self, heaps: &[u64]) -> bool {
        let graph = &self.workshop.contents.graph;
        heaps.iter().all(|&heap| graph.find(heap).is_some())
    }

    /// Sets how many bytes a game from [`on_demand`](Self::on_demand) may hold. It starts at
    /// [`DEFAULT_MEMORY`](crate::DEFAULT_MEMORY), and [`UNLIMITED`](crate::UNLIMITED) lifts it.
    ///
    /// If earlier work is in a question's way, the game forgets everything and goes on. So a heap may be asked for
    /// again, and a position that was ready may need work again. A question that does not fit alone fails with
    /// [`Error::MemoryLimit`].
    pub fn limit_memory(&mut self, bytes: u64) -> Result<(), Error> {
        self.require_on_demand()?;
        self.workshop.limit_memory(bytes);
        Ok(())
    }

    /// Empties a game from [`on_demand`](Self::on_demand), and frees its memory. Call it if your own code runs out.
    pub fn give_up(&mut self) {
        if let Kind::OnDemand = self.kind {
            self.workshop.give_up();
        }
    }

    /// For a binding that numbers heaps itself. It holds `bytes` for that, which count towards the limit. Its next calls
    /// are for the question that it knows as `ticket`. Gives how often the game has forgotten: when that rises, the
    /// binding drops its numbers, and goes on with new ones under the same ticket.
    #[doc(hidden)]
    pub fn attend(&mut self, ticket: u64, bytes: u64) -> u64 {
        self.workshop.attend(ticket, bytes)
    }

    /// Gives a heap's options to a game from [`on_demand`](Self::on_demand). Each option is its number of
    /// parts and then the parts, so `[1, 7, 2, 3, 4, 0]` is a 7, a 3 beside a 4, or nothing.
    ///
    /// Fails with [`Error::BadOption`] if a count passes the end of the list, with [`Error::TooLarge`]
    /// past [`MAX_LIST`] numbers, and with [`Error::DefinedTwice`]. A failure defines nothing.
    pub fn define(&mut self, heap: u64, options: &[u64]) -> Result<(), Error> {
        self.require_on_demand()?;
        self.workshop
            .define(heap, options.len(), |graph| graph.define(heap, options))
    }

    pub(super) fn require_on_demand(&self) -> Result<(), Error> {
        match self.kind {
            Kind::OnDemand => Ok(()),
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
        let workshop = Workshop::new(play, true);
        Ok(Self { workshop, kind })
    }

    /// Gives a game from [`new`](Self::new) its next heap, numbered from 0. Each option is any number of
    /// earlier heaps and then [`END`](crate::END). Fails with [`Error::BadOption`] if that is not so, and
    /// with [`Error::TooLarge`] past [`MAX_TABLE`](crate::MAX_TABLE) heaps. A failure adds nothing.
    pub fn add(&mut self, options: &[u64]) -> Result<(), Error> {
        match &mut self.kind {
            Kind::OnDemand => Err(Error::WrongKind),
            Kind::AddedNormal(game) => game.add(options),
            Kind::AddedMisere(list) => {
                let Contents {
                    graph, findings, ..
                } = &mut self.workshop.contents;
                added::with_counts(options, graph.len() as u64, list)?;
                findings.winners.add(graph, list)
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

    /// How many heaps it holds, which were added or defined.
    pub fn heap_count(&self) -> u64 {
        match &self.kind {
            Kind::AddedNormal(game) => game.len(),
            _ => self.workshop.contents.graph.len() as u64,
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
            .field("play", &self.workshop.play)
            .field("heaps", &self.heap_count())
            .finish_non_exhaustive()
    }
}
