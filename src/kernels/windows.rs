//! ORs together many windows on one run of bits.

use super::Cpu;

/// The words of a window. They fill half of AVX2's registers.
pub const WINDOW_WORDS: usize = 32;
type Window = [u64; WINDOW_WORDS];

/// Where windows start: list k has those that lie k bits and so many whole bytes back.
pub type Backs<'a> = [&'a [u32]; 8];

impl Cpu {
    /// ORs into `sum` the windows that start `backs` before the byte `start`. Bits count from a byte's lowest.
    pub fn or_windows(self, bytes: &[u8], start: usize, backs: &Backs, sum: &mut Window) {
        match self.0 {
            // SAFETY: the level says that the processor has the instructions.
            #[cfg(target_arch = "x86_64")]
            super::Level::Vector => unsafe { avx2(bytes, start, backs, sum) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            super::Level::Avx512 => unsafe { avx512(bytes, start, backs, sum) },
            _ => portable(bytes, start, backs, sum),
        }
    }
}

/// A list's windows need no shifting until their OR is complete. The compiler keeps that in the widest vectors
/// that it may use.
#[inline(always)]
fn portable(bytes: &[u8], start: usize, backs: &Backs, sum: &mut Window) {
    // What the shifts push out of each word, into the next.
    let mut carries = [0; WINDOW_WORDS];
    for (bits, backs) in backs
        .iter()
        .enumerate()
        .filter(|(_, backs)| !backs.is_empty())
    {
        let (mut byte_before, mut words) = (0, [0; WINDOW_WORDS]);
        for &back in *backs {
            let window = &bytes[start - back as usize - 1..][..1 + 8 * WINDOW_WORDS];
            byte_before |= window[0];
            for (word, &eight) in words.iter_mut().zip(window[1..].as_chunks().0) {
                *word |= u64::from_le_bytes(eight);
            }
        }
        for i in 0..WINDOW_WORDS {
            sum[i] |= words[i] << bits;
            carries[i] |= words[i] >> 56 >> (8 - bits);
        }
        sum[0] |= u64::from(byte_before) >> (8 - bits);
    }
    for i in 1..WINDOW_WORDS {
        sum[i] |= carries[i - 1];
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn avx2(bytes: &[u8], start: usize, backs: &Backs, sum: &mut Window) {
    portable(bytes, start, backs, sum);
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512bw")]
fn avx512(bytes: &[u8], start: usize, backs: &Backs, sum: &mut Window) {
    portable(bytes, start, backs, sum);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{bits::Bits, kernels::noise};

    #[test]
    fn every_path_ors_each_bit() {
        let bytes = Vec::from_iter(noise(8).take(1000).map(|bit| 1u8 << bit));
        let backs: Backs = [&[0], &[699], &[], &[1, 63], &[], &[], &[300], &[64, 65]];
        let is_set = |bit: usize| bytes[bit / 8] >> (bit % 8) & 1 == 1;
        let is_in_sum = |&bit: &usize| {
            (0..8).any(|k| {
                backs[k]
                    .iter()
                    .any(|&back| is_set(8 * (700 - back as usize) - k + bit))
            })
        };
        let expected: Bits<Window> = (0..64 * WINDOW_WORDS).filter(is_in_sum).collect();
        for cpu in Cpu::each() {
            let mut sum = [0; WINDOW_WORDS];
            cpu.or_windows(&bytes, 700, &backs, &mut sum);
            assert_eq!(sum, expected.0, "{cpu:?}");
        }
    }
}
