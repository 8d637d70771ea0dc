//! The heaps near a start, in the order of their distance from it, with their options turned round.
//!
//! A *node* is a heap that has been met, and the start is node 0. The first nodes are *read*: their options
//! are *edges*, numbered in the same order. The edges into a node form a chain, from the latest to the first.

use super::lengths::Length;
use crate::{
    custom::graph::{Id, List, Numbers, Parts},
    error::Error,
    memory,
};

pub type Edge = u32;
/// Ends a chain.
pub const NO_EDGE: Edge = Edge::MAX;

/// The length of a node that no round has decided.
pub const UNDECIDED: Length = Length::MAX;

/// One edge in so many records the node that it leaves. The others look for theirs from there, which nearly
/// halves the size of an edge.
const EDGES_TO_A_SIGNPOST: usize = 16;

#[derive(Clone, Copy)]
pub struct Node {
    pub last_edge_in: Edge,
    /// Once it is read, where its own edges end.
    edges_end: Edge,
    /// For the round in hand: its options that have not turned out won for the other player.
    pub hopes: u32,
    /// A read node without edges has its true length here. The others have what the round has found.
    pub length: Length,
}

pub struct Region {
    numbers: Numbers,
    pub nodes: Vec<Node>,
    pub read: usize,
    /// For each edge, the one before it in its chain.
    earlier: Vec<Edge>,
    signposts: Vec<Id>,
    /// The chain of the options that leave nothing.
    pub last_edge_to_nothing: Edge,
    /// For each distance from 0 whose nodes are all read, how many nodes are no further away.
    pub level_ends: Vec<Id>,
    /// The same for the distance that is being read.
    level_end: usize,
}

memory::held!(Region {
    numbers,
    nodes,
    earlier,
    signposts
});

impl Region {
    pub fn new(start: u64) -> Result<Self, Error> {
        let mut region = Self {
            numbers: Numbers::default(),
            nodes: Vec::new(),
            read: 0,
            earlier: Vec::new(),
            signposts: Vec::new(),
            last_edge_to_nothing: NO_EDGE,
            level_ends: Vec::new(),
            level_end: 1,
        };
        region.meet(start)?;
        Ok(region)
    }

    pub fn edges(&self) -> usize {
        self.earlier.len()
    }

    pub fn heap(&self, node: usize) -> u64 {
        self.numbers.key(node as Id)
    }

    pub fn is_all_read(&self) -> bool {
        self.read == self.nodes.len()
    }

    pub fn is_between_levels(&self) -> bool {
        self.level_ends.last() == Some(&(self.read as Id))
    }

    #[inline(always)]
    fn meet(&mut self, heap: u64) -> Result<usize, Error> {
        let node = self.numbers.add(heap)? as usize;
        if node == self.nodes.len() {
            memory::reserve_sparingly(&mut self.nodes, 1)?;
            self.nodes.push(Node {
                last_edge_in: NO_EDGE,
                edges_end: NO_EDGE,
                hopes: 0,
                length: UNDECIDED,
            });
        }
        Ok(node)
    }

    /// Reads the next node, each of whose options leaves one heap or none.
    #[inline]
    pub fn read_options(&mut self, list: List) -> Result<(), Error> {
        memory::reserve_sparingly(&mut self.earlier, list.len)?;
        let failure = list.find_map(0, |_, parts| {
            let chain = match parts.each().next().map(|heap| self.meet(heap)) {
                Some(Ok(node)) => &mut self.nodes[node].last_edge_in,
                Some(Err(failure)) => return Some(failure),
                None => &mut self.last_edge_to_nothing,
            };
            let edge = self.earlier.len() as Edge;
            self.earlier.push(std::mem::replace(chain, edge));
            None
        });
        failure.map_or(Ok(()), Err)?;
        while self.signposts.len() * EDGES_TO_A_SIGNPOST < self.edges() {
            memory::push(&mut self.signposts, self.read as Id)?;
        }
        self.read_as(if list.len == 0 { 0 } else { UNDECIDED })
    }

    /// Counts the next node as read. Called alone, it makes the node an end with a known length.
    #[inline]
    pub fn read_as(&mut self, length: Length) -> Result<(), Error> {
        self.nodes[self.read].edges_end = self.edges() as Edge;
        self.nodes[self.read].length = length;
        self.read += 1;
        if self.read == self.level_end {
            memory::push(&mut self.level_ends, self.read as Id)?;
            self.level_end = self.nodes.len();
        }
        Ok(())
    }

    /// How many edges leave a read node.
    #[inline(always)]
    pub fn count_edges(&self, node: usize) -> u32 {
        let start = node
            .checked_sub(1)
            .map_or(0, |before| self.nodes[before].edges_end);
        self.nodes[node].edges_end - start
    }

    /// The node that an edge leaves. The edge moves on along its chain.
    #[inline(always)]
    pub fn follow_back(&self, edge: &mut Edge) -> usize {
        let mut node = self.signposts[*edge as usize / EDGES_TO_A_SIGNPOST] as usize;
        while self.nodes[node].edges_end <= *edge {
            node += 1;
        }
        *edge = self.earlier[*edge as usize];
        node
    }
}
