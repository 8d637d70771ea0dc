//! Takes one question through its stages, and gives the walk each task that they need.

use super::{
    Goal, Known, Next,
    facts::{Extent, Query},
    heaps::Heaps,
    lookup::Lookup,
    outcome::{self, MoveCursor, Outcome},
    walk::Walk,
};
use crate::{error::Error, memory, rules::Play, work::Work};

/// The work of judging one of the position's own moves.
const MOVE_WORK: usize = 32;

/// Comparing so many heaps costs no more than listing one.
const HEAPS_COMPARED_FREELY: usize = 64;

#[derive(Clone, Copy)]
enum Stage {
    /// Every heap of the position must answer this.
    Each(Query),
    Winner,
    Moves(MoveCursor),
    /// The position is a misere sum, and its heaps are numbered.
    Sum,
    Done,
}

pub struct Question {
    position: Vec<u64>,
    goal: Goal,
    stage: Stage,
    /// The part that the stage's last task was for.
    from: usize,
    /// How many more calls may be taken for this question without comparing the position.
    calls_on_trust: usize,
    pub walk: Walk,
}

impl Question {
    pub fn new(position: &[u64], goal: Goal, walk: Walk) -> Result<Self, Error> {
        let stage = match goal {
            Goal::Winner | Goal::Move | Goal::Moves => Stage::Winner,
            Goal::Value => Stage::Each(Query::Value),
            Goal::Everything => Stage::Each(Query::Extent(Extent::Complete)),
        };
        Ok(Self {
            position: memory::collect(position.iter().copied())?,
            goal,
            stage,
            from: 0,
            calls_on_trust: 0,
            walk,
        })
    }

    pub fn is(&self, position: &[u64], goal: Goal) -> bool {
        self.goal == goal && self.position == position
    }

    /// [`is`](Self::is), but quick. There is a call for each heap that is listed, so comparing a long
    /// position in each would take quadratic time. A caller that has just listed the heap that was asked
    /// for is therefore trusted, for a while, to have come back with the same position.
    pub fn seems_to_be(&mut self, position: &[u64], goal: Goal, heaps: &Heaps) -> bool {
        let is_alike = self.goal == goal && self.position.len() == position.len();
        if self.calls_on_trust > 0 && is_alike && self.walk.has_its_options(heaps) {
            self.calls_on_trust -= 1;
            return true;
        }
        self.calls_on_trust = self.position.len() / HEAPS_COMPARED_FREELY;
        self.is(position, goal)
    }

    /// Does a short piece of the work.
    #[inline]
    pub fn go_on(&mut self, known: &mut Known) -> Result<Next, Error> {
        let mut work = Work::default();
        loop {
            let next = self
                .walk
                .go_on(&mut known.heaps, &mut known.sums, &mut work)?;
            match (next, self.stage) {
                (Next::Ready, Stage::Sum) => {
                    return known.sums.prepare(&self.position).map(Next::ready_if);
                }
                (Next::Ready, Stage::Each(_) | Stage::Winner | Stage::Moves(_)) => {
                    self.advance_stage(known);
                    work.spend(MOVE_WORK);
                }
                _ => return Ok(next),
            }
        }
    }

    /// Goes to the next stage or move, or else gives the walk the task that is in the way.
    #[inline(never)] // Most calls only go on with the walk, and are quicker without this.
    fn advance_stage(&mut self, known: &Known) {
        let stage = match self.stage {
            Stage::Each(query) => self.after_each(query, &known.heaps, known.play),
            Stage::Winner => self.after_winner(&known.heaps, known.play),
            Stage::Moves(cursor) => self.after_a_move(cursor, &known.heaps),
            Stage::Sum | Stage::Done => return,
        };
        match stage {
            Ok(stage) => {
                self.stage = stage;
                self.from = 0;
            }
            Err(task) => {
                self.walk.begin(task);
                self.from = task.part as usize;
            }
        }
    }

    fn after_each(&self, query: Query, heaps: &Heaps, play: Play) -> Lookup<Stage> {
        heaps.all_answer(&self.position[..], query, self.from)?;
        Ok(match query {
            Query::Extent(Extent::Numbered) => Stage::Sum,
            Query::Extent(_) if play == Play::Misere => Stage::Winner,
            _ => Stage::Done,
        })
    }

    fn after_winner(&self, heaps: &Heaps, play: Play) -> Lookup<Stage> {
        let (outcome, cursor) = outcome::judge(heaps, &self.position, play, self.from)?;
        Ok(match outcome {
            Outcome::Splits => Stage::Each(Query::Extent(Extent::Numbered)),
            Outcome::Won if self.goal != Goal::Winner => Stage::Moves(cursor),
            Outcome::Won | Outcome::Lost => Stage::Done,
        })
    }

    fn after_a_move(&self, mut cursor: MoveCursor, heaps: &Heaps) -> Lookup<Stage> {
        Ok(match cursor.judge_move(heaps, &self.position, self.from)? {
            Some((_, Outcome::Splits)) => Stage::Each(Query::Extent(Extent::Numbered)),
            Some((_, Outcome::Lost)) if self.goal == Goal::Move => Stage::Done,
            Some(_) => Stage::Moves(cursor),
            None => Stage::Done,
        })
    }
}
