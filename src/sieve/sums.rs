//! The sums of two sets of numbers, a block at a time. One set is a [`Row`] of bits, and the other is a list
//! of [`Shifts`], so the sums are the OR of the row, shifted by each.

use super::{BLOCK, Block};
use crate::{
    error::Error,
    kernels::{Backs, Cpu},
    memory::{self, TryClone, try_clone},
};

const BLOCK_BYTES: usize = BLOCK / 8;

/// A bit for each number, in whole blocks.
#[derive(Default)]
pub struct Row {
    /// Unless there are none, a block of zeros stands at each end, so that a window may hang over.
    bytes: Vec<u8>,
}

try_clone!(Row: bytes);

impl Row {
    /// Number n is bit n % 8 of byte n / 8.
    pub fn bytes(&self) -> &[u8] {
        let end = self.bytes.len().saturating_sub(BLOCK_BYTES);
        &self.bytes[BLOCK_BYTES.min(end)..end]
    }

    /// How many numbers it has a bit for.
    pub fn len(&self) -> usize {
        8 * self.bytes().len()
    }

    pub fn push(&mut self, block: &Block) -> Result<(), Error> {
        let start = BLOCK_BYTES + self.bytes().len();
        let more = start + 2 * BLOCK_BYTES - self.bytes.len();
        memory::reserve_sparingly(&mut self.bytes, more)?;
        self.bytes.resize(start + 2 * BLOCK_BYTES, 0);
        for (eight, word) in self.bytes[start..].as_chunks_mut().0.iter_mut().zip(block) {
            *eight = word.to_le_bytes();
        }
        Ok(())
    }

    /// Saves growing step by step.
    pub fn reserve(&mut self, len: usize) -> Result<(), Error> {
        Ok(self.bytes.try_reserve_exact(len / 8 + 3 * BLOCK_BYTES)?)
    }

    /// Adds to `block`, which starts at `first`, each sum of one of these numbers and one of `shifts`. Those
    /// are from [`Shifts::meeting`].
    pub fn add_sums(&self, cpu: Cpu, shifts: &Backs, first: usize, block: &mut Block) {
        if !self.bytes.is_empty() {
            cpu.or_windows(&self.bytes, BLOCK_BYTES + first / 8, shifts, block);
        }
    }
}

/// Ascending numbers, in the lists of [`Backs`].
#[derive(Default)]
pub struct Shifts([Vec<u32>; 8]);

impl Shifts {
    pub fn len(&self) -> usize {
        self.0.iter().map(Vec::len).sum()
    }

    pub fn push(&mut self, number: usize) -> Result<(), Error> {
        let backs = &mut self.0[number % 8];
        memory::reserve_sparingly(backs, 1)?;
        backs.push((number / 8) as u32);
        Ok(())
    }

    /// Those that can shift a part of a row of `len` numbers into the block that starts at `first`.
    #[inline]
    pub fn meeting(&self, len: usize, first: usize) -> Backs<'_> {
        self.0.each_ref().map(|backs| {
            let below = |bound: usize| match backs.last() {
                _ if bound == 0 => 0,
                Some(&last) if last as usize >= bound / 8 => {
                    backs.partition_point(|&back| (back as usize) < bound / 8)
                }
                _ => backs.len(),
            };
            &backs[below(first.saturating_sub(len))..below(first + BLOCK)]
        })
    }

    /// Drops those that are in earlier bytes than `bound`.
    pub fn drop_below(&mut self, bound: usize) {
        for backs in &mut self.0 {
            backs.retain(|&back| back as usize >= bound / 8);
        }
    }
}

impl TryClone for Shifts {
    fn try_clone(&self) -> Result<Self, Error> {
        let mut copy = Self::default();
        for (to, from) in copy.0.iter_mut().zip(&self.0) {
            *to = from.try_clone()?;
        }
        Ok(copy)
    }
}
