//! The vector operations of `shuffle.rs`, for WebAssembly's simd128. `avx2.rs` describes them.

use super::Cell;
use std::arch::wasm32::*;

pub type Bytes = v128;
pub const LEN: usize = 16;

pub fn zero() -> Bytes {
    u8x16_splat(0)
}

#[inline]
pub fn load<C: Cell>(cells: &[C; LEN], xor: u32, base: u32) -> Bytes {
    // SAFETY: the cells fill as many vectors as each has bytes.
    let load = |vector: usize| unsafe { v128_load(cells.as_ptr().cast::<Bytes>().add(vector)) };
    if size_of::<C>() == 1 {
        return u8x16_sub(
            v128_xor(load(0), u8x16_splat(xor as u8)),
            u8x16_splat(base as u8),
        );
    }
    let half = |vector| {
        u16x8_sub(
            v128_xor(load(vector), u16x8_splat(xor as u16)),
            u16x8_splat(base as u16),
        )
    };
    i8x16_narrow_i16x8(half(0), half(1))
}

#[inline]
pub fn mark(bits: &mut [Bytes; 2], values: Bytes, first: u8, tables: [[u8; 16]; 2]) {
    let places = v128_xor(values, u8x16_splat(first));
    for (bits, table) in bits.iter_mut().zip(tables) {
        // SAFETY: the table is 16 bytes.
        *bits = v128_or(
            *bits,
            u8x16_swizzle(unsafe { v128_load(table.as_ptr().cast()) }, places),
        );
    }
}

#[allow(clippy::extra_unused_type_parameters)]
pub fn in_order<C: Cell>(bytes: Bytes) -> Bytes {
    bytes
}
