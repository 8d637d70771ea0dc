//! The heaps that are listed, each with its list.

use super::{
    blocks::{Address, Blocks},
    lists::{self, List},
    numbers::{Id, Numbers},
};
use crate::{
    error::Error,
    limits::MAX_TABLE,
    memory::{Paged, held},
};

/// A listed heap has an [`Id`], which counts from 0 in the order of listing. Solvers keep what they know by
/// that. A list names its parts as the caller does, since most of them are never listed.
#[derive(Default)]
pub struct Graph {
    numbers: Numbers,
    addresses: Paged<Address>,
    blocks: Blocks,
}

held!(Graph {
    numbers,
    addresses,
    blocks
});

impl Graph {
    pub fn len(&self) -> usize {
        self.addresses.len()
    }

    #[inline(always)]
    pub fn find(&self, heap: u64) -> Option<Id> {
        self.numbers.find(heap)
    }

    /// As [`find`](Self::find), but quicker for the heap that was listed last, which a solver has just wanted.
    #[inline(always)]
    pub fn find_wanted(&self, heap: u64) -> Option<Id> {
        let last = self.len().checked_sub(1)? as Id;
        if self.heap(last) == heap {
            Some(last)
        } else {
            self.find(heap)
        }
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
        List::kept_in(self.blocks.get(self.addresses[id as usize]))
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
        self.addresses.reserve()?;
        self.addresses.push(lists::keep(&mut self.blocks, list)?)?;
        self.numbers.push(heap)?;
        Ok(())
    }
}
