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
        // The state whose margin has just been found, which the top of the path need not look up again.
        let mut latest = None;
        while !work.is_spent() {
            work.spend(STATE_WORK);
            if let Some(state) = self.wanted {
                let Some(id) = graph.find_wanted(state) else {
                    return Ok(self.want(state, most_listed));
                };
                self.wanted = None;
                if table.get(id).exact().is_some() {
                    latest = Some(id);
                } else if let Some(id) = self.begin_visit(id, graph, work)? {
                    return Ok(Progress::Cycle(graph.heap(id)));
                }
            }
            let Some(visit) = self.path.top() else {
                return Ok(Progress::Done);
            };
            match go_on(visit, latest.take(), graph, table) {
                Need::Nothing => {
                    latest = Some(visit.id);
                    self.path.pop();
                }
                Need::Visit(id) => {
                    if let Some(id) = self.begin_visit(id, graph, work)? {
                        return Ok(Progress::Cycle(graph.heap(id)));
                    }
                }
                Need::List(state) => return Ok(self.want(state, most_listed)),
            }
        }
        Ok(Progress::Paused)
    }

    fn want(&mut self, state: u64, most_listed: u64) -> Progress {
        self.wanted = Some(state);
        if self.listed >= most_listed {
            return Progress::Done;
        }
        self.listed += 1;
        Progress::Wants(state)
    }

    /// Gives a state that leads back to itself, if it notices one.
    #[inline]
    fn begin_visit(&mut self, id: Id, graph: &Graph, work: &mut Work) -> Result<Option<Id>, Error> {
        let turns = graph.turns(id).len;
        work.spend(TURN_WORK * turns);
        let visit = Visit {
            id,
            graded: 0,
            best: Margins::LEAST,
        };
        self.path.push(visit, turns)
    }
}

/// What a visit needs of the first state that follows and has no margin yet.
enum Need {
    Nothing,
    Visit(Id),
    List(u64),
}

/// Goes on through a state's turns. If it needs nothing more, the table has the state's margin.
#[inline]
fn go_on(
    visit: &mut Visit,
    mut latest: Option<Id>,
    graph: &Graph,
    table: &mut Table<Margins>,
) -> Need {
    let turns = graph.turns(visit.id);
    while (visit.graded as usize) < turns.len {
        let turn = turns.turn(visit.graded as usize);
        let Some(id) = latest.take().or_else(|| graph.find(turn.state)) else {
            return Need::List(turn.state);
        };
        let Some(margin) = table.get(id).exact() else {
            return Need::Visit(id);
        };
        let grade = Margins.grade(turn, |_| Bounds::exactly(margin));
        visit.best = visit.best.max(grade.low);
        visit.graded += 1;
    }
    table.narrow(visit.id, Bounds::exactly(visit.best));
    Need::Nothing
}
