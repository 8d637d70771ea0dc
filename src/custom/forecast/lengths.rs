//! The lengths that are certain, and a count of the reading that has settled nothing.

use crate::{
    custom::graph::{Graph, Id},
    error::Error,
    memory,
};

/// How many moves best play lasts, or one of the marks below. Whether it is odd says who wins.
pub type Length = u32;

pub const DRAW: Length = Length::MAX - 2;
/// A walk has read the heap's options, and its length is not certain.
const READ: Length = Length::MAX - 1;
const UNREAD: Length = Length::MAX;

#[derive(Default)]
pub struct Lengths {
    pub is_misere: bool,
    by_id: Vec<Length>,
    /// The heaps and options that walks have read for the first time, and those that they have read again.
    pub read: u64,
    pub reread: u64,
}

memory::held!(Lengths { by_id });

impl Lengths {
    /// Whether the player to move wins a game of this length.
    #[inline(always)]
    pub fn is_won(&self, length: Length) -> bool {
        (length % 2 == 1) != self.is_misere
    }

    pub fn of(&self, graph: &Graph, heap: u64) -> Option<Length> {
        self.get(graph.find(heap)?)
    }

    #[inline(always)]
    pub fn get(&self, id: Id) -> Option<Length> {
        self.by_id
            .get(id as usize)
            .copied()
            .filter(|&length| length <= DRAW)
    }

    /// Counts the reading of a heap whose length is not certain.
    #[inline]
    pub fn note_reading(&mut self, id: Id, options: usize) -> Result<(), Error> {
        let id = id as usize;
        if id >= self.by_id.len() {
            let more = id + 1 - self.by_id.len();
            memory::reserve_sparingly(&mut self.by_id, more)?;
            self.by_id.resize(id + 1, UNREAD);
        }
        let count = if self.by_id[id] == READ {
            &mut self.reread
        } else {
            &mut self.read
        };
        *count += 1 + options as u64;
        self.by_id[id] = READ;
        Ok(())
    }

    /// The heap's reading must have been noted.
    pub fn keep(&mut self, id: Id, length: Length) {
        self.by_id[id as usize] = length;
    }
}
