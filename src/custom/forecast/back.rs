//! Reads outwards from some heaps, and has a round work back each time that the reading has doubled.

use super::{
    lengths::{Leaves, Lengths},
    region::Region,
    round::{EDGE_WORK, Round},
};
use crate::{
    custom::{
        bounds::{Moves, Table},
        graph::Graph,
        steps::{Progress, finish},
    },
    error::Error,
    limits::MAX_MOVES,
    memory::held,
    work::Work,
};

pub struct WorkingBack {
    region: Region,
    round: Option<Round>,
    /// The size at which the next round is due.
    due_at: u64,
    /// Whether a round has worked back over all that can be read.
    is_at_its_end: bool,
}

held!(WorkingBack { region, round });

impl WorkingBack {
    pub fn new(first_size: u64) -> Self {
        Self {
            region: Region::default(),
            round: None,
            due_at: first_size,
            is_at_its_end: false,
        }
    }

    /// Only before the first step.
    pub fn start_from(&mut self, heap: u64) -> Result<(), Error> {
        self.region.add_start(heap)
    }

    /// The heaps and options that it has read.
    pub fn size(&self) -> u64 {
        self.region.read as u64 + self.region.edges() as u64
    }

    /// It is done after each round, and may then be stepped on to the next.
    pub fn step(
        &mut self,
        lengths: Lengths,
        graph: &Graph,
        table: &mut Table<Lengths>,
        work: &mut Work,
    ) -> Result<Progress, Error> {
        if self.round.is_none() {
            // A round over the whole region leaves nothing open, so this one was cut short.
            if self.is_at_its_end {
                return Err(Error::Endless);
            }
            finish!(self.read(graph, table, work));
        }
        let round = self
            .round
            .get_or_insert_with(|| Round::new(lengths, &self.region));
        finish!(round.step(&mut self.region, graph, table, work));
        self.round = None;
        self.due_at = 2 * self.size();
        Ok(Progress::Done)
    }

    /// Reads until a round is due.
    fn read(
        &mut self,
        graph: &Graph,
        table: &Table<Lengths>,
        work: &mut Work,
    ) -> Result<Progress, Error> {
        while !work.is_spent() {
            let heap = self.region.heap(self.region.read);
            let Some(id) = graph.find_wanted(heap) else {
                return Ok(Progress::Wants(heap));
            };
            work.spend(EDGE_WORK);
            if let Some(score) = table.get(id).exact() {
                self.region.read_as_end(score)?;
            } else {
                let list = graph.list(id);
                if (0..list.len).any(|number| list.get(number) == Leaves::Several) {
                    return Ok(Progress::Splits);
                }
                self.region.read_options(list)?;
                work.spend(EDGE_WORK * list.len);
            }
            self.is_at_its_end = self.region.is_all_read() || self.region.levels() > MAX_MOVES + 1;
            if self.is_at_its_end || self.size() >= self.due_at {
                return Ok(Progress::Done);
            }
        }
        Ok(Progress::Paused)
    }
}
