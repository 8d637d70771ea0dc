//! One question's tests, depth first.
//!
//! Tests gain nothing where there is little to prune, or where play is long or goes round in circles. All three show
//! in the same way: the tests read the same heaps again and again, and few new ones. So they count both, and stop
//! when they have become *wasteful*. The solver then has another way.

use super::{
    scoring::{Bounds, Moves, Scoring},
    table::Table,
};
use crate::{
    custom::{
        graph::{Graph, Id},
        steps::{Frame, Path, Progress},
    },
    error::Error,
    memory::held,
    work::Work,
};

/// The work of going on with a heap, and of reading one of its moves, which may lead anywhere in memory.
const HEAP_WORK: usize = 128;
const MOVE_WORK: usize = 64;

/// So much rereading is too quick to matter.
const FREE_REREADING: u64 = 64;

/// That a heap's score is at least a goal.
#[derive(Clone, Copy)]
pub struct Claim<S> {
    pub heap: u64,
    pub goal: S,
}

/// A test of one heap, which waits for that of what a move leaves.
#[derive(Clone, Copy)]
struct Trial<S> {
    id: Id,
    goal: S,
    /// The move that is tried first. The others follow in the caller's order.
    favourite: u32,
    /// How many have said no, and bounds on the best of their grades.
    refusals: u32,
    best: Bounds<S>,
}

impl<S: Copy> Frame for Trial<S> {
    fn id(&self) -> Id {
        self.id
    }
}

impl<S> Trial<S> {
    fn next_move(&self) -> u32 {
        match self.refusals {
            0 => self.favourite,
            refusals if refusals <= self.favourite => refusals - 1,
            refusals => refusals,
        }
    }
}

pub struct Test<R: Scoring> {
    path: Path<Trial<R::Score>>,
    /// What must be decided before the top of the path can go on.
    claim: Option<Claim<R::Score>>,
    /// The heap of the claim that was just decided, which the top of the path need not look up again.
    latest: Option<Id>,
    /// Its number as a reader of the table, or 0 until it needs one.
    reader: u32,
    /// The heaps and moves that it has read for the first time, and those that it has read again.
    read: u64,
    reread: u64,
    /// How much it may reread for each hundred that it reads, and besides.
    percent_reread: u64,
    allowance: u64,
}

held!(Test<R: Scoring> { path });

impl<R: Scoring> Test<R> {
    pub fn new(percent_reread: u64) -> Self {
        Self {
            path: Path::default(),
            claim: None,
            latest: None,
            reader: 0,
            read: 0,
            reread: 0,
            percent_reread,
            allowance: FREE_REREADING,
        }
    }

    /// Drops the test in hand for another, or for none.
    pub fn turn_to(&mut self, claim: Option<Claim<R::Score>>) {
        self.path.clear();
        self.latest = None;
        self.claim = claim;
    }

    pub fn is_idle(&self) -> bool {
        self.claim.is_none() && self.path.is_empty()
    }

    pub fn is_wasteful(&self) -> bool {
        self.reread > self.percent_reread * self.read / 100 + self.allowance
    }

    /// What it has read so far no longer makes a later reading a rereading.
    pub fn read_afresh(&mut self) {
        self.reader = 0;
    }

    /// Lets it reread so much more.
    pub fn allow(&mut self, rereading: u64) {
        self.allowance += rereading;
    }

    pub fn first_reading(&self) -> u64 {
        self.read
    }

    pub fn all_reading(&self) -> u64 {
        self.read + self.reread
    }

    /// It is done when the table decides its claim. It also pauses when it becomes wasteful.
    #[inline]
    pub fn step(
        &mut self,
        scoring: R,
        graph: &Graph,
        table: &mut Table<R>,
        work: &mut Work,
    ) -> Result<Progress, Error> {
        while !work.is_spent() && !self.is_wasteful() {
            work.spend(HEAP_WORK);
            if let Some(Claim { heap, goal }) = self.claim {
                let Some(id) = graph.find_wanted(heap) else {
                    self.read += 1;
                    return Ok(Progress::Wants(heap));
                };
                self.claim = None;
                self.latest = Some(id);
                if !table.get(id).decide(goal) {
                    let cycle = self.begin_trial(scoring, graph, table, id, goal, work)?;
                    if let Some(id) = cycle.filter(|_| !R::HAS_HORIZON) {
                        return Ok(Progress::Cycle(graph.heap(id)));
                    }
                }
            }
            let Some(trial) = self.path.top() else {
                return Ok(Progress::Done);
            };
            match go_on(trial, self.latest.take(), scoring, graph, table) {
                None => {
                    self.latest = Some(trial.id);
                    self.path.pop()
                }
                Some(turn) => match R::goal_after(turn, trial.goal) {
                    Some((heap, goal)) => self.claim = Some(Claim { heap, goal }),
                    None => return Ok(Progress::Splits),
                },
            }
        }
        Ok(Progress::Paused)
    }

    /// First glances at every move, since what is known of them may decide the goal with no search. Gives a heap that
    /// leads back to itself, if it notices one.
    #[inline]
    fn begin_trial(
        &mut self,
        scoring: R,
        graph: &Graph,
        table: &mut Table<R>,
        id: Id,
        goal: R::Score,
        work: &mut Work,
    ) -> Result<Option<Id>, Error> {
        let moves = R::moves(graph, id);
        self.note_reading(table, id, moves.count());
        work.spend(MOVE_WORK * moves.count());
        let none = Bounds::exactly(R::LEAST);
        let mut best = none;
        for number in 0..moves.count() {
            best = best.or_better(table.grade(scoring, graph, moves.get(number)));
        }
        if table.narrow(id, best).decide(goal) {
            return Ok(None);
        }
        let trial = Trial {
            id,
            goal,
            favourite: table.favourite(id),
            refusals: 0,
            best: none,
        };
        self.latest = None;
        self.path.push(trial, moves.count())
    }

    #[inline]
    fn note_reading(&mut self, table: &mut Table<R>, id: Id, moves: usize) {
        if self.reader == 0 {
            self.reader = table.new_reader();
        }
        match table.note_reading(id, self.reader) {
            true => self.reread += 1 + moves as u64,
            false => self.read += 1 + moves as u64,
        }
    }
}

/// Goes on through a heap's moves, and gives the first whose grade needs a test. With none, the table has the answer.
#[inline]
fn go_on<R: Scoring>(
    trial: &mut Trial<R::Score>,
    mut latest: Option<Id>,
    scoring: R,
    graph: &Graph,
    table: &mut Table<R>,
) -> Option<R::Move> {
    let moves = R::moves(graph, trial.id);
    while (trial.refusals as usize) < moves.count() {
        let number = trial.next_move();
        let turn = moves.get(number as usize);
        let grade = match latest.take() {
            Some(id) => scoring.grade(turn, |_| table.get(id)),
            None => table.grade(scoring, graph, turn),
        };
        if grade.low >= trial.goal {
            table.narrow(
                trial.id,
                Bounds {
                    low: grade.low,
                    ..scoring.of_unlisted()
                },
            );
            table.favour(trial.id, number);
            return None;
        }
        if grade.high >= trial.goal {
            return Some(turn);
        }
        trial.best = trial.best.or_better(grade);
        trial.refusals += 1;
    }
    table.narrow(trial.id, trial.best);
    None
}
