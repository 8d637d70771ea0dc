//! Marks the values that a list of [`Source`]s gives each heap, in a row of one bit for each value.
//!
//! A source that looks back further than a block is long reads only finished cells, so it serves a
//! whole block of heaps at once. Vectors cost in proportion to the values covered, so a block may
//! cover only the low ones; a heap whose answer lies higher is marked again, one source at a time.

use crate::{
    bits::{Bits, low_bit},
    error::Error,
    kernels::{Block, Cell, Cpu, GROUP, LANES, Source},
    work::Work,
};
use std::ops::Range;

/// The heaps between two choices of how much to cover, and how many of the latest values guide it.
const REVIEW: usize = 1024;
const GUIDES: usize = 256;

/// Past this span a block of all values outgrows the cache, and each heap is better marked alone.
const WIDEST: usize = 2048;

/// In units of [`Work`]: starting one heap's row, and how many of its values one more unit copies.
const ROW_WORK: usize = 16;
const VALUES_COPIED: usize = 8;

#[derive(Default)]
pub struct Marker {
    cpu: Cpu,
    span: usize,
    block: Block,
    first_words: [u64; LANES],
    /// The heaps that `block` is for, the sources in it, and the bound below which it has their values.
    heaps: Range<usize>,
    sources: Range<usize>,
    covered: usize,
    /// The bound that blocks are asked to cover, and the heap at which that is chosen again.
    wanted: usize,
    next_review: usize,
}

impl Marker {
    pub fn new(cpu: Cpu, span: usize) -> Result<Self, Error> {
        Ok(Self {
            cpu,
            span,
            block: Block::new(span)?,
            ..Self::default()
        })
    }

    /// Starts `row` afresh for `heap`, and returns the bound below which it has every source's
    /// value. From call to call, `heap` ascends and `sources`, sorted by `back`, only gains.
    #[inline(always)]
    pub fn start<C: Cell>(
        &mut self,
        cells: &[C],
        sources: &[Source],
        heap: usize,
        mut row: Bits<&mut [u64]>,
        work: &mut Work,
    ) -> usize {
        if heap >= self.heaps.end {
            self.next_block(&cells[..heap], sources, work);
        }
        let lane = heap - self.heaps.start;
        let near = &sources[..self.sources.start];
        let newer_than_block = &sources[self.sources.end..];
        row.0[0] = self.first_words[lane % LANES];
        if self.span > 64 {
            self.block.later_words(lane, &mut row.0[1..]);
        }
        for source in newer_than_block {
            row.insert(source.value(cells, heap));
        }
        self.mark_near(cells, near, heap, row);
        self.covered
    }

    /// Marks the sources that look back less than a block, and so read cells newer than it.
    #[inline(always)]
    fn mark_near<C: Cell>(
        &self,
        cells: &[C],
        near: &[Source],
        heap: usize,
        mut row: Bits<&mut [u64]>,
    ) {
        let Some(latest) = cells[..heap].last_chunk::<LANES>() else {
            // The table is still shorter than a block.
            for source in near {
                row.insert(source.value(cells, heap));
            }
            return;
        };
        // The newest cell may not be ready yet, so it comes last.
        let values = near.iter().rev().map(|source| {
            latest[(LANES - source.back as usize) % LANES].get() ^ source.xor as usize
        });

        // One word stays in a register, where no insertion waits for a store.
        let every_value_fits_a_word = self.span == 64;
        let only_the_first_word_matters = self.covered <= 64;
        if every_value_fits_a_word {
            row.0[0] = values.fold(row.0[0], |bits, value| bits | 1 << value);
        } else if only_the_first_word_matters {
            row.0[0] = values.fold(row.0[0], |bits, value| bits | low_bit(value));
        } else {
            values.for_each(|value| row.insert(value));
        }
    }

    #[inline(never)]
    fn next_block<C: Cell>(&mut self, cells: &[C], sources: &[Source], work: &mut Work) {
        let heap = cells.len();
        if heap >= self.next_review {
            self.wanted = self.worth_covering(cells);
            self.next_review = heap + REVIEW.min(heap);
        }
        self.heaps = heap..heap + LANES;
        let is_near = |source: &&Source| (source.back as usize) < LANES;
        let near = sources.iter().take_while(is_near).count();
        self.sources = near..sources.len();
        let far = &sources[near..];
        self.covered = self
            .cpu
            .mark_block(cells, far, self.wanted, &mut self.block);
        self.block.first_words(&mut self.first_words);

        // A source costs a unit in the portable kernel. With vectors it costs the share of their
        // most that they cover, where loading it counts as one more group.
        let most = self.cpu.most_covered() + GROUP;
        let marks = sources.len() * (self.covered + GROUP).min(most) / most;
        work.spend(LANES * (ROW_WORK + near + self.covered / VALUES_COPIED + marks));
    }

    /// Guesses from the latest values which bound costs least, with the heaps that it leaves to be
    /// marked again.
    fn worth_covering<C: Cell>(&self, cells: &[C]) -> usize {
        /// No vectors cover more groups than this. One more count holds all the values above.
        const GROUPS: usize = 32;
        /// What marking a heap again costs, in marks of the portable kernel.
        const AGAIN: usize = 3;
        let mut in_group = [0; GROUPS + 1];
        for cell in cells.iter().rev().take(GUIDES) {
            in_group[GROUPS.min(cell.get() / GROUP)] += 1;
        }

        // Costs are for one source and all the guides, in values that vectors cover.
        let portable_mark = self.cpu.most_covered();
        let mut least_cost = GUIDES * portable_mark;
        let mut best_bound = if self.span <= WIDEST { self.span } else { 0 };
        let mut guides_above: usize = in_group.iter().sum();
        let bounds = (GROUP..=self.cpu.most_covered().min(self.span)).step_by(GROUP);
        for (bound, count) in bounds.zip(in_group) {
            guides_above -= count;
            let cost = GUIDES * bound + guides_above * AGAIN * portable_mark;
            if (cost, bound) < (least_cost, best_bound) {
                least_cost = cost;
                best_bound = bound;
            }
        }
        best_bound
    }
}
