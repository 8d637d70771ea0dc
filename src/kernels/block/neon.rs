//! The vector operations of `shuffle.rs`, for NEON. `avx2.rs` describes them.

use super::Cell;
use std::arch::aarch64::*;

pub type Bytes = uint8x16_t;
pub const LEN: usize = 16;

#[target_feature(enable = "neon")]
pub fn zero() -> Bytes {
    vdupq_n_u8(0)
}

#[target_feature(enable = "neon")]
#[inline]
pub fn load<C: Cell>(cells: &[C; LEN], xor: u32, base: u32) -> Bytes {
    // SAFETY: the cells fill as many vectors as each has bytes.
    let load = |vector: usize| unsafe { vld1q_u8(cells.as_ptr().cast::<u8>().add(LEN * vector)) };
    if size_of::<C>() == 1 {
        return vsubq_u8(
            veorq_u8(load(0), vdupq_n_u8(xor as u8)),
            vdupq_n_u8(base as u8),
        );
    }
    let half = |vector| {
        vsubq_u16(
            veorq_u16(vreinterpretq_u16_u8(load(vector)), vdupq_n_u16(xor as u16)),
            vdupq_n_u16(base as u16),
        )
    };
    vqmovn_high_u16(vqmovn_u16(half(0)), half(1))
}

#[target_feature(enable = "neon")]
#[inline]
pub fn mark(bits: &mut [Bytes; 2], values: Bytes, first: u8, tables: [[u8; 16]; 2]) {
    let places = veorq_u8(values, vdupq_n_u8(first));
    for (bits, table) in bits.iter_mut().zip(tables) {
        // SAFETY: the table is 16 bytes.
        *bits = vorrq_u8(
            *bits,
            vqtbl1q_u8(unsafe { vld1q_u8(table.as_ptr()) }, places),
        );
    }
}

#[allow(clippy::extra_unused_type_parameters)]
pub fn in_order<C: Cell>(bytes: Bytes) -> Bytes {
    bytes
}
