//! What the tests need to know of a kind of score.

use crate::custom::graph::{Graph, Id};

/// A score is at least `low` and at most `high`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds<S> {
    pub low: S,
    pub high: S,
}

impl<S: Copy + Ord> Bounds<S> {
    pub fn exactly(score: S) -> Self {
        Self {
            low: score,
            high: score,
        }
    }

    pub fn exact(self) -> Option<S> {
        (self.low == self.high).then_some(self.low)
    }

    /// Whether they say if the score is at least a goal.
    pub fn decide(self, goal: S) -> bool {
        self.low >= goal || self.high < goal
    }

    /// What these and other bounds on the same score say together.
    pub fn and(self, other: Self) -> Self {
        Self {
            low: self.low.max(other.low),
            high: self.high.min(other.high),
        }
    }

    /// Bounds on the greater of two scores.
    pub fn or_better(self, other: Self) -> Self {
        Self {
            low: self.low.max(other.low),
            high: self.high.max(other.high),
        }
    }
}

/// One heap's moves, which are numbered from 0.
pub trait Moves: Copy {
    type Move: Copy;

    fn count(self) -> usize;

    fn get(self, number: usize) -> Self::Move;
}

pub trait Scoring: Copy {
    type Score: Copy + Default + Ord;
    /// A score as the table keeps it.
    type Kept: Copy + Default + From<Self::Score> + Into<Self::Score>;
    type Move: Copy;

    /// No score is less.
    const LEAST: Self::Score;
    /// Whether each test looks only so many moves ahead. A cycle then does it no harm.
    const HAS_HORIZON: bool;

    fn moves(graph: &Graph, id: Id) -> impl Moves<Move = Self::Move>;

    /// What is known of any heap's score.
    fn of_unlisted(self) -> Bounds<Self::Score>;

    /// What a heap's list shows by itself.
    fn of_listed(self, graph: &Graph, id: Id) -> Bounds<Self::Score>;

    /// Bounds on a move's grade, given those on any heap's score.
    fn grade(
        self,
        turn: Self::Move,
        of_heap: impl FnOnce(u64) -> Bounds<Self::Score>,
    ) -> Bounds<Self::Score>;

    /// The heap that a move leaves, and the goal whose test there decides whether the move's grade is at least
    /// `goal`. `None` if it leaves several heaps.
    fn goal_after(turn: Self::Move, goal: Self::Score) -> Option<(u64, Self::Score)>;
}
