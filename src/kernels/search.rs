//! Searches two runs of cells for a pair with a given XOR.

use super::{Cell, Cpu};

impl Cpu {
    /// Looks from the end of two slices of one length for a place where they XOR to `target`. If
    /// there is one, gives the number of places passed before the chunk that holds it.
    pub fn find_xor<C: Cell>(self, a: &[C], b: &[C], target: C) -> Option<usize> {
        match self.0 {
            // SAFETY: the level says that the processor has the instructions.
            #[cfg(target_arch = "x86_64")]
            super::Level::Vector => unsafe { avx2(a, b, target) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            super::Level::Avx512 => unsafe { avx512(a, b, target) },
            _ => portable(a, b, target),
        }
    }
}

const CHUNK: usize = 128;

/// No branch lies within a chunk, so the compiler gives it the widest vectors that it may use.
#[inline(always)]
fn portable<C: Cell>(a: &[C], b: &[C], target: C) -> Option<usize> {
    let any = |a: &[C], b: &[C]| {
        a.iter()
            .zip(b)
            .fold(false, |found, (&a, &b)| found | (a ^ b == target))
    };
    let (a_chunks, b_chunks) = (a.as_rchunks::<CHUNK>().1, b.as_rchunks::<CHUNK>().1);
    for (passed, (a, b)) in a_chunks.iter().rev().zip(b_chunks.iter().rev()).enumerate() {
        if any(a, b) {
            return Some(passed * CHUNK);
        }
    }
    // A whole chunk that overlaps the one before is quicker than the few cells left.
    let found = match (a.first_chunk::<CHUNK>(), b.first_chunk::<CHUNK>()) {
        (Some(a), Some(b)) => any(a, b),
        _ => any(a, b),
    };
    found.then_some(a_chunks.len() * CHUNK)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn avx2<C: Cell>(a: &[C], b: &[C], target: C) -> Option<usize> {
    portable(a, b, target)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512bw")]
fn avx512<C: Cell>(a: &[C], b: &[C], target: C) -> Option<usize> {
    portable(a, b, target)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernels::noise;

    fn check<C: Cell>(span: usize) {
        // A miss differs from the target in the top bit alone.
        let (target, miss) = (C::new(span / 2 + 1), C::new(1));
        let a: Vec<C> = noise(span).take(3 * CHUNK + 9).map(C::new).collect();
        for cpu in Cpu::each() {
            for len in 0..a.len() {
                let mut b: Vec<C> = a[..len].iter().map(|&cell| cell ^ miss).collect();
                assert_eq!(
                    cpu.find_xor(&a[..len], &b, target),
                    None,
                    "{cpu:?}, {len} cells"
                );
                for place in 0..len {
                    b[place] = a[place] ^ target;
                    let expected = Some((len - 1 - place) / CHUNK * CHUNK);
                    assert_eq!(
                        cpu.find_xor(&a[..len], &b, target),
                        expected,
                        "{cpu:?}, {place} of {len}"
                    );
                    b[place] = a[place] ^ miss;
                }
            }
        }
    }

    #[test]
    fn every_path_finds_a_lone_pair_at_every_place() {
        check::<u8>(1 << 8);
        check::<u16>(1 << 16);
        check::<u32>(1 << 20);
    }
}
