//! Marks the values that a list of [`Source`]s gives each heap, in a row of one bit for each value.
//!
//! A source that looks back further than a block is long reads only finished cells, so it serves a
//! whole block of heaps at once. That costs in proportion to the values covered, so a block covers
//! only the low ones; a heap whose answer lies higher is marked again, one source at a time.

use crate::{
    Error,
    kernels::{BLOCK_WORDS, Block, Cell, Cpu, LANES, Source},
    memory,
};
use std::ops::Range;

/// The blocks between two choices of how many words to cover.
const REVIEW: usize = 32;

pub struct Marker {
    cpu: Cpu,
    block: Block,
    /// The heaps that `block` is for, the sources in it, and the words of a row that it covers.
    heaps: Range<usize>,
    sources: Range<usize>,
    words: usize,
    /// A byte for each value, all 0 between calls. Stores to it, unlike to bits, wait on no other.
    bytes: Vec<u8>,
}

impl Marker {
    pub fn new(cpu: Cpu, span: usize) -> Result<Self, Error> {
        let bytes = memory::zeroed(span)?;
        Ok(Self {
            cpu,
            block: Block::default(),
            heaps: 0..0,
            sources: 0..0,
            words: BLOCK_WORDS.min(span / 64),
            bytes,
        })
    }

    /// Starts `row` afresh for `heap`, and returns the bound below which it has every source's
    /// value. From call to call, `heap` ascends and `sources`, sorted by `back`, only gains.
    #[inline]
    pub fn start<C: Cell>(
        &mut self,
        cells: &[C],
        sources: &[Source],
        heap: usize,
        row: &mut [u64],
    ) -> usize {
        if heap >= self.heaps.end {
            self.next_block(cells, sources, heap, row.len());
        }
        let lane = heap - self.heaps.start;
        let (near, new) = (&sources[..self.sources.start], &sources[self.sources.end..]);
        let values = near
            .iter()
            .chain(new)
            .map(|source| source.value(cells, heap));
        if let ([bits], 1) = (&mut *row, self.words) {
            // In a register, no insertion waits for a store.
            *bits = values.fold(self.block.word(lane, 0), |bits, value| bits | 1 << value);
        } else {
            for (word, bits) in row.iter_mut().enumerate() {
                *bits = if word < self.words {
                    self.block.word(lane, word)
                } else {
                    0
                };
            }
            values.for_each(|value| insert(row, value));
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

    /// Adds every source's value to `row`, however high.
    pub fn finish<C: Cell>(
        &mut self,
        cells: &[C],
        sources: &[Source],
        heap: usize,
        row: &mut [u64],
    ) {
        self.mark(sources.iter().map(|source| source.value(cells, heap)), row);
    }

    /// Adds `values` to `row`.
    pub fn mark(&mut self, values: impl Iterator<Item = usize>, row: &mut [u64]) {
        let bytes = self.bytes.as_mut_slice();
        values.for_each(|value| bytes[value] = 1);
        for (bits, bytes) in row.iter_mut().zip(bytes.as_chunks_mut::<64>().0) {
            for (i, eight) in bytes.as_chunks::<8>().0.iter().enumerate() {
                // The product gathers the low bit of each byte into its top byte.
                *bits |=
                    u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56 << (8 * i);
            }
            *bytes = [0; 64];
        }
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

pub fn insert(row: &mut [u64], value: usize) {
    row[value / 64] |= 1 << (value % 64);
}

/// The least value that is not in `row`.
pub fn least_missing(row: &[u64]) -> usize {
    match row.iter().position(|&bits| bits != u64::MAX) {
        Some(word) => word * 64 + row[word].trailing_ones() as usize,
        None => row.len() * 64,
    }
}
