//! The heaps that the caller has listed, each found by the caller's own number for it.

use super::{
    facts::Facts,
    index::{Among, Index, Indexes},
    lists::{Address, List, Lists},
};
use crate::{error::Error, limits::MAX_TABLE, memory};

/// The two fields of its list's [`Address`] stand apart, which saves a quarter of its size.
struct Record {
    heap: u64,
    facts: Facts,
    start: u32,
    block: u16,
    /// A bit for each walk that has it on its stack.
    walks: u8,
}

pub struct Heaps {
    records: Vec<Record>,
    indexes: Indexes,
    lists: Lists,
}

impl Heaps {
    pub fn new() -> Result<Self, Error> {
        Ok(Self {
            records: Vec::new(),
            indexes: Indexes::with_room(0)?,
            lists: Lists::default(),
        })
    }

    pub fn len(&self) -> usize {
        self.records.len()
    }

    #[inline(always)]
    pub fn find(&self, heap: u64) -> Option<Index> {
        self.find_among(heap, Among::All)
    }

    #[inline(always)]
    fn find_among(&self, heap: u64, among: Among) -> Option<Index> {
        let found = self
            .indexes
            .find(heap, among, |index| self.heap(index) == heap);
        found.map(|(_, index)| index)
    }

    /// The facts about a heap if they are [decisive](Facts::is_decisive). This is quicker than
    /// [`facts_of`](Self::facts_of), since most are not.
    #[inline(always)]
    pub fn decisive_facts_of(&self, heap: u64) -> Option<Facts> {
        self.find_among(heap, Among::Starred)
            .map(|index| self.facts(index))
    }

    /// Keeps a heap's list. A failure changes no heap.
    pub fn define(&mut self, heap: u64, list: &[u64]) -> Result<(), Error> {
        if self.find(heap).is_some() {
            return Err(Error::DefinedTwice);
        }
        if self.len() as u64 == MAX_TABLE {
            return Err(Error::TooLarge);
        }
        if self.len() == self.indexes.room() {
            self.indexes = Indexes::with_room(self.len() + 1)?;
            for (record, index) in self.records.iter().zip(0..) {
                self.indexes
                    .insert(record.heap, index, record.facts.is_decisive());
            }
        }
        memory::reserve_sparingly(&mut self.records, 1)?;
        let Address { block, start } = self.lists.add(list)?;
        let facts = match list {
            [] => Facts::NO_MOVE,
            _ => Facts::UNKNOWN,
        };
        self.indexes
            .insert(heap, self.len() as Index, facts.is_decisive());
        self.records.push(Record {
            heap,
            facts,
            start,
            block,
            walks: 0,
        });
        Ok(())
    }

    #[inline]
    pub fn heap(&self, index: Index) -> u64 {
        self.records[index as usize].heap
    }

    #[inline]
    pub fn list(&self, index: Index) -> List<'_> {
        let Record { block, start, .. } = self.records[index as usize];
        self.lists.get(Address { block, start })
    }

    #[inline]
    pub fn facts(&self, index: Index) -> Facts {
        self.records[index as usize].facts
    }

    /// Of a heap that is not listed, nothing is known.
    #[inline(always)]
    pub fn facts_of(&self, heap: u64) -> Facts {
        self.find(heap)
            .map_or(Facts::UNKNOWN, |index| self.facts(index))
    }

    #[inline]
    pub fn set_facts(&mut self, index: Index, facts: Facts) {
        let record = &mut self.records[index as usize];
        if facts.is_decisive() && !record.facts.is_decisive() {
            self.indexes.star(record.heap, index);
        }
        record.facts = facts;
    }

    pub fn walks_mut(&mut self, index: Index) -> &mut u8 {
        &mut self.records[index as usize].walks
    }
}
