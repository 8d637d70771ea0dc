//! Finds winners and nim-values, depth first, and lists only the heaps that it needs.
//!
//! A heap *reaches* a number if one of its options has that nim-value. Its own value is the least number
//! that it does not reach. So one option of value 0 shows that a heap is won, and the other options need never
//! be searched. In the same way, one option of value 2 shows that a heap's value is not 2. This is the method
//! of Lemoine and Viennot, "Nimbers are inevitable".
//!
//! Take these rules, and ask who wins the heap 3:
//!
//! ```text
//! 3 may become [1, 2] or [9].    2 may become [0], [1] or [8].    1 may become [0].    0 has no move.
//! ```
//!
//! 1. The heap 3 is won if it reaches 0. A *pass* over its options begins: has [1, 2] the value 0?
//! 2. That needs the value of every part but the last. So the pass waits for a *task*: the value of 1.
//! 3. A pass over the options of 1 finds that it reaches 0 and does not reach 1. Its value is 1.
//! 4. Now [1, 2] has the value 0 only if 2 has the value 1. The next task is whether 2 reaches 1.
//! 5. A glance at its options shows that [1] has that value. So [1, 2] is won, and 8 is never listed.
//! 6. The first pass goes on to [9].
//!
//! `facts` keeps what is found, and `lookup` reads it or names a task. `pass` is one heap's pass, and `walk` the
//! stack of those that wait. `position` judges the caller's position and its moves. In misere play, a heap that
//! stands alone is searched in the same way. Two heaps with moves are for another solver.

mod circling;
mod facts;
mod filter;
mod lookup;
mod pass;
mod position;
mod walk;

use super::{
    Choice, Goal, Next,
    graph::{Graph, Id},
};
use crate::{error::Error, work::Work};
use circling::Circling;
use facts::{Outcome, Table, Want};
use lookup::{
    Lookup::{self, Known, Needs},
    View, known,
};
use pass::Pass;
use position::Verdict;
use std::iter;
use walk::Walk;

/// The work of judging one of the position's own moves.
const MOVE_WORK: usize = 32;

/// All that the search has found. Every question shares it.
#[derive(Default)]
pub struct Search {
    pub is_misere: bool,
    table: Table,
    circling: Circling,
}

/// How far one question has got.
pub struct Job {
    stage: Stage,
    /// The part that the stage's last task was for.
    from: usize,
    walk: Walk,
}

#[derive(Clone, Copy)]
enum Stage {
    /// Each heap of the position needs its value.
    Value,
    /// Every heap that can follow is to be listed.
    Everything,
    Winner,
    Moves(Verdict),
    /// The question hangs on a misere sum, for which every heap that can follow is to be listed.
    Splits,
    /// The first winning move is known, and must not lead round in a circle.
    Chosen(Choice),
    LeftToSums,
    Done,
}

impl Search {
    pub fn clear(&mut self) {
        self.table = Table::default();
        self.circling = Circling::default();
    }

    /// Defines the next of the heaps 0, 1, 2 and so on, from earlier ones, and finds its value and its misere outcome.
    /// A failure adds nothing.
    pub fn add(&mut self, graph: &mut Graph, list: &[u64]) -> Result<(), Error> {
        let id = graph.len() as Id;
        self.table.reserve_for_next(graph, list.len())?;
        graph.define(id.into(), list)?;
        self.table.catch_up(graph)?;
        for want in [Want::Value, Want::Misere] {
            if !self.table.get(id).answers(want)
                && let Some(mut pass) = Pass::begin(id, want, graph, &mut self.table)
            {
                pass.go_on(graph, &mut self.table)?;
            }
        }
        Ok(())
    }

    fn view<'a>(&'a self, graph: &'a Graph) -> View<'a> {
        View {
            graph,
            table: &self.table,
        }
    }

    pub fn value(&self, graph: &Graph, position: &[u64]) -> Option<u32> {
        self.view(graph).value(position)
    }

    pub fn can_win(&self, graph: &Graph, position: &[u64]) -> Option<bool> {
        let outcome = Verdict::new(self.view(graph), self.is_misere, position, 0)
            .result()?
            .outcome;
        (outcome != Outcome::Splits).then_some(outcome == Outcome::Won)
    }

