//! Set games whose takes lie close together, as in long runs. Here each earlier heap marks its value
//! for all of 64 heaps that can move to it, in one operation, however many takes that stands for.

use crate::{
    error::Error,
    kernels::{Cell, Source},
    memory,
    values::table::Outgrown,
    work::Work,
};

pub const HEAPS: usize = 64;

/// The takes from `first`, a multiple of 64, up to 128 more: a bit for each.
#[derive(Clone, Copy)]
struct Stretch {
    first: usize,
    takes: u128,
}

pub struct Dense {
    /// Each that has a take, ascending.
    stretches: Vec<Stretch>,
    /// For each value, the heaps of the block that can move to it.
    reached_from: Vec<u64>,
    /// The values that not all of them can.
    open: Vec<u32>,
}

impl Dense {
    /// `takes` ascend.
    pub fn new(takes: &[Source], span: usize) -> Result<Self, Error> {
        let mut stretches: Vec<Stretch> = Vec::new();
        for same_word in takes.chunk_by(|a, b| a.back / 64 == b.back / 64) {
            let first = same_word[0].back as usize / 64 * 64;
            let takes: u128 = same_word.iter().map(|take| 1 << (take.back % 64)).sum();
            stretches.try_reserve(2)?;
            match (stretches.last_mut(), first.checked_sub(64)) {
                (Some(last), Some(before)) if last.first == before => last.takes |= takes << 64,
                (_, Some(first)) => stretches.push(Stretch {
                    first,
                    takes: takes << 64,
                }),
                (_, None) => {}
            }
            stretches.push(Stretch { first, takes });
        }
        Ok(Self {
            stretches,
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
    ) -> Option<Outgrown> {
        work.spend(HEAPS * (16 + 3 * self.cost()));
        let reached_from = self.reached_from.as_mut_slice();
        reached_from.fill(0);
        let mut near = 0;
        for &Stretch { first, mut takes } in &self.stretches {
            if first == 0 {
                (near, takes) = (takes as u64, takes >> 1);
            }
            // The heaps that are from `first` to 63 more stones below the block, if there are any.
            let distances = first.max(1)..(first + 64).min(cells.len() + 1);
            let Some(last) = cells.len().checked_sub(distances.start) else {
                break;
            };
            for cell in cells[..=last].iter().rev().take(distances.len()) {
                reached_from[cell.get()] |= takes as u64;
                takes >>= 1;
            }
        }

        self.open.clear();
        self.open.extend(
            (0..reached_from.len() as u32)
                .filter(|&value| reached_from[value as usize] != u64::MAX),
        );
        for heap in 0..count {
            let mut open = self.open.iter().map(|&value| value as usize);
            let Some(value) = open.find(|&value| reached_from[value] >> heap & 1 == 0) else {
                return Some(Outgrown);
            };
            reached_from[value] |= near << heap;
            cells.push(C::new(value));
        }
        None
    }
}
