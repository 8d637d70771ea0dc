//! Finds the margin of every state that can follow one, depth first and with no pruning. It reads each state once.

use super::margins::{Margin, Margins};
use crate::{
    custom::{
        bounds::{Bounds, Scoring, Table},
        graph::{Graph, Id},
        steps::{Frame, Path, Progress},
    },
    error::Error,
    memory::held,
    work::Work,
};

/// The work of going on with a state, and of reading one of its turns.
const STATE_WORK: usize = 128;
const TURN_WORK: usize = 32;

#[derive(Clone, Copy)]
struct Visit {
    id: Id,
    /// How many of its turns have their grades, and the best of those.
    graded: u32,
    best: Margin,
}

impl Frame for Visit {
    fn id(&self) -> Id {
        self.id
    }
}

#[derive(Default)]
pub struct Pass {
    /// The state that it has set out from.
    start: Option<u64>,
    path: Path<Visit>,
    /// The state whose margin the top of the path waits for, until that has a visit.
    wanted: Option<u64>,
    /// How many states it has had listed.
    pub listed: u64,
}

held!(Pass { path });

impl Pass {
    /// Sets out from a state, unless it is on its way from there.
    pub fn turn_to(&mut self, state: u64) {
        if self.start != Some(state) {
            self.start = Some(state);
            self.wanted = Some(state);
            self.path.clear();
        }
    }

    /// It is done when the start has its margin, or when it needs to have more than `most_listed` states listed.
    #[inline]
    pub fn step(
        &mut self,
        most_listed: u64,
        graph: &Graph,
        table: &mut Table<Margins>,
        work: &mut Work,
    ) -> Result<Progress, Error> {
        while !work.is_spent() {
            work.spend(STATE_WORK);
            if let Some(state) = self.wanted {
                let Some(id) = graph.find_wanted(state) else {
                    if self.listed >= most_listed {
                        return Ok(Progress::Done);
                    }
                    self.listed += 1;
                    return Ok(Progress::Wants(state));
                };
                self.wanted = None;
                if table.get(id).exact().is_none() {
                    let turns = graph.turns(id).len;
                    work.spend(TURN_WORK * turns);
                    let cycle = self.path.push(
                        Visit {
                            id,
                            graded: 0,
                            best: Margins::LEAST,
                        },
                        turns,
                    )?;
                    if let Some(id) = cycle {
                        return Ok(Progress::Cycle(graph.heap(id)));
                    }
                }
            }
            let Some(visit) = self.path.top() else {
                return Ok(Progress::Done);
            };
            self.wanted = go_on(visit, graph, table);
            if self.wanted.is_none() {
                self.path.pop();
            }
        }
        Ok(Progress::Paused)
    }
}

/// Goes on through a state's turns, and gives the first state that follows and has no margin yet.
#[inline]
fn go_on(visit: &mut Visit, graph: &Graph, table: &mut Table<Margins>) -> Option<u64> {
    let turns = graph.turns(visit.id);
    while (visit.graded as usize) < turns.len {
        let turn = turns.turn(visit.graded as usize);
        let Some(grade) = table.grade(Margins, graph, turn).exact() else {
            return Some(turn.state);
        };
        visit.best = visit.best.max(grade);
        visit.graded += 1;
    }
    table.narrow(visit.id, Bounds::exactly(visit.best));
    None
}
