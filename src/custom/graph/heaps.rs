//! The heaps that are listed, each with its list.

use super::{
    blocks::{Address, Blocks},
    lists::{self, List},
    numbers::{Id, Numbers},
    turns::{self, Turn, Turns},
};
use crate::{
    error::Error,
    limits::MAX_TABLE,
    memory::{Paged, held},
};

/// A listed heap has an [`Id`], which counts from 0 in the order of listing. Solvers keep what they know by
/// that. A list names its parts as the caller does, since most of them are never listed. One graph has either
/// lists of options or lists of turns.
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

    #[inline]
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

    #[inline]
    pub fn list(&self, id: Id) -> List<'_> {
        List::kept_in(self.blocks.get(self.addresses[id as usize]))
    }

    #[inline]
    pub fn list_of(&self, heap: u64) -> Option<List<'_>> {
        self.find(heap).map(|id| self.list(id))
    }

    #[inline]
    pub fn turns(&self, id: Id) -> Turns<'_> {
        Turns::kept_in(self.blocks.get(self.addresses[id as usize]))
    }

    #[inline]
    pub fn define(&mut self, heap: u64, list: &[u64]) -> Result<(), Error> {
        self.add(heap, |blocks| lists::keep(blocks, list))
    }

    #[inline]
    pub fn define_turns(
        &mut self,
        state: u64,
        turns: impl ExactSizeIterator<Item = Turn> + Clone,
    ) -> Result<(), Error> {
        self.add(state, |blocks| turns::keep(blocks, turns))
    }

    /// Has `keep` put a heap's list in the blocks. A failure changes nothing.
    #[inline]
    fn add(
        &mut self,
        heap: u64,
        keep: impl FnOnce(&mut Blocks) -> Result<Address, Error>,
    ) -> Result<(), Error> {
        if self.find(heap).is_some() {
            return Err(Error::DefinedTwice);
        }
        if self.len() as u64 == MAX_TABLE {
            return Err(Error::TooLarge);
        }
        self.numbers.reserve(heap)?;
        self.addresses.reserve()?;
        self.addresses.push(keep(&mut self.blocks)?)?;
        self.numbers.push(heap)?;
        Ok(())
    }
}
