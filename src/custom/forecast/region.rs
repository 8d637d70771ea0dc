//! The heaps near some starts, in the order of their distance from those, with their options turned round.
//!
//! A *node* is a heap that has been met, and a *level* is the nodes at one distance. The first nodes are *read*: their
//! options are *edges*, numbered in the same order. The edges into a node form a chain, from the latest to the first.

use super::lengths::{Leaves, Score};
use crate::{
    custom::{
        bounds::Moves,
        graph::{Id, List, Numbers},
    },
    error::Error,
    memory::{self, Paged, held},
};

/// Edges are numbered from 1, so that 0 can end a chain.
pub type Edge = u32;
pub const NO_EDGE: Edge = 0;

/// One edge in so many records the node that it leaves. The others look for theirs from there, which nearly
/// halves the size of an edge.
const EDGES_TO_A_SIGNPOST: usize = 16;

#[derive(Clone, Copy, Default)]
pub struct Node {
    pub last_edge_in: Edge,
    /// Once it is read, how many edges leave it and the nodes before it.
    edges_end: u32,
    /// For the round in hand: its options that have not turned out won for the other player.
    pub hopes: u32,
    /// A read node without edges is an *end*, and has its true score here. The others have what the round has found.
    pub score: Score,
}

#[derive(Default)]
pub struct Region {
    numbers: Numbers,
    pub nodes: Paged<Node>,
    pub read: usize,
    /// For each edge, the one before it in its chain.
    earlier: Paged<Edge>,
    signposts: Paged<Id>,
    /// The chain of the options that leave nothing.
    pub last_edge_to_nothing: Edge,
    /// For each level that is all read, how many nodes are in it or nearer.
    level_ends: Vec<Id>,
    /// The same for the level that is being read.
    level_end: usize,
}

held!(Region {
    numbers,
    nodes,
    earlier,
    signposts,
    level_ends
});

impl Region {
    pub fn add_start(&mut self, heap: u64) -> Result<(), Error> {
        self.meet(heap)?;
        self.level_end = self.nodes.len();
        Ok(())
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

    /// How many levels are all read.
    pub fn levels(&self) -> usize {
        self.level_ends.len()
    }

    /// Any play from a read node that is shorter than this meets only read nodes. `None` if all play does.
    pub fn sight(&self, node: usize) -> Option<u32> {
        let distance = || self.level_ends.partition_point(|&end| end as usize <= node);
        (!self.is_all_read()).then(|| (self.levels() - distance()) as u32)
    }

    #[inline]
    fn meet(&mut self, heap: u64) -> Result<usize, Error> {
        let node = self.numbers.add(heap)? as usize;
        if node == self.nodes.len() {
            self.nodes.push(Node::default())?;
        }
        Ok(node)
    }

    /// Reads the next node, each of whose options leaves one heap or none.
    #[inline]
    pub fn read_options(&mut self, list: List) -> Result<(), Error> {
        if self.edges().max(self.nodes.len()) + list.len >= Edge::MAX as usize {
            return Err(Error::TooLarge);
        }
        for number in 0..list.len {
            let chain = match list.get(number) {
                Leaves::Heap(heap) => {
                    let node = self.meet(heap)?;
                    &mut self.nodes[node].last_edge_in
                }
                _ => &mut self.last_edge_to_nothing,
            };
            self.earlier.push(*chain)?;
            *chain = self.earlier.len() as Edge;
        }
        while self.signposts.len() * EDGES_TO_A_SIGNPOST < self.edges() {
            self.signposts.push(self.read as Id)?;
        }
        self.count_as_read()
    }

    /// Reads the next node, whose score is known.
    pub fn read_as_end(&mut self, score: Score) -> Result<(), Error> {
        self.nodes[self.read].score = score;
        self.count_as_read()
    }

    fn count_as_read(&mut self) -> Result<(), Error> {
        self.nodes[self.read].edges_end = self.edges() as u32;
        self.read += 1;
        if self.read == self.level_end {
            memory::push(&mut self.level_ends, self.read as Id)?;
            self.level_end = self.nodes.len();
        }
        Ok(())
    }

    /// How many edges leave a read node.
    pub fn count_edges(&self, node: usize) -> u32 {
        let start = node
            .checked_sub(1)
            .map_or(0, |before| self.nodes[before].edges_end);
        self.nodes[node].edges_end - start
    }

    /// The node that an edge leaves. The edge moves on along its chain.
    #[inline]
    pub fn follow_back(&self, edge: &mut Edge) -> usize {
        let index = *edge as usize - 1;
        let mut node = self.signposts[index / EDGES_TO_A_SIGNPOST] as usize;
        while self.nodes[node].edges_end < *edge {
            node += 1;
        }
        *edge = self.earlier[index];
        node
    }
}
