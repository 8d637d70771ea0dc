//! Set games whose takes lie close together, as in long runs. Here each earlier heap marks its value
//! for all of 64 heaps that can move to it, in one operation, however many takes that stands for.
//!
//! Let the takes be 2, 3 and 5, which as bits are 0b101100, and let the block start at heap 10.
//! Heap 8 lies 2 below it, and 0b101100 >> 2 is 0b1011. So the block's heaps 0, 1 and 3, which are
//! 10, 11 and 13, can move to heap 8, and one OR marks its value for all three.

use crate::{
    error::Error,
    kernels::{Cell, Source},
    memory,
    values::recurrence::Filled,
    work::Work,
};

/// The heaps of a block: one for each bit of a word.
pub const HEAPS: usize = 64;
const EVERY_HEAP: u64 = u64::MAX;

/// In units of [`Work`]: finding one heap's value, and one of the operations of [`Dense::cost`].
const HEAP_WORK: usize = 16;
const OPERATION_WORK: usize = 3;

/// The takes by which a block reaches the 64 heaps that lie `first` or more below its start.
#[derive(Clone, Copy)]
struct Stretch {
    /// A multiple of 64.
    first: usize,
    /// Bit k is the take `first + k`.
    takes: u128,
}

pub struct Dense {
    /// Each that has a take, ascending.
    stretches: Vec<Stretch>,
    /// The takes below 64, as bits. They can lead from one heap of a block to another.
    short_takes: u64,
    /// For each value, the heaps of the block that can move to it.
    reached_from: Vec<u64>,
    /// The values that not all of them can.
    open: Vec<u32>,
}

impl Dense {
    /// `takes` ascend.
    pub fn new(takes: &[Source], span: usize) -> Result<Self, Error> {
        let mut stretches: Vec<Stretch> = Vec::new();
        let mut short_takes = 0;
        for same_word in takes.chunk_by(|a, b| a.back / 64 == b.back / 64) {
            let first = same_word[0].back as usize / HEAPS * HEAPS;
            let word: u64 = same_word.iter().map(|take| 1 << (take.back % 64)).sum();
            let takes = u128::from(word);
            stretches.try_reserve(2)?;

            // A word of takes is the upper half of one stretch, and the lower half of the next.
            match stretches.last_mut() {
                _ if first == 0 => short_takes = word,
                Some(before) if before.first == first - HEAPS => before.takes |= takes << HEAPS,
                _ => stretches.push(Stretch {
                    first: first - HEAPS,
                    takes: takes << HEAPS,
                }),
            }
            stretches.push(Stretch { first, takes });
        }
        Ok(Self {
            stretches,
            short_takes,
            reached_from: memory::zeroed(span)?,
            open: memory::zeroed(span)?,
        })
    }

    /// The operations for each heap.
    pub fn cost(&self) -> usize {
        self.stretches.len() + self.reached_from.len() / HEAPS
    }

    /// Appends `count` values, at most [`HEAPS`].
    pub fn fill_block<C: Cell>(
        &mut self,
        cells: &mut Vec<C>,
        count: usize,
        work: &mut Work,
    ) -> Filled {
        work.spend(HEAPS * (HEAP_WORK + OPERATION_WORK * self.cost()));
        self.mark_earlier_heaps(cells);

        let reached_from = self.reached_from.as_mut_slice();
        let values = 0..reached_from.len() as u32;
        self.open.clear();
        self.open
            .extend(values.filter(|&value| reached_from[value as usize] != EVERY_HEAP));

        for heap in 0..count {
            let mut open = self.open.iter().map(|&value| value as usize);
            let Some(value) = open.find(|&value| reached_from[value] >> heap & 1 == 0) else {
                return Filled::Outgrown;
            };
            reached_from[value] |= self.short_takes << heap;
            cells.push(C::new(value));
        }
        Filled::SoFar
    }

    /// Sets `reached_from` by the moves that lead out of the block which follows `cells`.
    fn mark_earlier_heaps<C: Cell>(&mut self, cells: &[C]) {
        let reached_from = self.reached_from.as_mut_slice();
        reached_from.fill(0);
        for stretch in &self.stretches {
            // How far below the block its heaps lie. At a distance of 0 the block itself starts.
            let nearest = stretch.first.max(1);
            if nearest > cells.len() {
                break;
            }
            let distances = nearest..stretch.first + HEAPS;
            let heaps = cells[..=cells.len() - nearest].iter().rev();

            let mut takes = stretch.takes >> (nearest - stretch.first);
            for cell in heaps.take(distances.len()) {
                reached_from[cell.get()] |= takes as u64;
                takes >>= 1;
            }
        }
    }
}
