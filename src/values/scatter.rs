//! Adds many values to a set, by way of a byte for each: a store to a byte, unlike one to a bit,
//! waits on no other.

use crate::{
    bits::{Bits, low_bits_of_bytes},
    error::Error,
    memory,
};

/// All 0 between calls.
#[derive(Default)]
pub struct Scatter(Vec<u8>);

impl Scatter {
    /// For values below `span`, a multiple of 64.
    pub fn new(span: usize) -> Result<Self, Error> {
        memory::zeroed(span).map(Self)
    }

    pub fn add(&mut self, values: impl Iterator<Item = usize>, set: Bits<&mut [u64]>) {
        let bytes = self.0.as_mut_slice();
        values.for_each(|value| bytes[value] = 1);
        for (bits, bytes) in set.0.iter_mut().zip(bytes.as_chunks_mut::<64>().0) {
            for (i, eight) in bytes.as_chunks::<8>().0.iter().enumerate() {
                *bits |= low_bits_of_bytes(u64::from_le_bytes(*eight)) << (8 * i);
            }
            *bytes = [0; 64];
        }
    }
}
