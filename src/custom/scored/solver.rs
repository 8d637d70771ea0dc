//! Narrows a state's margin by tests, and then finds its best turn or the grades of them all.

use super::{
    margins::{FAR, Margin, Margins},
    pass::Pass,
};
use crate::{
    custom::{
        bounds::{Bounds, Claim, Scoring, Table, Test},
        goal::Goal,
        graph::Graph,
        steps::{Asked, Progress, Solver, finish},
    },
    error::Error,
    memory::held,
    work::Work,
};

/// On the boards of the benchmarks, one test rereads about a tenth of what it reads.
const PERCENT_REREAD: u64 = 30;
/// After the pass has had its turn, the tests may reread one turn for so many states that it was allowed to list.
const LISTED_FOR_A_REREAD: u64 = 16;
/// So many tests put their goal just past the last bound, which is most often enough. Then the steps double.
const NEAR_TESTS: u32 = 8;

pub struct MarginSearch {
    /// How many of the state's turns need no more work.
    turns_done: usize,
    /// The state whose margin is being narrowed, and how many tests that has had.
    narrowed: Option<u64>,
    tests: u32,
    test: Test<Margins>,
    pass: Pass,
    /// While the pass has its turn, how many states it may have had listed in all.
    pass_may_list: Option<u64>,
}

held!(MarginSearch { test, pass });

impl Solver for MarginSearch {
    type Findings = Table<Margins>;

    fn begin(_: Asked) -> Result<Self, Error> {
        Ok(Self {
            turns_done: 0,
            narrowed: None,
            tests: 0,
            test: Test::new(PERCENT_REREAD),
            pass: Pass::default(),
            pass_may_list: None,
        })
    }

    #[inline]
    fn step(
        &mut self,
        asked: Asked,
        graph: &Graph,
        table: &mut Table<Margins>,
        work: &mut Work,
    ) -> Result<Progress, Error> {
        finish!(table.catch_up(Margins, graph, work));
        loop {
            if let Some(most) = self.pass_may_list {
                finish!(self.pass.step(most, graph, table, work));
                self.test.allow(most / LISTED_FOR_A_REREAD);
                self.pass_may_list = None;
            }
            if self.test.is_idle() {
                match self.next_claim(asked, graph, table) {
                    None => return Ok(Progress::Done),
                    Some(claim) if self.test.is_wasteful() => self.begin_pass(claim.heap),
                    claim => self.test.turn_to(claim),
                }
                continue;
            }
            match self.test.step(Margins, graph, table, work)? {
                Progress::Done => {
                    self.tests += 1;
                    // A margin takes few tests, so only what one test rereads shows that there is little to prune.
                    self.test.read_afresh();
                }
                Progress::Paused if self.test.is_wasteful() => self.test.turn_to(None),
                unfinished => return Ok(unfinished),
            }
        }
    }
}

impl MarginSearch {
    /// The pass may list twice as much in each of its turns, and at first about as much as the tests have.
    fn begin_pass(&mut self, state: u64) {
        self.pass.turn_to(state);
        self.pass_may_list = Some((2 * self.pass.listed).max(1 + self.test.first_reading() / 2));
    }

    /// The next test that the goal needs, if it needs one.
    #[inline(never)]
    fn next_claim(
        &mut self,
        asked: Asked,
        graph: &Graph,
        table: &Table<Margins>,
    ) -> Option<Claim<Margin>> {
        let state = asked.heaps[0];
        let bounds = table.of_heap(Margins, graph, state);
        let Some(margin) = bounds.exact() else {
            return Some(self.narrow(state, bounds));
        };
        let turns = graph.turns(graph.find(state)?);
        while self.turns_done < turns.len {
            let turn = turns.turn(self.turns_done);
            let grade = table.grade(Margins, graph, turn);
            match asked.goal {
                Goal::Grades if grade.exact().is_none() => {
                    return Some(
                        self.narrow(turn.state, table.of_heap(Margins, graph, turn.state)),
                    );
                }
                Goal::Move if !grade.decide(margin) => {
                    let (heap, goal) = Margins::goal_after(turn, margin)?;
                    return Some(Claim { heap, goal });
                }
                Goal::Grades => {}
                Goal::Move if grade.high < margin => {}
                _ => break,
            }
            self.turns_done += 1;
        }
        None
    }

    /// The next test of a margin: at 0, then outwards until it has two bounds, and then halfway between those.
    fn narrow(&mut self, heap: u64, Bounds { low, high }: Bounds<Margin>) -> Claim<Margin> {
        if self.narrowed.replace(heap) != Some(heap) {
            self.tests = 0;
        }
        let stride = 1 << self.tests.saturating_sub(NEAR_TESTS).min(90);
        let goal = match (low > -FAR, high < FAR) {
            (false, false) => 0,
            (true, false) => low + stride,
            (false, true) => high + 1 - stride,
            (true, true) => low + (high - low + 1) / 2,
        };
        Claim { heap, goal }
    }
}
