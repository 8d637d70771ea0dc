//! Does what one goal needs: it has the walk do task after task, until the facts show the answer.

use super::{
    facts::{Outcome, Want},
    lookup::{
        Lookup::{self, Known, Needs},
        View, known,
    },
    position::Verdict,
    walk::Walk,
    winners::Winners,
};
use crate::{
    custom::{
        goal::Goal,
        graph::Graph,
        moves::Choice,
        steps::{Asked, Progress, Solver, finish},
    },
    error::Error,
    memory::held,
    rules::Play,
    work::Work,
};

/// The work of judging one of the position's own moves.
const MOVE_WORK: usize = 32;

pub struct WinnerSearch {
    errand: Errand,
    /// The part that the errand's last task was for.
    from: usize,
    walk: Walk,
}

held!(WinnerSearch { walk });

/// What the question needs next of its position.
#[derive(Clone, Copy)]
enum Errand {
    /// The value of each heap.
    Value,
    /// That every heap that can follow is listed.
    Everything,
    Winner,
    /// The outcome of its next move.
    Moves(Verdict),
    /// As `Everything`, since the question hangs on a misere sum.
    EverythingForSum,
}

/// What comes after an errand.
enum Then {
    Run(Errand),
    /// This is the first winning move, and it must not lead round in a circle.
    Check(Choice),
    End(Progress),
}

impl Solver for WinnerSearch {
    type Findings = Winners;

    fn begin(asked: Asked) -> Result<Self, Error> {
        let errand = match asked.goal {
            Goal::Value => Errand::Value,
            Goal::Everything => Errand::Everything,
            _ => Errand::Winner,
        };
        Ok(Self {
            errand,
            from: 0,
            walk: Walk::default(),
        })
    }

    #[inline]
    fn step(
        &mut self,
        asked: Asked,
        graph: &Graph,
        winners: &mut Winners,
        work: &mut Work,
    ) -> Result<Progress, Error> {
        winners.table.catch_up(graph)?;
        loop {
            finish!(self.walk.step(graph, &mut winners.table, work));
            work.spend(MOVE_WORK);
            let view = View {
                graph,
                table: &winners.table,
            };
            match self.run_errand(view, asked) {
                Needs(task) => {
                    self.walk.task = Some(task);
                    self.from = task.part as usize;
                }
                Known(Then::Run(errand)) => {
                    self.errand = errand;
                    self.from = 0;
                }
                Known(Then::Check(choice)) => {
                    let cycle = winners.circling.find(view, asked.heaps, choice)?;
                    return Ok(cycle.map_or(Progress::Done, Progress::Cycle));
                }
                Known(Then::End(progress)) => return Ok(progress),
            }
        }
    }
}

impl WinnerSearch {
    #[inline(never)] // Most steps only go on with the walk, and are quicker without this.
    fn run_errand(
        &self,
        view: View,
        Asked {
            heaps, goal, play, ..
        }: Asked,
    ) -> Lookup<Then> {
        let each = |want| view.each(heaps, want, self.from);
        let done = Then::End(Progress::Done);
        Known(match self.errand {
            Errand::Value => {
                known!(each(Want::Value));
                done
            }
            Errand::Everything => {
                known!(each(Want::Complete));
                match play {
                    Play::Normal => done,
                    Play::Misere => Then::Run(Errand::Winner),
                }
            }
            Errand::Winner => {
                let verdict = known!(Verdict::new(view, play, heaps, self.from));
                match verdict.outcome {
                    Outcome::Splits => Then::Run(Errand::EverythingForSum),
                    Outcome::Won if goal != Goal::Winner => Then::Run(Errand::Moves(verdict)),
                    Outcome::Won | Outcome::Lost => done,
                }
            }
            Errand::Moves(mut verdict) => {
                match known!(verdict.judge_next(view, heaps, self.from)) {
                    Some((_, Outcome::Splits)) => Then::Run(Errand::EverythingForSum),
                    Some((choice, Outcome::Lost)) if goal == Goal::Move => Then::Check(choice),
                    Some(_) => Then::Run(Errand::Moves(verdict)),
                    None => done,
                }
            }
            Errand::EverythingForSum => {
                known!(each(Want::Complete));
                Then::End(Progress::Splits)
            }
        })
    }
}
