//! Works back from the ends over what a region has read, and narrows the bounds (retrograde analysis).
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
//! Outcomes found this way are true, but a shorter game may lie among the unread heaps. So a length is exact only
//! within the node's [sight](Region::sight), and a node in doubt is only known to last that long.

use super::{
    lengths::{Lengths, Score, before, length_of, loss_in, win_in},
    region::{Edge, NO_EDGE, Region},
};
use crate::{
    custom::{
        bounds::{Bounds, Table},
        graph::{Graph, Id},
        steps::Progress,
    },
    error::Error,
    memory::{Held, Paged},
    work::Work,
};
use std::{cmp::Reverse, collections::BinaryHeap};

/// Two marks in the place of a node's score. A node in doubt can reach an unread one through undecided ones.
const UNDECIDED: Score = Score::MIN;
const IN_DOUBT: Score = Score::MAX;

/// The work for a node that is met in order, and for an edge or a bound, which lie anywhere in memory.
const NODE_WORK: usize = 16;
pub const EDGE_WORK: usize = 96;

/// These come in this order. Those with a number go through the nodes, and have come to that one.
#[derive(Clone, Copy)]
enum Phase {
    Clearing(usize),
    Deciding,
    /// It goes through the unread nodes.
    Doubting(usize),
    /// It narrows the bounds of the nodes that were not decided.
    Closing(usize),
    Over,
}

pub struct Round {
    phase: Phase,
    /// The rest of the chain that is being followed, and the score of the node that it leads into.
    edge: Edge,
    score: Score,
    /// The nodes whose chains are to be followed, and how many of those have been.
    pending: Paged<Id>,
    followed: usize,
    /// The ends that last some moves, by their lengths. Each joins in when its length comes up.
    later_ends: BinaryHeap<Reverse<(u32, Id)>>,
}

impl Held for Round {
    fn held(&self) -> u64 {
        self.pending.held() + (self.later_ends.capacity() * size_of::<(u32, Id)>()) as u64
    }
}

impl Round {
    pub fn new(lengths: Lengths, region: &Region) -> Self {
        Self {
            phase: Phase::Clearing(0),
            edge: region.last_edge_to_nothing,
            score: lengths.of_finished(),
            pending: Paged::default(),
            followed: 0,
            later_ends: BinaryHeap::new(),
        }
    }

    #[inline(never)]
    pub fn step(
        &mut self,
        region: &mut Region,
        graph: &Graph,
        table: &mut Table<Lengths>,
        work: &mut Work,
    ) -> Result<Progress, Error> {
        while !work.is_spent() {
            let mut narrow = |region: &Region, node| {
                let id = graph.find(region.heap(node)).ok_or(Error::Internal)?;
                table.narrow(id, bounds_of(region, node));
                Ok::<(), Error>(())
            };
            work.spend(if let Phase::Clearing(_) = self.phase {
                NODE_WORK
            } else {
                EDGE_WORK
            });
            self.phase = match self.phase {
                Phase::Clearing(node) if node == region.read => Phase::Deciding,
                Phase::Clearing(node) => {
                    self.clear(region, node)?;
                    Phase::Clearing(node + 1)
                }
                Phase::Deciding if self.edge == NO_EDGE => self.turn_to_next_decided(region),
                Phase::Deciding => {
                    // Each is kept after the option that decides it, so a winner can always follow the bounds.
                    if let Some(node) = self.decide(region)? {
                        narrow(region, node)?;
                    }
                    Phase::Deciding
                }
                Phase::Doubting(unread) => self.doubt(region, unread)?,
                Phase::Closing(node) if node == region.read => Phase::Over,
                Phase::Closing(node) => {
                    if let UNDECIDED | IN_DOUBT = region.nodes[node].score {
                        narrow(region, node)?;
                    }
                    Phase::Closing(node + 1)
                }
                Phase::Over => return Ok(Progress::Done),
            };
        }
        Ok(Progress::Paused)
    }

    /// Wipes out what the last round found of a node.
    fn clear(&mut self, region: &mut Region, index: usize) -> Result<(), Error> {
        let edges = region.count_edges(index);
        let node = &mut region.nodes[index];
        node.hopes = edges;
        match node.score {
            _ if edges > 0 => node.score = UNDECIDED,
            0 => {}
            score if length_of(score) == 0 => self.pending.push(index as Id)?,
            score => {
                self.later_ends.try_reserve(1)?;
                self.later_ends
                    .push(Reverse((length_of(score), index as Id)));
            }
        }
        Ok(())
    }

    /// Takes up the chain of the shortest decided node that is left, if there is one.
    fn turn_to_next_decided(&mut self, region: &Region) -> Phase {
        let with_length = |&node: &Id| (length_of(region.nodes[node as usize].score), node);
        let found = self.pending.get(self.followed).map(with_length);
        let end = self.later_ends.peek().map(|end| end.0);
        let Some((length, node)) = found.into_iter().chain(end).min() else {
            return Phase::Doubting(region.read);
        };
        if end == Some((length, node)) {
            self.later_ends.pop();
        } else {
            self.followed += 1;
        }
        self.edge = region.nodes[node as usize].last_edge_in;
        self.score = region.nodes[node as usize].score;
        Phase::Deciding
    }

    /// Follows one edge back, and gives the node that it leaves if that is now decided.
    fn decide(&mut self, region: &mut Region) -> Result<Option<usize>, Error> {
        let from = region.follow_back(&mut self.edge);
        let node = &mut region.nodes[from];
        node.hopes -= 1;
        let is_a_win = self.score < 0;
        if node.score != UNDECIDED || (node.hopes > 0 && !is_a_win) {
            return Ok(None);
        }
        node.score = before(self.score);
        self.pending.push(from as Id)?;
        Ok(Some(from))
    }

    /// Spreads the doubt along one edge, or takes up the chain of the next node that has it.
    fn doubt(&mut self, region: &mut Region, unread: usize) -> Result<Phase, Error> {
        if self.edge != NO_EDGE {
            let from = region.follow_back(&mut self.edge);
            if region.nodes[from].score == UNDECIDED {
                region.nodes[from].score = IN_DOUBT;
                self.pending.push(from as Id)?;
            }
        } else if let Some(&node) = self.pending.get(self.followed) {
            self.followed += 1;
            self.edge = region.nodes[node as usize].last_edge_in;
        } else if let Some(node) = region.nodes.get(unread) {
            self.edge = node.last_edge_in;
            return Ok(Phase::Doubting(unread + 1));
        } else {
            return Ok(Phase::Closing(0));
        }
        Ok(Phase::Doubting(unread))
    }
}

/// What the round has found of a node. One that is left undecided and in no doubt is a draw.
fn bounds_of(region: &Region, node: usize) -> Bounds<Score> {
    match (region.nodes[node].score, region.sight(node)) {
        (UNDECIDED, _) => Bounds::exactly(0),
        (score, None) => Bounds::exactly(score),
        (IN_DOUBT, Some(sight)) => Bounds {
            low: loss_in(sight),
            high: win_in(sight),
        },
        (score @ 1.., Some(sight)) => Bounds {
            low: score,
            high: score.max(win_in(sight)),
        },
        (score, Some(sight)) => Bounds {
            low: score.min(loss_in(sight)),
            high: score,
        },
    }
}
