//! Keeps runs of bytes in blocks that never move, so none is ever copied.

use crate::{
    error::Error,
    memory::{self, Held},
};

/// A number is read and written as a whole word, so a block ends with this many spare bytes.
pub const WORD: usize = 8;

/// A new block has room for its first run, and for a share of all the earlier ones.
const SHARE: usize = 16;
const LEAST_ROOM: usize = 256;
const MOST_ROOM: usize = 1 << 22;

#[derive(Default)]
pub struct Blocks {
    blocks: Vec<Vec<u8>>,
    capacity: usize,
}

#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(2))] // There is one for each heap.
pub struct Address {
    block: u16,
    start: u32,
}

impl Blocks {
    /// Adds a run of so many bytes. The slice starts with it, and has the spare bytes after it.
    #[inline(always)]
    pub fn add(&mut self, bytes: usize) -> Result<(Address, &mut [u8]), Error> {
        let free = self
            .blocks
            .last()
            .map_or(0, |block| block.capacity() - block.len());
        if free < bytes {
            self.add_block(bytes)?;
        }
        let last = self.blocks.len() - 1;
        let block = &mut self.blocks[last];
        let start = block.len() - WORD;
        block.resize(block.len() + bytes, 0);
        let address = Address {
            block: last as u16,
            start: start as u32,
        };
        Ok((address, &mut block[start..]))
    }

    #[cold]
    fn add_block(&mut self, bytes: usize) -> Result<(), Error> {
        u16::try_from(self.blocks.len()).or(Err(Error::TooLarge))?;
        let room = bytes + (self.capacity / SHARE).clamp(LEAST_ROOM, MOST_ROOM);
        let mut block = Vec::new();
        block.try_reserve_exact(room)?;
        block.resize(WORD, 0);
        memory::push(&mut self.blocks, block)?;
        self.capacity += room;
        Ok(())
    }

    /// The run at an address, and the rest of its block.
    #[inline]
    pub fn get(&self, Address { block, start }: Address) -> &[u8] {
        &self.blocks[usize::from(block)][start as usize..]
    }
}

impl Held for Blocks {
    fn held(&self) -> u64 {
        self.capacity as u64
    }

    fn shed(&mut self) -> u64 {
        self.blocks.pop().map_or(0, |block| block.held())
    }
}

/// The bytes that a number needs.
pub fn width_for(number: u64) -> usize {
    (number | 1).ilog2() as usize / 8 + 1
}

/// Writes a whole word, so whatever comes next must be written later.
#[inline]
pub fn write(room: &mut [u8], at: usize, number: u64) {
    room[at..at + WORD].copy_from_slice(&number.to_le_bytes());
}

/// The number of `width` bytes that starts at a place.
#[inline]
pub fn read(bytes: &[u8], at: usize, width: usize) -> u64 {
    let mut word = [0; WORD];
    word.copy_from_slice(&bytes[at..][..WORD]);
    u64::from_le_bytes(word) & u64::MAX >> (8 * (WORD - width))
}
