//! A game with points: making one, doing the work for a question, and the answers.

use super::{
    margins::{Margin, Margins},
    solver::MarginSearch,
};
use crate::{
    custom::{
        bounds::Bounds,
        goal::{Goal, Next},
        graph::Turn,
        steps::{Contents, Workshop},
    },
    error::Error,
    limits::MAX_LIST,
    memory,
    rules::Play,
};
use std::{cmp::Reverse, fmt};

/// A game of two players with points, from your own rules.
///
/// A *state* is any number. It is seen from the player to move, and holds no score. A state with no turns ends the game,
/// and play must end. The *margin* is the mover's points from here on, less the other player's, when each makes their
/// own as large as possible.
///
/// ```
/// use nim::{Goal, Scored, Turn};
///
/// // Take the first coin of a row, or the first two. A state is how many are gone.
/// let coins = [1, 2, 3, 7];
/// let turns = |gone: u64| {
///     let gone = gone as usize;
///     let ends = gone + 1..=coins.len().min(gone + 2);
///     ends.map(move |end| Turn { state: end as u64, points: coins[gone..end].iter().sum(), again: false })
/// };
///
/// let mut game = Scored::new()?;
/// game.solve(0, Goal::Move, turns)?;
/// assert_eq!((game.margin(0)?, game.best_move(0)?.turn.points), (3, 1));
/// # Ok::<(), nim::Error>(())
/// ```
///
/// Its calls follow those of [`Custom`](crate::Custom), and its questions only read what its work has found.
pub struct Scored {
    workshop: Workshop<MarginSearch>,
}

/// A turn, and what comes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grade {
    /// The turn's place among those of its state, from 0.
    pub option: u64,
    /// The turn as it was given.
    pub turn: Turn,
    /// The margin of the state, given that this turn is played.
    pub margin: i64,
}

impl Grade {
    /// The key that sorts grades, the best first.
    pub(crate) fn key(option: u64, margin: i64) -> impl Ord {
        (Reverse(margin), option)
    }
}

impl Scored {
    /// A game that has no states so far.
    pub fn new() -> Result<Self, Error> {
        Ok(Self {
            workshop: Workshop::new(Play::Normal, false),
        })
    }

    /// As [`Custom::limit_memory`](crate::Custom::limit_memory).
    pub fn limit_memory(&mut self, bytes: u64) {
        self.workshop.limit_memory(bytes);
    }

    /// Empties the game, and frees its memory.
    pub fn give_up(&mut self) {
        self.workshop.give_up();
    }

    /// As `Custom::attend`.
    #[doc(hidden)]
    pub fn attend(&mut self, ticket: u64, bytes: u64) -> u64 {
        self.workshop.attend(ticket, bytes)
    }

    /// Does all the work that a question needs. It calls `turns` for each state that it needs and does not hold, and
    /// tries them in that order. It fails as [`work`](Self::work) does, and with [`Error::Cycle`].
    pub fn solve<Listed: IntoIterator<Item = Turn>>(
        &mut self,
        state: u64,
        goal: Goal,
        mut turns: impl FnMut(u64) -> Listed,
    ) -> Result<(), Error> {
        let mut list = Vec::new();
        loop {
            match self.work(state, goal)? {
                Next::Ready => return Ok(()),
                Next::Work => {}
                Next::Cycle(_) => return Err(Error::Cycle),
                Next::Options(wanted) => {
                    list.clear();
                    // They may never end. One too many is enough for a refusal.
                    let mut listed = turns(wanted).into_iter().take(MAX_LIST + 1);
                    let written = listed.try_for_each(|turn| memory::push(&mut list, turn));
                    written.inspect_err(|_| self.give_up())?;
                    self.define(wanted, &list)?;
                }
            }
        }
    }