    /// Each winning move from `first` on, or `None` where the facts do not show whether the next move wins.
    pub fn winning_moves<'a>(
        &'a self,
        graph: &'a Graph,
        position: &[u64],
        first: Choice,
    ) -> impl Iterator<Item = Option<Choice>> + Clone + Send {
        let view = self.view(graph);
        let mut verdict = Verdict::new(view, self.is_misere, position, 0).result();
        if let Some(verdict) = &mut verdict {
            verdict.next = first;
        }
        iter::from_fn(move || {
            let Some(verdict) = verdict
                .as_mut()
                .filter(|verdict| verdict.outcome != Outcome::Splits)
            else {
                return Some(None);
            };
            while verdict.outcome == Outcome::Won {
                match verdict.judge_next(view, position, 0) {
                    Known(Some((_, Outcome::Won))) => {}
                    Known(Some((choice, Outcome::Lost))) => return Some(Some(choice)),
                    Known(Some((_, Outcome::Splits))) | Needs(_) => return Some(None),
                    Known(None) => break,
                }
            }
            None
        })
    }
}

impl Job {
    pub fn new(goal: Goal) -> Self {
        let stage = match goal {
            Goal::Value => Stage::Value,
            Goal::Everything => Stage::Everything,
            _ => Stage::Winner,
        };
        Self {
            stage,
            from: 0,
            walk: Walk::default(),
        }
    }

    pub fn bytes(&self) -> u64 {
        self.walk.bytes()
    }

    /// Whether it has ended at a misere sum. Every heap that can follow is then listed.
    pub fn is_left_to_sums(&self) -> bool {
        matches!(self.stage, Stage::LeftToSums)
    }

    /// Does a short piece of the work.
    #[inline]
    pub fn go_on(
        &mut self,
        graph: &Graph,
        search: &mut Search,
        position: &[u64],
        goal: Goal,
    ) -> Result<Next, Error> {
        search.table.catch_up(graph)?;
        let mut work = Work::default();
        loop {
            let next = self.walk.go_on(graph, &mut search.table, &mut work)?;
            if next != Next::Ready {
                return Ok(next);
            }
            work.spend(MOVE_WORK);
            let view = View {
                graph,
                table: &search.table,
            };
            match self.next_stage(view, search.is_misere, position, goal) {
                Needs(task) => {
                    self.walk.task = Some(task);
                    self.from = task.part as usize;
                }
                Known(Stage::Chosen(choice)) => {
                    let cycle = search.circling.find(view, position, choice)?;
                    return Ok(cycle.map_or(Next::Ready, Next::Cycle));
                }
                Known(stage) => {
                    self.stage = stage;
                    self.from = 0;
                }
            }
            if matches!(self.stage, Stage::Done | Stage::LeftToSums) {
                return Ok(Next::Ready);
            }
        }
    }

    #[inline(never)] // Most calls only go on with the walk, and are quicker without this.
    fn next_stage(
        &self,
        view: View,
        is_misere: bool,
        position: &[u64],
        goal: Goal,
    ) -> Lookup<Stage> {
        let each = |want| view.each(position, want, self.from);
        Known(match self.stage {
            Stage::Value => {
                known!(each(Want::Value));
                Stage::Done
            }
            Stage::Everything => {
                known!(each(Want::Complete));
                if is_misere {
                    Stage::Winner
                } else {
                    Stage::Done
                }
            }
            Stage::Winner => {
                let verdict = known!(Verdict::new(view, is_misere, position, self.from));
                match verdict.outcome {
                    Outcome::Splits => Stage::Splits,
                    Outcome::Won if goal != Goal::Winner => Stage::Moves(verdict),
                    Outcome::Won | Outcome::Lost => Stage::Done,
                }
            }
            Stage::Moves(mut verdict) => {
                match known!(verdict.judge_next(view, position, self.from)) {
                    Some((_, Outcome::Splits)) => Stage::Splits,
                    Some((choice, Outcome::Lost)) if goal == Goal::Move => Stage::Chosen(choice),
                    Some(_) => Stage::Moves(verdict),
                    None => Stage::Done,
                }
            }
            Stage::Splits => {
                known!(each(Want::Complete));
                Stage::LeftToSums
            }
            Stage::Chosen(_) | Stage::LeftToSums | Stage::Done => self.stage,
        })
    }
}
