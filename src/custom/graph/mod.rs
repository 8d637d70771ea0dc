//! The game's graph: the heaps that the caller has listed, and the options of each. It knows no winner.

mod lists;
mod numbers;

pub use lists::{List, Packed, Parts};
pub use numbers::{Id, Numbers};

use crate::{error::Error, limits::MAX_TABLE, memory};
use lists::{Address, Lists};

/// A listed heap has an [`Id`], which counts from 0 in the order of listing. Solvers keep what they know by
/// that. A list names its parts as the caller does, since most of them are never listed.
#[derive(Default)]
pub struct Graph {
    numbers: Numbers,
    addresses: Vec<Address>,
    lists: Lists,
}

impl Graph {
    pub fn len(&self) -> usize {
        self.addresses.len()
    }

    #[inline(always)]
    pub fn find(&self, heap: u64) -> Option<Id> {
        self.numbers.find(heap)
    }

    /// If not, [`find`](Self::find) only reads an array.
    pub fn is_hashed(&self) -> bool {
        self.numbers.is_hashed()
    }

    pub fn heap(&self, id: Id) -> u64 {
        self.numbers.key(id)
    }

    #[inline(always)]
    pub fn list(&self, id: Id) -> List<'_> {
        self.lists.get(self.addresses[id as usize])
    }

    #[inline]
    pub fn list_of(&self, heap: u64) -> Option<List<'_>> {
        self.find(heap).map(|id| self.list(id))
    }

    /// Keeps a heap's list. A failure changes nothing.
    #[inline]
    pub fn define(&mut self, heap: u64, list: &[u64]) -> Result<(), Error> {
        if self.find(heap).is_some() {
            return Err(Error::DefinedTwice);
        }
        if self.len() as u64 == MAX_TABLE {
            return Err(Error::TooLarge);
        }
        self.numbers.reserve(heap)?;
        memory::reserve_sparingly(&mut self.addresses, 1)?;
        self.addresses.push(self.lists.add(list)?);
        self.numbers.push(heap);
        Ok(())
    }

    /// Forgets the heaps that were listed after the first `len`, and frees their memory.
    pub fn truncate(&mut self, len: usize) {
        if let Some(&first_dropped) = self.addresses.get(len) {
            self.lists.truncate(first_dropped);
            memory::truncate(&mut self.addresses, len);
            self.numbers.truncate(len);
        }
    }
}
