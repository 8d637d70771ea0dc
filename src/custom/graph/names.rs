//! Numbers strings of bytes from 0, in the order in which they come.

use super::{
    blocks::{Address, Blocks, read, write},
    numbers::{Id, Numbers},
};
use crate::{
    error::Error,
    limits::MAX_TABLE,
    memory::{Paged, held},
    random::scramble,
};

/// A kept name starts with its length, in so many bytes.
const HEADER: usize = 4;

#[derive(Default)]
pub struct Names {
    /// A name's key is its hash, or the next that no other name has.
    numbers: Numbers,
    addresses: Paged<Address>,
    blocks: Blocks,
}

held!(Names {
    numbers,
    addresses,
    blocks
});

impl Names {
    pub fn get(&self, id: Id) -> &[u8] {
        let bytes = self.blocks.get(self.addresses[id as usize]);
        &bytes[HEADER..][..read(bytes, 0, HEADER) as usize]
    }

    pub fn find(&self, name: &[u8]) -> Option<Id> {
        self.numbers.find(self.key(name))
    }

    /// The number of a name, which gets the next one if it is new.
    pub fn add(&mut self, name: &[u8]) -> Result<Id, Error> {
        let key = self.key(name);
        if let Some(id) = self.numbers.find(key) {
            return Ok(id);
        }
        if self.numbers.len() as u64 == MAX_TABLE {
            return Err(Error::TooLarge);
        }
        self.numbers.reserve(key)?;
        self.addresses.reserve()?;
        let (address, room) = self.blocks.add(HEADER + name.len())?;
        write(room, 0, name.len() as u64);
        room[HEADER..][..name.len()].copy_from_slice(name);
        self.addresses.push(address)?;
        self.numbers.push(key)
    }

    /// The key that a name has, or else one that is free for it.
    fn key(&self, name: &[u8]) -> u64 {
        let (words, rest) = name.as_chunks();
        let start = rest.iter().fold(name.len() as u64, |bits, &byte| {
            bits.rotate_left(8) ^ u64::from(byte)
        });
        let mix = |hash, &word| scramble(hash) ^ u64::from_le_bytes(word);
        let mut key = words.iter().fold(start, mix);
        while self
            .numbers
            .find(key)
            .is_some_and(|id| self.get(id) != name)
        {
            key = key.wrapping_add(1);
        }
        key
    }
}
