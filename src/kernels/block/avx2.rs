//! The vector operations of `shuffle.rs`, for AVX2.

use super::Cell;
use std::{arch::x86_64::*, mem::transmute};

pub type Bytes = __m256i;
pub const LEN: usize = 32;

#[target_feature(enable = "avx2")]
pub fn zero() -> Bytes {
    _mm256_setzero_si256()
}

/// Each cell XOR `xor`, less `base`, as a byte: one of 127 or more if it is not from 0 to 127, or for
/// cells of one byte, modulo 256.
#[target_feature(enable = "avx2")]
#[inline]
pub fn load<C: Cell>(cells: &[C; LEN], xor: u32, base: u32) -> Bytes {
    // SAFETY: the cells fill as many vectors as each has bytes.
    let load =
        |vector: usize| unsafe { _mm256_loadu_si256(cells.as_ptr().cast::<Bytes>().add(vector)) };
    if size_of::<C>() == 1 {
        return _mm256_sub_epi8(
            _mm256_xor_si256(load(0), _mm256_set1_epi8(xor as i8)),
            _mm256_set1_epi8(base as i8),
        );
    }
    let half = |vector| {
        _mm256_sub_epi16(
            _mm256_xor_si256(load(vector), _mm256_set1_epi16(xor as i16)),
            _mm256_set1_epi16(base as i16),
        )
    };
    _mm256_packs_epi16(half(0), half(1))
}

/// Undoes the order in which `load` leaves wider cells: packing works within each half of a register.
#[target_feature(enable = "avx2")]
#[inline]
pub fn in_order<C: Cell>(bytes: Bytes) -> Bytes {
    if size_of::<C>() == 1 {
        bytes
    } else {
        _mm256_permute4x64_epi64::<0b11_01_10_00>(bytes)
    }
}

/// Adds to each of `bits` its table's entry for each of `values` that is among the 16 from `first` on.
#[target_feature(enable = "avx2")]
#[inline]
pub fn mark(bits: &mut [Bytes; 2], values: Bytes, first: u8, tables: [[u8; 16]; 2]) {
    // A lookup gives 0 if the index has its top bit, which this sum sets for all from 16 up.
    let places = _mm256_adds_epu8(
        _mm256_xor_si256(values, _mm256_set1_epi8(first as i8)),
        _mm256_set1_epi8(0x70),
    );
    for (bits, table) in bits.iter_mut().zip(tables) {
        // SAFETY: both types are 32 plain bytes.
        let table = unsafe { transmute::<[[u8; 16]; 2], Bytes>([table; 2]) };
        *bits = _mm256_or_si256(*bits, _mm256_shuffle_epi8(table, places));
    }
}
