//! Marks the values that a list of [`Source`]s gives each heap, in a row of one bit for each value.
//!
//! A source that looks back further than a block is long reads only finished cells, so it serves a
//! whole block of heaps at once. That costs in proportion to the values covered, so a block covers
//! only the low ones; a heap whose answer lies higher is marked again, one source at a time.

use crate::{
    bits::Bits,
    kernels::{BLOCK_WORDS, Block, Cell, Cpu, LANES, Source},
};
use std::ops::Range;

/// The blocks between two choices of how many words to cover.
const REVIEW: usize = 32;

#[derive(Default)]
pub struct Marker {
    cpu: Cpu,
    block: Block,
    /// The heaps that `block` is for, the sources in it, and the words of a row that it covers.
    heaps: Range<usize>,
    sources: Range<usize>,
    words: usize,
}

impl Marker {
    pub fn new(cpu: Cpu, span: usize) -> Self {
        Self {
            cpu,
            block: Block::default(),
            heaps: 0..0,
            sources: 0..0,
            words: BLOCK_WORDS.min(span / 64),
        }
    }

    /// Starts `row` afresh for `heap`, and returns the bound below which it has every source's
    /// value. From call to call, `heap` ascends and `sources`, sorted by `back`, only gains.
    #[inline]
    pub fn start<C: Cell>(
        &mut self,
        cells: &[C],
        sources: &[Source],
        heap: usize,
        mut row: Bits<&mut [u64]>,
    ) -> usize {
        if heap >= self.heaps.end {
            self.next_block(cells, sources, heap, row.0.len());
        }
        let lane = heap - self.heaps.start;
        let (near, new) = (&sources[..self.sources.start], &sources[self.sources.end..]);
        let values = near
            .iter()
            .chain(new)
            .map(|source| source.value(cells, heap));
        if let ([bits], 1) = (&mut *row.0, self.words) {
            // In a register, no insertion waits for a store.
            *bits = values.fold(self.block.word(lane, 0), |bits, value| bits | 1 << value);
        } else {
            for (word, bits) in row.0.iter_mut().enumerate() {
                *bits = if word < self.words {
                    self.block.word(lane, word)
                } else {
                    0
                };
            }
            values.for_each(|value| row.insert(value));
        }
        self.words * 64
    }

    fn next_block<C: Cell>(
        &mut self,
        cells: &[C],
        sources: &[Source],
        heap: usize,
        row_words: usize,
    ) {
        self.heaps = heap..heap + LANES;
        self.sources = sources
            .iter()
            .take_while(|source| (source.back as usize) < LANES)
            .count()..sources.len();
        if heap % (REVIEW * LANES) < LANES && row_words > 1 {
            self.words = words_worth_covering(cells).min(row_words);
        }
        self.cpu.mark_block(
            &cells[..heap],
            &sources[self.sources.clone()],
            self.words,
            &mut self.block,
        );
    }
}

/// Guesses from the latest values how many words the next blocks should cover: each word costs
/// about as much as one heap in a block that has to be finished.
fn words_worth_covering<C: Cell>(cells: &[C]) -> usize {
    let mut in_word = [0; BLOCK_WORDS + 1];
    for cell in cells.iter().rev().take(REVIEW * LANES / 4) {
        in_word[BLOCK_WORDS.min(cell.get() / 64)] += 4;
    }
    let cost = |&words: &usize| words * REVIEW + in_word[words..].iter().sum::<usize>();
    (0..=BLOCK_WORDS).min_by_key(cost).unwrap_or(0)
}
