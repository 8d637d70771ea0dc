//! Works back from the ends over what a region has read, and keeps what is certain (retrograde analysis).
//!
//! A heap with a lost option is won one move later. A heap whose last option turns out won is lost one move
//! later. Lengths come in rising order, so the first is the soonest win, and the second is the latest loss:
//!
//! ```text
//! a: b, d    b: c    c: no move    d: d, e    e: not read
//! ```
//!
//! Here c is lost in 0, and so b is won in 1. That leaves a one hope, d, which may be a draw. But d can reach
//! e, so both are in *doubt*, and more must be read. Had e been won in 1, a and d would be certain draws.
//!
//! Outcomes found this way are true, but a shorter win may lie among the unread heaps. So a length is certain
//! only if every heap within that many moves is read.

use super::{
    lengths::{DRAW, Length, Lengths},
    region::{Edge, NO_EDGE, Region, UNDECIDED},
};
use crate::{
    custom::graph::{Graph, Id},
    error::Error,
    work::Work,
};
use std::{cmp::Reverse, collections::BinaryHeap};

/// The length of an undecided node that can reach an unread one through other undecided ones.
const IN_DOUBT: Length = UNDECIDED - 1;

/// The work for a node that is met in order, and for an edge, which leads anywhere in memory.
const NODE_WORK: usize = 8;
pub const EDGE_WORK: usize = 48;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Clearing,
    WorkingBack,
    SpreadingDoubt,
    Keeping,
    /// The start's length is kept.
    Certain,
    /// More must be read.
    Uncertain,
}

pub struct Round {
    stage: Stage,
    /// The node, or the place in `pending`, that the stage has come to.
    next: usize,
    /// The rest of the chain that is being followed, and the length of the node that it leads into.
    edge: Edge,
    length: Length,
    /// The nodes whose chains are to be followed: in turn when working back, and latest first when doubting.
    pending: Vec<Id>,
    /// Ends whose lengths an earlier question found. Each joins in when its length comes up.
    known_ends: BinaryHeap<Reverse<(Length, Id)>>,
}

impl Round {
    pub fn new(region: &Region) -> Result<Self, Error> {
        let mut pending = Vec::new();
        pending.try_reserve_exact(region.read)?;
        Ok(Self {
            stage: Stage::Clearing,
            next: 0,
            edge: region.last_edge_to_nothing,
            length: 0,
            pending,
            known_ends: BinaryHeap::new(),
        })
    }

    /// Works until the round or the step is over.
    #[inline(never)]
    pub fn go_on(
        &mut self,
        region: &mut Region,
        graph: &Graph,
        known: &mut Lengths,
        work: &mut Work,
    ) -> Result<Stage, Error> {
        while !work.is_spent() {
            match self.stage {
                Stage::Clearing => self.clear(region, work)?,
                Stage::WorkingBack => self.work_back(region, known, work),
                Stage::SpreadingDoubt => self.spread_doubt(region, work),
                Stage::Keeping => self.keep(region, graph, known, work)?,
                Stage::Certain | Stage::Uncertain => break,
            }
        }
        Ok(self.stage)
    }

    fn begin(&mut self, stage: Stage, next: usize) {
        self.stage = stage;
        self.next = next;
    }

    fn clear(&mut self, region: &mut Region, work: &mut Work) -> Result<(), Error> {
        while self.next < region.read && !work.is_spent() {
            let edges = region.count_edges(self.next);
            let node = &mut region.nodes[self.next];
            node.hopes = edges;
            match node.length {
                _ if edges > 0 => node.length = UNDECIDED,
                0 => self.pending.push(self.next as Id),
                DRAW => {}
                length => {
                    self.known_ends.try_reserve(1)?;
                    self.known_ends.push(Reverse((length, self.next as Id)));
                }
            }
            self.next += 1;
            work.spend(NODE_WORK);
        }
        if self.next == region.read {
            self.begin(Stage::WorkingBack, 0);
        }
        Ok(())
    }

    fn work_back(&mut self, region: &mut Region, known: &Lengths, work: &mut Work) {
        while !work.is_spent() {
            work.spend(EDGE_WORK);
            if self.edge == NO_EDGE {
                let Some(node) = self.next_decided(region) else {
                    self.pending.clear();
                    let length = region.nodes[0].length;
                    let may_be_certain = length == UNDECIDED || is_certain(region, 0, length);
                    let stage = if may_be_certain {
                        Stage::SpreadingDoubt
                    } else {
                        Stage::Uncertain
                    };
                    return self.begin(stage, region.read);
                };
                self.edge = region.nodes[node].last_edge_in;
                self.length = region.nodes[node].length;
                continue;
            }
            let from = region.follow_back(&mut self.edge);
            let node = &mut region.nodes[from];
            node.hopes -= 1;
            if node.length == UNDECIDED && (node.hopes == 0 || !known.is_won(self.length)) {
                node.length = self.length + 1;
                self.pending.push(from as Id);
            }
        }
    }

    /// The shortest of the decided nodes whose chain has not been followed.
    fn next_decided(&mut self, region: &Region) -> Option<usize> {
        let found = self.pending.get(self.next).map(|&node| node as usize);
        let found_length = found.map_or(UNDECIDED, |node| region.nodes[node].length);
        if let Some(&Reverse((length, node))) = self.known_ends.peek()
            && length < found_length
        {
            self.known_ends.pop();
            return Some(node as usize);
        }
        self.next += 1;
        found
    }

    /// Going depth first, this soon comes to the start if that is in doubt.
    fn spread_doubt(&mut self, region: &mut Region, work: &mut Work) {
        while !work.is_spent() {
            work.spend(EDGE_WORK);
            if self.edge != NO_EDGE {
                let from = region.follow_back(&mut self.edge);
                if region.nodes[from].length == UNDECIDED {
                    region.nodes[from].length = IN_DOUBT;
                    self.pending.push(from as Id);
                }
            } else if region.read == 0 || region.nodes[0].length == IN_DOUBT {
                return self.begin(Stage::Uncertain, 0);
            } else if let Some(node) = self.pending.pop() {
                self.edge = region.nodes[node as usize].last_edge_in;
            } else if let Some(unread) = region.nodes.get(self.next) {
                self.edge = unread.last_edge_in;
                self.next += 1;
            } else {
                return self.begin(Stage::Keeping, 0);
            }
        }
    }

    /// A kept length leans on those of its options, and another question may read them between two steps. So
    /// they are all kept in one, which costs little beside reading them.
    fn keep(
        &mut self,
        region: &Region,
        graph: &Graph,
        known: &mut Lengths,
        work: &mut Work,
    ) -> Result<(), Error> {
        let mut distance = 0;
        for (index, node) in region.nodes[..region.read].iter().enumerate() {
            distance += usize::from(region.level_ends.get(distance) == Some(&(index as Id)));
            let length = match node.length {
                UNDECIDED => DRAW,
                IN_DOUBT => continue,
                length if is_certain(region, distance, length) => length,
                _ => continue,
            };
            known.keep(
                graph.find(region.heap(index)).ok_or(Error::Internal)?,
                length,
            );
        }
        work.spend(NODE_WORK * region.read);
        self.stage = Stage::Certain;
        Ok(())
    }
}

/// Whether a length is certain, for a node at some distance from the start.
fn is_certain(region: &Region, distance: usize, length: Length) -> bool {
    region.is_all_read() || (distance as u64 + u64::from(length)) < region.level_ends.len() as u64
}
