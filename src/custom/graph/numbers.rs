//! Numbers 64-bit keys from 0, in the order in which they come, and finds a key's number again.
//!
//! Keys that lie close together, as the heaps of a game on whole numbers do, are looked up in a plain array.
//! Others, such as the masks of boards, are hashed. While the keys are few, that choice is made anew whenever room
//! runs out. Later that would take too long for one step, so a key that the array cannot take is hashed beside it.

use super::{array::Array, hashed::Hashed};
use crate::{
    error::Error,
    memory::{Held, Paged, held},
};

pub type Id = u32;

/// So many keys are moved from one table to another in about a millisecond.
const FEW: usize = 1 << 16;

#[derive(Default)]
#[doc(hidden)]
pub struct Numbers {
    keys: Paged<u64>,
    array: Array,
    hashed: Hashed,
}

held!(Numbers {
    keys,
    array,
    hashed
});

#[doc(hidden)]
impl Numbers {
    #[expect(clippy::len_without_is_empty, reason = "this is the next number")]
    pub fn len(&self) -> usize {
        self.keys.len()
    }

    #[inline]
    pub fn key(&self, id: Id) -> u64 {
        self.keys[id as usize]
    }

    pub fn is_hashed(&self) -> bool {
        !self.hashed.is_empty()
    }

    #[inline]
    pub fn find(&self, key: u64) -> Option<Id> {
        match self.array.find(key) {
            None => self.hashed.find(key, &self.keys),
            found => found,
        }
    }

    /// The number of a key, which gets the next one if it is new.
    #[inline]
    pub fn add(&mut self, key: u64) -> Result<Id, Error> {
        if let Some(id) = self.find(key) {
            return Ok(id);
        }
        self.reserve(key)?;
        self.push(key)
    }

    /// Makes sure that a [`push`](Self::push) of this new key cannot fail.
    #[inline]
    pub fn reserve(&mut self, key: u64) -> Result<(), Error> {
        if !self.array.covers(key) && !self.hashed.has_room_for(key) {
            self.make_room(key)?;
        }
        self.keys.reserve()
    }

    /// Room for the key must be reserved.
    #[inline]
    pub fn push(&mut self, key: u64) -> Result<Id, Error> {
        let id = self.len() as Id;
        self.keys.push(key)?;
        self.insert(key, id);
        Ok(id)
    }

    #[inline]
    fn insert(&mut self, key: u64, id: Id) {
        if self.array.covers(key) {
            self.array.insert(key, id);
        } else {
            self.hashed.insert(key, id);
        }
    }

    #[cold]
    fn make_room(&mut self, key: u64) -> Result<(), Error> {
        if self.array.held() > 0 && self.array.widen(key, self.len())? {
            return Ok(());
        }
        if self.len() < FEW {
            return self.choose_anew(key);
        }
        self.hashed.grow(key, &self.keys)
    }

    /// Moves all the keys to the table that suits them and one more. A failure changes nothing.
    fn choose_anew(&mut self, key: u64) -> Result<(), Error> {
        let least = self.keys.iter().copied().fold(key, u64::min);
        let greatest = self.keys.iter().copied().fold(key, u64::max);
        if let Some(array) = Array::spanning(least, greatest, self.len())? {
            self.array = array;
            self.hashed = Hashed::default();
        } else {
            self.hashed = Hashed::with_room(2 * self.len())?;
            self.array = Array::default();
        }
        for id in 0..self.len() as Id {
            self.insert(self.key(id), id);
        }
        Ok(())
    }
}
