//! Marks the values that a block of consecutive heaps can move to.

#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(vectors)]
mod shuffle;
#[cfg(vectors)]
#[cfg_attr(target_arch = "x86_64", path = "avx2.rs")]
#[cfg_attr(target_arch = "aarch64", path = "neon.rs")]
#[cfg_attr(target_arch = "wasm32", path = "wasm.rs")]
mod vector;

use super::{Cell, Cpu, Level};
use crate::{error::Error, memory};

/// The heaps in a block.
pub const LANES: usize = 32;
/// A block covers the values below a multiple of this.
pub const GROUP: usize = 16;

/// Eight values for each heap of a block: value v is bit v % 8 in plane v / 8.
type Plane = [u8; LANES];

/// One move of every heap: to the value of the heap `back` stones smaller, XOR `xor`.
#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub back: u32,
    pub xor: u32,
}

impl Source {
    /// The move that splits off a heap of `stones`.
    pub fn part<C: Cell>(cells: &[C], stones: usize) -> Self {
        Self {
            back: stones as u32,
            xor: cells[stones].get() as u32,
        }
    }

    pub fn value<C: Cell>(self, cells: &[C], heap: usize) -> usize {
        cells[heap - self.back as usize].get() ^ self.xor as usize
    }

    /// What `N` heaps read, from `lane` on, in the block that follows `cells`.
    #[inline(always)]
    fn window<C, const N: usize>(self, cells: &[C], lane: usize) -> &[C; N] {
        let start = cells.len() - self.back as usize + lane;
        cells[start..]
            .first_chunk()
            .expect("a source looks back a whole block")
    }
}

/// A set of values for each heap of a block.
#[derive(Default)]
pub struct Block {
    planes: Vec<Plane>,
    /// The planes from this one on are empty.
    used: usize,
    /// A byte for each value and each of eight heaps. All 0 between calls.
    bytes: Vec<[u8; 8]>,
}

impl Block {
    /// For values below `span`, a power of two from 64 up.
    pub fn new(span: usize) -> Result<Self, Error> {
        Ok(Self {
            planes: memory::zeroed(span / 8)?,
            used: 0,
            bytes: memory::zeroed(span)?,
        })
    }

    /// Writes each heap's values below 64.
    #[inline(never)] // Alone, it is compiled to vectors.
    pub fn first_words(&self, words: &mut [u64; LANES]) {
        *words = [0; LANES];
        for ([low, high], at) in self.planes[..self.used.min(8)]
            .as_chunks()
            .0
            .iter()
            .zip(0..)
        {
            for lane in 0..LANES {
                words[lane] |=
                    u64::from(u16::from(low[lane]) | u16::from(high[lane]) << 8) << (16 * at);
            }
        }
    }

    /// Writes one heap's values from 64 on.
    #[inline]
    pub fn later_words(&self, lane: usize, words: &mut [u64]) {
        let mut eights = self.planes[8..self.used.next_multiple_of(8).max(8)]
            .as_chunks::<8>()
            .0
            .iter();
        let word = |planes: &[Plane; 8]| {
            u64::from_le_bytes(planes.each_ref().map(|plane| plane[lane % LANES]))
        };
        words.fill_with(|| eights.next().map_or(0, word));
    }
}

impl Cpu {
    /// Vectors cost in proportion to the values that they cover. For this many, they cost as much as
    /// the portable kernel, which covers all.
    pub fn most_covered(self) -> usize {
        match self.0 {
            Level::Portable => 0,
            #[cfg(vectors)]
            Level::Vector => 12 * vector::LEN,
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => 64 * avx512::MOST_WORDS,
        }
    }

    /// Sets `block` to what `sources` give the heaps that follow `cells`, and returns the bound below
    /// which it has every value: `wanted`, a multiple of [`GROUP`] within the span, or more. Each
    /// source looks back at least [`LANES`] heaps.
    pub fn mark_block<C: Cell>(
        self,
        cells: &[C],
        sources: &[Source],
        wanted: usize,
        block: &mut Block,
    ) -> usize {
        let level = if wanted <= self.most_covered() && size_of::<C>() <= 2 {
            self.0
        } else {
            Level::Portable
        };
        let used = match level {
            _ if wanted == 0 => 0,
            Level::Portable => portable(cells, sources, block),
            // SAFETY: the level says that the processor has the instructions.
            #[cfg(vectors)]
            Level::Vector => unsafe {
                shuffle::mark(cells, sources, &mut block.planes[..wanted / 8])
            },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => unsafe {
                avx512::mark(
                    cells,
                    sources,
                    &mut block.planes[..wanted.next_multiple_of(64) / 8],
                )
            },
        };
        block.planes[used..block.used.max(used)].fill([0; LANES]);
        block.used = used;
        8 * used
    }
}

/// Each mark is a store to a byte, which, unlike one to a bit, waits on no other. Like the other
/// kernels, it returns how many planes it has set.
fn portable<C: Cell>(cells: &[C], sources: &[Source], block: &mut Block) -> usize {
    // A mask that changes no value is quicker than a check of the index.
    let mask = block.bytes.len() - 1;
    let bytes = &mut block.bytes[..=mask];
    for first in (0..LANES).step_by(8) {
        for source in sources {
            for (lane, cell) in source.window::<C, 8>(cells, first).iter().enumerate() {
                bytes[(cell.get() ^ source.xor as usize) & mask][lane] = 1;
            }
        }
        for (plane, eight) in block.planes.iter_mut().zip(bytes.as_chunks_mut::<8>().0) {
            let bits = eight
                .iter()
                .rfold(0, |bits, &marks| bits << 1 | u64::from_le_bytes(marks));
            plane[first..first + 8].copy_from_slice(&bits.to_le_bytes());
            *eight = Default::default();
        }
    }
    block.planes.len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernels::noise;

    fn check<C: Cell>(span: usize) {
        // High values differ from low ones in one bit, so that a kernel that drops it is caught.
        let mut values = noise(span.min(512))
            .zip(noise(40).skip(1))
            .map(|(low, bit)| low ^ (1 << (bit / 2) & (span - 1)));
        let cells: Vec<C> = values.by_ref().take(500).map(C::new).collect();
        let sources: Vec<Source> = ((LANES as u32..=500).step_by(4).zip(values))
            .map(|(back, xor)| Source {
                back,
                xor: xor as u32,
            })
            .collect();
        let mut block = Block::new(span).unwrap();
        for cpu in Cpu::each() {
            for wanted in (0..span.min(448) + 1).step_by(GROUP).rev() {
                let covered = cpu.mark_block(&cells, &sources, wanted, &mut block);
                assert!(wanted <= covered && covered <= span);
                let mut first_words = [1; LANES];
                block.first_words(&mut first_words);
                for (lane, &first_word) in first_words.iter().enumerate() {
                    let mut expected = vec![0u64; span / 64];
                    let values = sources
                        .iter()
                        .map(|source| source.value(&cells, 500 + lane));
                    values
                        .filter(|&value| value < covered)
                        .for_each(|value| expected[value / 64] |= 1 << (value % 64));
                    let mut marked = vec![first_word; span / 64];
                    block.later_words(lane, &mut marked[1..]);
                    assert!(
                        marked == expected,
                        "{cpu:?}, {wanted} of {span}, heap {lane}"
                    );
                }
            }
        }
    }

    #[test]
    fn every_path_marks_exactly_the_sources_values() {
        check::<u8>(64);
        check::<u8>(256);
        check::<u16>(512);
        check::<u16>(1 << 16);
        check::<u32>(1 << 17);
    }
}
