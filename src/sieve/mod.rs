//! The lost heaps of a set game, with one bit for each heap and a block of heaps at a time.
//!
//! A heap is won if it is the sum of a lost heap and a take. `sums` finds those whose lost heap lies in an
//! earlier block. The rest are settled a word at a time, with `near` for the takes within a word. `table` keeps
//! the result. The heaps of each nim-value are the lost ones among those with no lower value, so
//! `values/set/planes.rs` runs the same sieve on a [`Plane`] for each value.

mod near;
mod sums;
mod table;

pub use table::LostTable;

use crate::{
    bits::Bits,
    error::Error,
    kernels::{Backs, Cpu, WINDOW_WORDS},
    limits::MAX_TABLE,
    memory,
    work::Work,
};
use near::Near;
use sums::{Row, Shifts};

/// The heaps of a block, and a bit for each.
pub const BLOCK: usize = 64 * WINDOW_WORDS;
pub type Block = [u64; WINDOW_WORDS];

/// In units of [`Work`]: a block with no takes, and each window that is read for it.
const BLOCK_WORK: usize = 1024;
const WINDOW_WORK: usize = 8;

/// The lost heaps so far.
#[derive(Default)]
pub struct Plane {
    row: Row,
    /// The latest of them again, unless they have come to outnumber the takes.
    list: Shifts,
    is_crowded: bool,
}

memory::try_clone!(Plane: row, list);

impl Plane {
    pub fn with_room(len: usize) -> Result<Self, Error> {
        let mut plane = Self::default();
        plane.row.reserve(len)?;
        Ok(plane)
    }

    pub fn len(&self) -> usize {
        self.row.len()
    }
}

/// A game's takes, in each form that the sieve needs.
pub struct Sieve {
    cpu: Cpu,
    near: Near,
    /// The takes that leave a word, but may stay within a block.
    middle: Vec<u16>,
    /// Those that a table can use, and the largest of them.
    list: Shifts,
    largest: usize,
    /// The same, as far as it has been needed.
    row: Row,
}

impl Sieve {
    /// `takes` ascend.
    pub fn new(cpu: Cpu, takes: &[u64]) -> Result<Self, Error> {
        let mut sieve = Self {
            cpu,
            near: Near::new(takes)?,
            middle: Vec::new(),
            list: Shifts::default(),
            largest: 0,
            row: Row::default(),
        };
        for &take in takes.iter().take_while(|&&take| take <= MAX_TABLE) {
            sieve.largest = take as usize;
            sieve.list.push(sieve.largest)?;
            if (64..BLOCK).contains(&sieve.largest) {
                memory::push(&mut sieve.middle, take as u16)?;
            }
        }
        Ok(sieve)
    }

    /// Appends a block to a plane. `heaps` comes with those that count as won, and is left with the lost ones.
    pub fn extend(
        &mut self,
        takes: &[u64],
        plane: &mut Plane,
        heaps: &mut Block,
        work: &mut Work,
    ) -> Result<(), Error> {
        let first = plane.len();
        let count = |shifts: &Backs| shifts.iter().map(|backs| backs.len()).sum::<usize>();
        // Either of the two sets can be the one that is shifted.
        let cost = |list: &Shifts, len| count(&list.meeting(len, first));
        let is_swapped =
            !plane.is_crowded && cost(&plane.list, self.largest + BLOCK) < cost(&self.list, first);
        let (row, list) = if is_swapped {
            self.extend_row(takes, (self.largest + 1).min(first + BLOCK))?;
            (&self.row, &plane.list)
        } else {
            (&plane.row, &self.list)
        };
        let shifts = list.meeting(row.len(), first);
        row.add_sums(self.cpu, &shifts, first, heaps);
        work.spend(BLOCK_WORK + WINDOW_WORK * count(&shifts));
        self.settle(heaps, work);
        self.push(plane, heaps)
    }

    fn extend_row(&mut self, takes: &[u64], len: usize) -> Result<(), Error> {
        while self.row.len() < len {
            let first = self.row.len() as u64;
            let later = &takes[takes.partition_point(|&take| take < first)..];
            let within = later
                .iter()
                .map(|take| take - first)
                .take_while(|&bit| bit < BLOCK as u64);
            self.row
                .push(&Bits::from_iter(within.map(|bit| bit as usize)).0)?;
        }
        Ok(())
    }

    /// Turns the heaps that can move to a lost heap before the block into the block's lost heaps.
    fn settle(&mut self, heaps: &mut Block, work: &mut Work) {
        let (mut won_next, mut middle) = (0, self.middle.as_slice());
        for word in 0..WINDOW_WORDS {
            let settled = self.near.settle(!(heaps[word] | won_next));
            (heaps[word], won_next) = (settled.lost, settled.won_next);
            if settled.lost == 0 {
                continue;
            }
            while let [shorter @ .., last] = middle
                && 64 * word + usize::from(*last) >= BLOCK
            {
                middle = shorter;
            }
            for &take in middle {
                let (to, bits) = (word + usize::from(take) / 64, take % 64);
                let moved = u128::from(settled.lost) << bits;
                heaps[to] |= moved as u64;
                if let Some(next) = heaps.get_mut(to + 1) {
                    *next |= (moved >> 64) as u64;
                }
            }
            work.spend(middle.len());
        }
    }

    /// Appends a block that is known. A failure appends nothing.
    pub fn push(&self, plane: &mut Plane, lost: &Block) -> Result<(), Error> {
        let first = plane.len();
        plane.row.push(lost)?;
        if plane.is_crowded {
            return Ok(());
        }
        let lost = Bits(lost);
        plane.is_crowded = lost.len() > self.list.len()
            || lost
                .iter()
                .any(|heap| plane.list.push(first + heap).is_err());
        if plane.list.len() > 2 * self.list.len() {
            plane
                .list
                .drop_below(plane.len().saturating_sub(self.largest));
            plane.is_crowded |= plane.list.len() > self.list.len();
        }
        if plane.is_crowded {
            plane.list = Shifts::default();
        }
        Ok(())
    }
}
