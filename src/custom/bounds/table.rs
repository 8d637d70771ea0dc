//! The bounds on each listed heap's score. Every question shares them, and they only ever get tighter.

use super::scoring::{Bounds, Scoring};
use crate::{
    custom::{
        graph::{Graph, Id},
        steps::Progress,
    },
    error::Error,
    memory::{Paged, held},
    work::Work,
};

/// The work of giving a newly listed heap its place.
const ENTRY_WORK: usize = 32;

#[derive(Clone, Copy, Default)]
struct Entry<K> {
    low: K,
    high: K,
    /// The move that last said yes, which is likely to again.
    favourite: u32,
    /// The latest reader that has read its moves.
    reader: u32,
}

pub struct Table<R: Scoring> {
    entries: Paged<Entry<R::Kept>>,
    readers: u32,
}

held!(Table<R: Scoring> { entries });

impl<R: Scoring> Default for Table<R> {
    fn default() -> Self {
        Self {
            entries: Paged::default(),
            readers: 0,
        }
    }
}

impl<R: Scoring> Table<R> {
    /// Gives each newly listed heap its place. Only the calls that take a `Scoring` work before this is done.
    #[inline]
    pub fn catch_up(
        &mut self,
        scoring: R,
        graph: &Graph,
        work: &mut Work,
    ) -> Result<Progress, Error> {
        while self.entries.len() < graph.len() {
            if work.is_spent() {
                return Ok(Progress::Paused);
            }
            work.spend(ENTRY_WORK);
            let Bounds { low, high } = scoring.of_listed(graph, self.entries.len() as Id);
            self.entries.push(Entry {
                low: low.into(),
                high: high.into(),
                favourite: 0,
                reader: 0,
            })?;
        }
        Ok(Progress::Done)
    }

    #[inline(always)]
    pub fn of_heap(&self, scoring: R, graph: &Graph, heap: u64) -> Bounds<R::Score> {
        let Some(id) = graph.find(heap) else {
            return scoring.of_unlisted();
        };
        match (id as usize) < self.entries.len() {
            true => self.get(id),
            false => scoring.of_listed(graph, id),
        }
    }

    #[inline]
    pub fn grade(&self, scoring: R, graph: &Graph, turn: R::Move) -> Bounds<R::Score> {
        scoring.grade(
            turn,
            #[inline(always)]
            |heap| self.of_heap(scoring, graph, heap),
        )
    }

    #[inline]
    pub fn get(&self, id: Id) -> Bounds<R::Score> {
        let entry = &self.entries[id as usize];
        Bounds {
            low: entry.low.into(),
            high: entry.high.into(),
        }
    }

    /// Adds to what is known of a heap, and gives the result.
    #[inline]
    pub fn narrow(&mut self, id: Id, bounds: Bounds<R::Score>) -> Bounds<R::Score> {
        let narrowed = bounds.and(self.get(id));
        let entry = &mut self.entries[id as usize];
        entry.low = narrowed.low.into();
        entry.high = narrowed.high.into();
        narrowed
    }

    pub fn favourite(&self, id: Id) -> u32 {
        self.entries[id as usize].favourite
    }

    pub fn favour(&mut self, id: Id, number: u32) {
        self.entries[id as usize].favourite = number;
    }

    /// A number for one question's reading, which is greater than any before.
    pub fn new_reader(&mut self) -> u32 {
        self.readers = self.readers.saturating_add(1);
        self.readers
    }

    /// Notes that a reader reads a heap's moves. Says whether it, or a later one, has done so before.
    pub fn note_reading(&mut self, id: Id, reader: u32) -> bool {
        let entry = &mut self.entries[id as usize];
        let is_again = entry.reader >= reader;
        entry.reader = reader.max(entry.reader);
        is_again
    }
}
