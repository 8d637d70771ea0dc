//! One score for the outcome and the length.
//!
//! A win in L moves scores `FAR - L`, a loss in L moves scores `L - FAR`, and a draw scores 0. So a move negates the
//! score of what it leaves, and brings it one nearer to 0. "At least `FAR - 3`" asks for a win within 3 moves, and
//! "at least `5 - FAR`" for no loss within 4. Such a test looks no further than that, which is its *horizon*.

use super::outcome::{Forecast, Outcome};
use crate::{
    custom::{
        bounds::{Bounds, Moves, Scoring},
        graph::{Graph, Id, List, Parts},
        moves::Choice,
    },
    rules::Play,
};

pub type Score = i32;

/// It is more than any length, since best play meets no heap twice.
const FAR: Score = Score::MAX - 2;

pub fn win_in(length: u32) -> Score {
    FAR - length as Score
}

pub fn loss_in(length: u32) -> Score {
    length as Score - FAR
}

/// The length of a win or a loss.
pub fn length_of(score: Score) -> u32 {
    (FAR - score.abs()) as u32
}

/// The grade of a move that leaves this score.
pub fn before(score: Score) -> Score {
    score.signum() - score
}

/// What an option leaves.
#[derive(Clone, Copy, PartialEq)]
pub enum Leaves {
    Nothing,
    Heap(u64),
    Several,
}

impl Moves for List<'_> {
    type Move = Leaves;

    fn count(self) -> usize {
        self.len
    }

    #[inline(always)]
    fn get(self, number: usize) -> Leaves {
        let parts = self.option(number);
        match parts.count() {
            0 => Leaves::Nothing,
            1 => Leaves::Heap(parts.part(0)),
            _ => Leaves::Several,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Lengths(pub Play);

impl Lengths {
    pub fn of_finished(self) -> Score {
        match self.0 {
            Play::Normal => loss_in(0),
            Play::Misere => win_in(0),
        }
    }

    /// What is known of any move's grade.
    pub fn of_any_move(self) -> Bounds<Score> {
        grade_of(self.of_unlisted())
    }
}

fn grade_of(left: Bounds<Score>) -> Bounds<Score> {
    Bounds {
        low: before(left.high),
        high: before(left.low),
    }
}

impl Scoring for Lengths {
    type Score = Score;
    type Kept = Score;
    type Move = Leaves;

    const LEAST: Score = -FAR;
    const HAS_HORIZON: bool = true;

    #[inline]
    fn moves(graph: &Graph, id: Id) -> impl Moves<Move = Leaves> {
        graph.list(id)
    }

    #[inline]
    fn of_unlisted(self) -> Bounds<Score> {
        match self.0 {
            Play::Normal => Bounds {
                low: loss_in(0),
                high: win_in(1),
            },
            Play::Misere => Bounds {
                low: loss_in(1),
                high: win_in(0),
            },
        }
    }

    /// No test asks about a draw. A tie is known here, and the bounds that tests find carry it up.
    #[inline]
    fn of_listed(self, graph: &Graph, id: Id) -> Bounds<Score> {
        let list = graph.list(id);
        if list.len == 0 {
            return Bounds::exactly(self.of_finished());
        }
        let itself = Leaves::Heap(graph.heap(id));
        if (0..list.len).all(|number| list.get(number) == itself) {
            return Bounds::exactly(0);
        }
        self.of_any_move()
    }

    #[inline(always)]
    fn grade(self, leaves: Leaves, of_heap: impl FnOnce(u64) -> Bounds<Score>) -> Bounds<Score> {
        grade_of(match leaves {
            Leaves::Nothing => Bounds::exactly(self.of_finished()),
            Leaves::Heap(heap) => of_heap(heap),
            Leaves::Several => self.of_unlisted(),
        })
    }

    /// The grade is at least the goal unless the score that is left is above `most`.
    #[inline]
    fn goal_after(leaves: Leaves, goal: Score) -> Option<(u64, Score)> {
        let Leaves::Heap(heap) = leaves else {
            return None;
        };
        let most = if goal > 0 { -goal - 1 } else { 1 - goal };
        Some((heap, most + 1))
    }
}

/// What some bounds make certain.
pub fn to_forecast(bounds: Bounds<Score>, choice: Option<Choice>) -> Forecast {
    let outcome = match bounds {
        Bounds { low: 1.., .. } => Outcome::Win,
        Bounds { high: ..0, .. } => Outcome::Loss,
        Bounds { low: 0, high: 0 } => Outcome::Draw,
        _ => Outcome::Unknown,
    };
    let length = bounds.exact().filter(|&score| score != 0).map(length_of);
    Forecast {
        outcome,
        length: length.map(u64::from),
        choice,
    }
}

/// The order of grades, from the greatest: wins from the soonest, draws, unknown moves, and losses from the latest.
/// A length that is not certain counts as the longest that it may be.
pub fn rank(grade: Bounds<Score>) -> Score {
    match to_forecast(grade, None).outcome {
        Outcome::Win => grade.low,
        Outcome::Draw => 1,
        Outcome::Unknown => 0,
        Outcome::Loss => grade.high,
    }
}
