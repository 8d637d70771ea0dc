//! Marks the low values that a block of consecutive heaps can move to.

use super::{Cell, Cpu, Level};

/// The heaps in a block.
pub const LANES: usize = 16;
/// The most words of 64 values that a block covers.
pub const BLOCK_WORDS: usize = 6;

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

    /// What the block that follows `cells` reads.
    #[inline]
    fn window<C>(self, cells: &[C]) -> &[C] {
        &cells[cells.len() - self.back as usize..][..LANES]
    }
}

/// A set of values for each heap: value v of heap i is bit v % 32 of `[v / 32][i]`.
#[derive(Default)]
pub struct Block([[u32; LANES]; 2 * BLOCK_WORDS]);

impl Block {
    /// The 64 values from `64 * word` on, for one heap.
    pub fn word(&self, lane: usize, word: usize) -> u64 {
        u64::from(self.0[2 * word][lane]) | u64::from(self.0[2 * word + 1][lane]) << 32
    }
}

impl Cpu {
    /// Sets the first `words` words of `block` to what `sources` give the heaps that follow
    /// `cells`. Each source looks back at least [`LANES`] heaps.
    pub fn mark_block<C: Cell>(
        self,
        cells: &[C],
        sources: &[Source],
        words: usize,
        block: &mut Block,
    ) {
        match words {
            0 => {}
            1 => self.mark_planes::<C, 2>(cells, sources, block),
            2 => self.mark_planes::<C, 4>(cells, sources, block),
            3 => self.mark_planes::<C, 6>(cells, sources, block),
            4 => self.mark_planes::<C, 8>(cells, sources, block),
            5 => self.mark_planes::<C, 10>(cells, sources, block),
            _ => self.mark_planes::<C, { 2 * BLOCK_WORDS }>(cells, sources, block),
        }
    }

    /// `N` is a constant so that the planes of 32 values stay in registers.
    fn mark_planes<C: Cell, const N: usize>(
        self,
        cells: &[C],
        sources: &[Source],
        block: &mut Block,
    ) {
        let planes: [_; N] = match self.0 {
            Level::Portable => portable(cells, sources),
            // SAFETY: the level says that the processor has the instructions.
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => unsafe { x86::avx2(cells, sources) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => unsafe { x86::avx512(cells, sources) },
        };
        block.0[..N].copy_from_slice(&planes);
    }
}

fn portable<C: Cell, const N: usize>(cells: &[C], sources: &[Source]) -> [[u32; LANES]; N] {
    let mut planes = [[0; LANES]; N];
    for source in sources {
        for (lane, cell) in source.window(cells).iter().enumerate() {
            let value = cell.get() ^ source.xor as usize;
            if let Some(plane) = planes.get_mut(value / 32) {
                plane[lane] |= 1 << (value % 32);
            }
        }
    }
    planes
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use super::{Cell, LANES, Source};
    use std::{arch::x86_64::*, mem::transmute};

    #[target_feature(enable = "avx2")]
    pub fn avx2<C: Cell, const N: usize>(cells: &[C], sources: &[Source]) -> [[u32; LANES]; N] {
        let mut halves = [[_mm256_setzero_si256(); N]; 2];
        for source in sources {
            for (planes, eight) in halves.iter_mut().zip(source.window(cells).chunks_exact(8)) {
                let eight = eight.as_ptr();
                // SAFETY: each arm reads exactly eight cells.
                let eight = unsafe {
                    match size_of::<C>() {
                        1 => _mm256_cvtepu8_epi32(_mm_loadl_epi64(eight.cast())),
                        2 => _mm256_cvtepu16_epi32(_mm_loadu_si128(eight.cast())),
                        _ => _mm256_loadu_si256(eight.cast()),
                    }
                };
                let values = _mm256_xor_si256(eight, _mm256_set1_epi32(source.xor as i32));
                for (plane, bits) in planes.iter_mut().enumerate() {
                    // For a value of another plane the shift is 32 or more, which gives 0.
                    let shift = _mm256_xor_si256(values, _mm256_set1_epi32(32 * plane as i32));
                    *bits = _mm256_or_si256(*bits, _mm256_sllv_epi32(_mm256_set1_epi32(1), shift));
                }
            }
        }
        // SAFETY: both types are 64 bytes of plain integers.
        std::array::from_fn(|plane| unsafe { transmute([halves[0][plane], halves[1][plane]]) })
    }

    #[target_feature(enable = "avx512f")]
    pub fn avx512<C: Cell, const N: usize>(cells: &[C], sources: &[Source]) -> [[u32; LANES]; N] {
        let mut planes = [_mm512_setzero_si512(); N];
        for source in sources {
            let window = source.window(cells).as_ptr();
            // SAFETY: each arm reads exactly the sixteen cells of the window.
            let window = unsafe {
                match size_of::<C>() {
                    1 => _mm512_cvtepu8_epi32(_mm_loadu_si128(window.cast())),
                    2 => _mm512_cvtepu16_epi32(_mm256_loadu_si256(window.cast())),
                    _ => _mm512_loadu_si512(window.cast()),
                }
            };
            let values = _mm512_xor_si512(window, _mm512_set1_epi32(source.xor as i32));
            let bit = _mm512_rolv_epi32(_mm512_set1_epi32(1), values);
            let homes = _mm512_srli_epi32::<5>(values);
            for (plane, bits) in planes.iter_mut().enumerate() {
                let here = _mm512_cmpeq_epi32_mask(homes, _mm512_set1_epi32(plane as i32));
                *bits = _mm512_mask_or_epi32(*bits, here, *bits, bit);
            }
        }
        // SAFETY: both types are 64 bytes of plain integers.
        planes.map(|bits| unsafe { transmute(bits) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernels::noise;

    fn check<C: Cell>(span: usize) {
        let cells: Vec<C> = noise(span).take(500).map(C::new).collect();
        let sources: Vec<Source> = (LANES as u32..=500)
            .step_by(4)
            .zip(noise(span).skip(500))
            .map(|(back, xor)| Source {
                back,
                xor: xor as u32,
            })
            .collect();
        let mut block = Block::default();
        for cpu in Cpu::each() {
            for words in 1..=BLOCK_WORDS {
                cpu.mark_block(&cells, &sources, words, &mut block);
                for lane in 0..LANES {
                    for value in 0..64 * words {
                        let expected = sources
                            .iter()
                            .any(|source| source.value(&cells, 500 + lane) == value);
                        let marked = block.word(lane, value / 64) >> (value % 64) & 1 == 1;
                        assert_eq!(
                            marked, expected,
                            "{cpu:?}, span {span}, heap {lane}, value {value}"
                        );
                    }
                }
            }
        }
    }

    #[test]
    fn every_path_marks_exactly_the_sources_values() {
        check::<u8>(256);
        check::<u16>(512);
        check::<u16>(1 << 16);
        check::<u32>(512);
        check::<u32>(1 << 17);
    }
}
