//! A second graph, in which each heap stands for a whole position, and each option leaves one such.
//!
//! Neither the order of a position's heaps matters, nor those that have no move. So a position is kept as
//! its different heaps that have moves, in the order of their ids, each with a count. Its options are those of
//! each such heap in turn.

use crate::{
    custom::graph::{Graph, Id, Names, Parts},
    error::Error,
    limits::MAX_LIST,
    memory,
    work::Work,
};
use std::ops::Range;

/// The most different heaps with moves in a position. Any of them can be played out first, so a sum with
/// this many has far too many positions, unless nearly all are ties.
const MOST_DIFFERENT: usize = 64;

/// The work of making and finding the position that an option leaves.
const OPTION_WORK: usize = 128;

/// A heap, and how often it stands in a position.
type Copies = (Id, u32);

/// It has a fixed size, since no question may allocate.
pub struct Position {
    room: [Copies; MOST_DIFFERENT],
    len: usize,
}

impl Position {
    /// Every heap must be listed.
    pub fn of(graph: &Graph, heaps: impl Parts) -> Result<Self, Error> {
        let mut position = Self {
            room: [(0, 0); MOST_DIFFERENT],
            len: 0,
        };
        position.add(graph, heaps)?;
        Ok(position)
    }

    fn copies(&self) -> &[Copies] {
        &self.room[..self.len]
    }

    /// Becomes `before`, less one copy of the heap at `index`.
    fn set(&mut self, before: &[Copies], index: usize) {
        self.len = before.len();
        self.room[..self.len].copy_from_slice(before);
        self.room[index].1 -= 1;
        if self.room[index].1 == 0 {
            self.room.copy_within(index + 1..self.len, index);
            self.len -= 1;
        }
    }

    fn add(&mut self, graph: &Graph, heaps: impl Parts) -> Result<(), Error> {
        for heap in heaps.each() {
            let id = graph.find(heap).ok_or(Error::OutOfReach)?;
            if graph.list(id).len == 0 {
                continue;
            }
            match self.copies().binary_search_by_key(&id, |&(id, _)| id) {
                Ok(index) => {
                    self.room[index].1 = self.room[index].1.checked_add(1).ok_or(Error::TooLarge)?
                }
                Err(_) if self.len == MOST_DIFFERENT => return Err(Error::TooLarge),
                Err(index) => {
                    self.room.copy_within(index..self.len, index + 1);
                    self.room[index] = (id, 1);
                    self.len += 1;
                }
            }
        }
        Ok(())
    }
}

/// Adds to `wanted` the heaps that are not listed.
pub fn unlisted(graph: &Graph, heaps: impl Parts, wanted: &mut Vec<u64>) -> Result<(), Error> {
    let mut missing = heaps.each().filter(|&heap| graph.find(heap).is_none());
    missing.try_for_each(|heap| memory::push(wanted, heap))
}

#[derive(Default)]
pub struct Positions {
    pub graph: Graph,
    names: Names,
}

memory::held!(Positions { graph, names });

impl Positions {
    fn get(&self, number: u64) -> impl ExactSizeIterator<Item = Copies> {
        let copies = self.names.get(number as Id).as_chunks().0.iter();
        copies
            .map(|&bytes| u64::from_le_bytes(bytes))
            .map(|bits| ((bits >> 32) as Id, bits as u32))
    }

    fn with_name<T>(position: &Position, use_name: impl FnOnce(&[u8]) -> T) -> T {
        let words = position
            .room
            .map(|(id, count)| (u64::from(id) << 32 | u64::from(count)).to_le_bytes());
        use_name(words[..position.len].as_flattened())
    }

    pub fn find(&self, position: &Position) -> Option<u64> {
        Self::with_name(position, |name| self.names.find(name)).map(u64::from)
    }

    /// A position's number, which is the next one if it is new.
    pub fn number(&mut self, position: &Position) -> Result<u64, Error> {
        Self::with_name(position, |name| self.names.add(name)).map(u64::from)
    }

    /// Each different heap of a position, and which of the position's options are that heap's.
    pub fn options_by_heap(
        &self,
        graph: &Graph,
        number: u64,
    ) -> impl Iterator<Item = (u64, Range<usize>)> {
        self.get(number).scan(0, |end, (id, _)| {
            let start = *end;
            *end += graph.list(id).len;
            Some((graph.heap(id), start..*end))
        })
    }

    /// Defines a position's options. If those leave heaps that are not listed, it only adds them to `wanted`.
    pub fn list(
        &mut self,
        graph: &Graph,
        number: u64,
        wanted: &mut Vec<u64>,
        work: &mut Work,
    ) -> Result<(), Error> {
        let before = memory::collect(self.get(number))?;
        let count: usize = before.iter().map(|&(id, _)| graph.list(id).len).sum();
        if count > MAX_LIST / 2 {
            return Err(Error::TooLarge);
        }
        for &(id, _) in &before {
            unlisted(graph, graph.list(id).all_parts(), wanted)?;
        }
        if !wanted.is_empty() {
            return Ok(());
        }
        let mut list = Vec::new();
        list.try_reserve_exact(2 * count)?;
        let mut after = Position::of(graph, &[][..])?;
        for (index, &(id, _)) in before.iter().enumerate() {
            for parts in graph.list(id).options() {
                after.set(&before, index);
                after.add(graph, parts)?;
                list.extend([1, self.number(&after)?]);
                work.spend(OPTION_WORK + before.len() + parts.count());
            }
        }
        self.graph.define(number, &list)
    }
}
