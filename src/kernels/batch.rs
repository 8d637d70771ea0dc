//! Tells which of many heaps are not multiples of 4.

use super::Cpu;
use std::{mem::MaybeUninit, ptr};

impl Cpu {
    /// [`Self::off_fours`], for answers that are initialised already.
    pub fn overwrite_off_fours(self, heaps: &[u32], wins: &mut [bool]) {
        // SAFETY: the two types have one layout, and only valid bools are written.
        self.off_fours(heaps, unsafe { &mut *(ptr::from_mut(wins) as *mut [_]) });
    }

    /// Writes whether each heap is off the multiples of 4 to the same place in `wins`, which is as long.
    pub fn off_fours(self, heaps: &[u32], wins: &mut [MaybeUninit<bool>]) {
        match self.0 {
            // SAFETY: both levels have AVX2.
            #[cfg(target_arch = "x86_64")]
            super::Level::Vector | super::Level::Avx512 => unsafe { avx2(heaps, wins) },
            _ => portable(heaps, wins),
        }
    }
}

fn portable(heaps: &[u32], wins: &mut [MaybeUninit<bool>]) {
    for (&heap, win) in heaps.iter().zip(wins) {
        win.write(heap % 4 != 0);
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn avx2(heaps: &[u32], wins: &mut [MaybeUninit<bool>]) {
    use std::arch::x86_64::*;
    let (heap_blocks, last_heaps) = heaps.as_chunks::<32>();
    let (win_blocks, last_wins) = wins.as_chunks_mut::<32>();
    for (heaps, wins) in heap_blocks.iter().zip(win_blocks) {
        let [a, b, c, d] = [0, 8, 16, 24].map(|at| {
            // SAFETY: eight heaps from `at` lie within the block of 32.
            let eight = unsafe { _mm256_loadu_si256(heaps[at..].as_ptr().cast()) };
            _mm256_and_si256(eight, _mm256_set1_epi32(3))
        });
        let bytes = _mm256_packus_epi16(_mm256_packus_epi32(a, b), _mm256_packus_epi32(c, d));
        // Packing works within each half of a register, so the groups of four need sorting.
        let bytes = _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
        let bools = _mm256_min_epu8(bytes, _mm256_set1_epi8(1));
        // SAFETY: the block is 32 bytes, and each byte written is 0 or 1.
        unsafe { _mm256_storeu_si256(wins.as_mut_ptr().cast(), bools) };
    }
    portable(last_heaps, last_wins);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_path_reads_the_two_low_bits() {
        let heaps: Vec<u32> = (0..200u32)
            .map(|i| i.wrapping_mul(0x9e37_79b9).rotate_left(i))
            .collect();
        for cpu in Cpu::each() {
            for count in 0..heaps.len() {
                let expected: Vec<bool> = heaps[..count].iter().map(|&heap| heap & 3 > 0).collect();
                let mut wins = Vec::from_iter(expected.iter().map(|&win| !win));
                cpu.overwrite_off_fours(&heaps[..count], &mut wins);
                assert_eq!(wins, expected, "{cpu:?}, {count} heaps");
            }
        }
    }
}
