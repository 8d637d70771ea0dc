//! A small set of heaps that may hold a few more than it was given. It is far quicker to ask than the graph.

use crate::{error::Error, memory};

/// With a word for so many listed heaps, it stays in the cache and is seldom wrong.
const HEAPS_IN_A_WORD: usize = 16;

#[derive(Default)]
pub struct Filter(Vec<u64>);

memory::held!(Filter { 0 });

impl Filter {
    /// An empty one, for a graph of up to twice as many heaps.
    pub fn new(listed: usize) -> Result<Self, Error> {
        memory::zeroed(2 * listed / HEAPS_IN_A_WORD + 1).map(Self)
    }

    pub fn has_room_for(&self, listed: usize) -> bool {
        listed <= HEAPS_IN_A_WORD * self.0.len()
    }

    /// Heaps that are neighbours share a word, since they are often asked about together.
    #[inline]
    fn place(&self, heap: u64) -> (usize, u64) {
        let hash = (heap >> 6).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let word = (hash * self.0.len() as u64) >> 32;
        (word as usize, heap.wrapping_add(hash) % 64)
    }

    #[inline]
    pub fn may_have(&self, heap: u64) -> bool {
        let (word, bit) = self.place(heap);
        self.0.get(word).is_some_and(|word| word >> bit & 1 == 1)
    }

    #[inline]
    pub fn insert(&mut self, heap: u64) {
        let (word, bit) = self.place(heap);
        self.0[word] |= 1 << bit;
    }
}
