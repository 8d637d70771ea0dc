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
        let (near, new) = (&sources[..self.sources.start], &sources[self.sources.end..]);
        row.0[0] = self.first_words[lane % LANES];
        if self.span > 64 {
            self.block.later_words(lane, &mut row.0[1..]);
        }
        for source in new {
            row.insert(source.value(cells, heap));
        }
        let values = cells[..heap].last_chunk::<LANES>().map(|window| {
            // The newest cell may not be ready yet, so it comes last.
            near.iter().rev().map(|source| {
                window[(LANES - source.back as usize) % LANES].get() ^ source.xor as usize
            })
        });
        match values {
            // In a register, no insertion waits for a store.
            Some(values) if self.span == 64 => {
                row.0[0] = values.fold(row.0[0], |bits, value| bits | 1 << value)
            }
            Some(values) if self.covered <= 64 => {
                row.0[0] = values.fold(row.0[0], |bits, value| bits | low_bit(value))
            }
            Some(values) => values.for_each(|value| row.insert(value)),
            None => near
                .iter()
                .for_each(|source| row.insert(source.value(cells, heap))),
        }
        self.covered
    }

    #[inline(never)]
    fn next_block<C: Cell>(&mut self, cells: &[C], sources: &[Source], work: &mut Work) {
        let heap = cells.len();
        if heap >= self.next_review {
            (self.wanted, self.next_review) = (self.worth_covering(cells), heap + REVIEW.min(heap));
        }
        self.heaps = heap..heap + LANES;
        let near = sources
            .iter()
            .take_while(|source| (source.back as usize) < LANES)
            .count();
        self.sources = near..sources.len();
        self.covered = self
            .cpu
            .mark_block(cells, &sources[near..], self.wanted, &mut self.block);
        self.block.first_words(&mut self.first_words);
        let most = self.cpu.most_covered() + GROUP;
        work.spend(
            LANES
                * (16
                    + near
                    + self.covered / 8
                    + sources.len() * (self.covered + GROUP).min(most) / most),
        );
    }

    /// Guesses from the latest values which bound costs least, with the heaps that it leaves to be
    /// marked again.
    fn worth_covering<C: Cell>(&self, cells: &[C]) -> usize {
        const GROUPS: usize = 32;
        /// What marking a heap again costs, in marks of the portable kernel.
        const AGAIN: usize = 3;
        let (most, mut in_group) = (self.cpu.most_covered(), [0; GROUPS + 1]);
        for cell in cells.iter().rev().take(GUIDES) {
            in_group[GROUPS.min(cell.get() / GROUP)] += 1;
        }
        let mut above: usize = in_group.iter().sum();
        let mut best = (
            GUIDES * most,
            if self.span <= WIDEST { self.span } else { 0 },
        );
        for (bound, count) in (GROUP..=most.min(self.span)).step_by(GROUP).zip(in_group) {
            above -= count;
            best = best.min((GUIDES * bound + AGAIN * above * most, bound));
        }
        best.1
    }
}
