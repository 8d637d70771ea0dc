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
        self.look_up(name).1
    }

    /// The number of a name, which gets the next one if it is new.
    pub fn add(&mut self, name: &[u8]) -> Result<Id, Error> {
        let (key, found) = self.look_up(name);
        if let Some(id) = found {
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

    /// A name's key and its number, or else a key that is free for it.
    fn look_up(&self, name: &[u8]) -> (u64, Option<Id>) {
        let (words, rest) = name.as_chunks();
        let start = rest.iter().fold(name.len() as u64, |bits, &byte| {
            bits.rotate_left(8) ^ u64::from(byte)
        });
        let mix = |hash, &word| scramble(hash) ^ u64::from_le_bytes(word);
        let mut key = words.iter().fold(start, mix);
        loop {
            match self.numbers.find(key) {
                Some(id) if !are_equal(self.get(id), name) => key = key.wrapping_add(1),
                found => return (key, found),
            }
        }
    }
}

/// In WebAssembly `==` compares a byte at a time, which the benchmarks with strings show.
fn are_equal(first: &[u8], second: &[u8]) -> bool {
    match (first.last_chunk(), second.last_chunk()) {
        (Some(&end), Some(&other_end)) if first.len() == second.len() => {
            let are_same = |word, other| u64::from_ne_bytes(word) == u64::from_ne_bytes(other);
            let mut pairs = first.as_chunks().0.iter().zip(second.as_chunks().0);
            are_same(end, other_end) && pairs.all(|(&word, &other)| are_same(word, other))
        }
        _ => first == second,
    }
}