    /// As [`Custom::work`](crate::Custom::work). [`Goal::Value`] is for the [`margin`](Self::margin), [`Goal::Move`] for
    /// the [`best_move`](Self::best_move) too, and [`Goal::Grades`] for all three questions. Any other fails with
    /// [`Error::BadGoal`]. If a state can lead back to itself, a question gets the right answer or [`Next::Cycle`].
    pub fn work(&mut self, state: u64, goal: Goal) -> Result<Next, Error> {
        match goal {
            Goal::Value | Goal::Move | Goal::Grades => self.workshop.work(&[state], goal),
            _ => Err(Error::BadGoal),
        }
    }

    /// Gives the game a state's turns. Fails with [`Error::TooLarge`] past [`MAX_LIST`] of them, and with
    /// [`Error::DefinedTwice`]. A failure defines nothing.
    pub fn define(&mut self, state: u64, turns: &[Turn]) -> Result<(), Error> {
        self.define_each(state, turns.iter().copied())
    }

    pub(crate) fn define_each(
        &mut self,
        state: u64,
        turns: impl ExactSizeIterator<Item = Turn> + Clone,
    ) -> Result<(), Error> {
        const NUMBERS_IN_A_TURN: usize = 3;
        let numbers = turns.len().saturating_mul(NUMBERS_IN_A_TURN);
        self.workshop
            .define(state, numbers, |graph| graph.define_turns(state, turns))
    }

    /// How many states it holds.
    pub fn state_count(&self) -> u64 {
        self.workshop.contents.graph.len() as u64
    }

    /// The state's margin. This and the questions below fail with [`Error::OutOfReach`] if the answer is not known, and
    /// with [`Error::TooLarge`] if a margin in it does not fit 64 bits.
    pub fn margin(&self, state: u64) -> Result<i64, Error> {
        let Contents {
            graph, findings, ..
        } = &self.workshop.contents;
        exactly(findings.of_heap(Margins, graph, state))
    }

    /// The first turn that gives the margin. Fails with [`Error::GameOver`] if there is no turn.
    pub fn best_move(&self, state: u64) -> Result<Grade, Error> {
        let margin = self.margin(state)?;
        let mut turns = self.graded_turns(state)?;
        let (option, turn, grade) = turns
            .find(|(.., grade)| grade.high >= margin.into())
            .ok_or(Error::GameOver)?;
        match grade.low >= margin.into() {
            true => Ok(Grade {
                option,
                turn,
                margin,
            }),
            false => Err(Error::OutOfReach),
        }
    }

    /// A grade for each turn, the best first. Turns that tie keep their order. Unlike the other questions, it allocates.
    pub fn grades(&self, state: u64) -> Result<Vec<Grade>, Error> {
        let mut grades = memory::collect(self.unsorted_grades(state)?)?;
        grades.sort_unstable_by_key(|grade| Grade::key(grade.option, grade.margin));
        Ok(grades)
    }

    pub(crate) fn unsorted_grades(
        &self,
        state: u64,
    ) -> Result<impl ExactSizeIterator<Item = Grade>, Error> {
        self.graded_turns(state)?
            .try_for_each(|(.., grade)| exactly(grade).map(drop))?;
        let to_grade = |(option, turn, grade): (_, _, Bounds<Margin>)| Grade {
            option,
            turn,
            margin: grade.low as i64,
        };
        Ok(self.graded_turns(state)?.map(to_grade))
    }

    fn graded_turns(
        &self,
        state: u64,
    ) -> Result<impl ExactSizeIterator<Item = (u64, Turn, Bounds<Margin>)>, Error> {
        let Contents {
            graph, findings, ..
        } = &self.workshop.contents;
        let turns = graph.turns(graph.find(state).ok_or(Error::OutOfReach)?);
        Ok((0..turns.len).map(move |option| {
            let turn = turns.turn(option);
            (option as u64, turn, findings.grade(Margins, graph, turn))
        }))
    }
}

fn exactly(bounds: Bounds<Margin>) -> Result<i64, Error> {
    let margin = bounds.exact().ok_or(Error::OutOfReach)?;
    margin.try_into().or(Err(Error::TooLarge))
}

impl fmt::Debug for Scored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scored")
            .field("states", &self.state_count())
            .finish_non_exhaustive()
    }
}
