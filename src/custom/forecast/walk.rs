//! Reads outwards from one heap, and has a round work back each time that the reading has doubled.
//!
//! Many questions may read the same heaps again and settle none of them. So once the rereading passes all
//! that was ever read, a walk that has its answer reads on until that has doubled. The total stays linear.

use super::{
    lengths::Lengths,
    region::{NO_EDGE, Region},
    round::{EDGE_WORK, Round, Stage},
};
use crate::{
    custom::{
        goal::Next,
        graph::{Graph, Parts},
    },
    error::Error,
    limits::{MAX_MOVES, MAX_TABLE},
    work::Work,
};

pub enum Progress {
    Next(Next),
    /// The answer depends on an option that leaves several heaps.
    Split,
}

/// Why no more can be read. One last round may still find the answer.
#[derive(Clone, Copy)]
pub enum Obstacle {
    Split,
    Limit(Error),
}

pub struct Walk {
    region: Region,
    round: Option<Round>,
    /// The nodes and edges that had been read at the last round.
    size_at_round: usize,
    obstacle: Option<Obstacle>,
    /// Set once the answer is kept, if the walk is to read on: until [`Lengths::read`] is this.
    reads_on_to: Option<u64>,
    most_nodes: usize,
    most_edges: usize,
}

crate::memory::held!(Walk { region });

impl Walk {
    pub fn new(start: u64) -> Result<Self, Error> {
        Ok(Self {
            region: Region::new(start)?,
            round: None,
            size_at_round: 0,
            obstacle: None,
            reads_on_to: None,
            most_nodes: MAX_TABLE as usize,
            most_edges: NO_EDGE as usize,
        })
    }

    pub fn within(self, most_nodes: usize, most_edges: usize) -> Self {
        Self {
            most_nodes,
            most_edges,
            ..self
        }
    }

    pub fn stop_at(&mut self, obstacle: Obstacle) -> Result<(), Error> {
        self.obstacle = Some(obstacle);
        self.begin_round()
    }

    fn size(&self) -> usize {
        self.region.read.saturating_add(self.region.edges())
    }

    fn begin_round(&mut self) -> Result<(), Error> {
        self.size_at_round = self.size();
        self.round = Some(Round::new(&self.region)?);
        Ok(())
    }

    #[inline]
    pub fn go_on(
        &mut self,
        graph: &Graph,
        known: &mut Lengths,
        work: &mut Work,
    ) -> Result<Progress, Error> {
        while !work.is_spent() {
            let Some(round) = &mut self.round else {
                match self.read_next(graph, known, work)? {
                    Some(unlisted) => return Ok(Progress::Next(Next::Options(unlisted))),
                    None => continue,
                }
            };
            let stage = round.go_on(&mut self.region, graph, known, work)?;
            let can_read_on = self.obstacle.is_none() && !self.region.is_all_read();
            match (stage, self.obstacle) {
                (Stage::Certain | Stage::Uncertain, _) if self.reads_on_to.is_some() => {
                    known.reread = 0;
                    return Ok(Progress::Next(Next::Ready));
                }
                (Stage::Certain, _) if can_read_on && known.reread > known.read => {
                    self.reads_on_to = Some(2 * known.read)
                }
                (Stage::Certain, _) => return Ok(Progress::Next(Next::Ready)),
                (Stage::Uncertain, Some(Obstacle::Split)) => return Ok(Progress::Split),
                (Stage::Uncertain, Some(Obstacle::Limit(limit))) => return Err(limit),
                (Stage::Uncertain, None) => {}
                _ => break,
            }
            self.round = None;
        }
        Ok(Progress::Next(Next::Work))
    }

    /// Reads one node, and begins a round if one is due. It gives the node's heap if that must be listed first.
    #[inline]
    fn read_next(
        &mut self,
        graph: &Graph,
        known: &mut Lengths,
        work: &mut Work,
    ) -> Result<Option<u64>, Error> {
        let heap = self.region.heap(self.region.read);
        let Some(id) = graph.find(heap) else {
            return Ok(Some(heap));
        };
        work.spend(EDGE_WORK);
        if let Some(length) = known.get(id) {
            self.region.read_as(length)?;
        } else {
            let list = graph.list(id);
            let obstacle = if self.region.level_ends.len() > MAX_MOVES {
                Some(Obstacle::Limit(Error::Endless))
            } else if self.region.nodes.len() > self.most_nodes
                || list.len > self.most_edges - self.region.edges()
            {
                Some(Obstacle::Limit(Error::TooLarge))
            } else {
                list.find_map(0, |_, parts| (parts.count() > 1).then_some(Obstacle::Split))
            };
            if let Some(obstacle) = obstacle {
                return self.stop_at(obstacle).and(Ok(None));
            }
            known.note_reading(id, list.len)?;
            self.region.read_options(list)?;
            work.spend(EDGE_WORK * list.len);
        }
        let is_due = match self.reads_on_to {
            Some(enough) => known.read >= enough,
            None => self.region.is_between_levels() && self.size() / 2 >= self.size_at_round,
        };
        if is_due || self.region.is_all_read() {
            self.begin_round()?;
        }
        Ok(None)
    }
}
