//! The block kernel with 32 bits for each heap, where masks make it cheap to pick a value's word.

use super::{Cell, LANES, Plane, Source};
use std::{arch::x86_64::*, mem::transmute};

/// The most words of 64 values that stay in registers.
pub const MOST_WORDS: usize = 6;

/// Sets eight planes for each word, from cells of one or two bytes.
#[target_feature(enable = "avx512f")]
pub fn mark<C: Cell>(cells: &[C], sources: &[Source], planes: &mut [Plane]) -> usize {
    match planes.len() / 8 {
        0 => {}
        1 => pass::<C, 2>(cells, sources, planes),
        2 => pass::<C, 4>(cells, sources, planes),
        3 => pass::<C, 6>(cells, sources, planes),
        4 => pass::<C, 8>(cells, sources, planes),
        5 => pass::<C, 10>(cells, sources, planes),
        _ => pass::<C, { 2 * MOST_WORDS }>(cells, sources, planes),
    }
    planes.len()
}

#[target_feature(enable = "avx512f")]
fn pass<C: Cell, const N: usize>(cells: &[C], sources: &[Source], planes: &mut [Plane]) {
    for lane in (0..LANES).step_by(16) {
        let mut homes = [_mm512_setzero_si512(); N];
        for source in sources {
            let window = source.window::<C, 16>(cells, lane).as_ptr();
            // SAFETY: neither arm reads more than the sixteen cells of the window.
            let window = unsafe {
                match size_of::<C>() {
                    1 => _mm512_cvtepu8_epi32(_mm_loadu_si128(window.cast())),
                    _ => _mm512_cvtepu16_epi32(_mm256_loadu_si256(window.cast())),
                }
            };
            let values = _mm512_xor_si512(window, _mm512_set1_epi32(source.xor as i32));
            let bit = _mm512_rolv_epi32(_mm512_set1_epi32(1), values);
            let wanted = _mm512_srli_epi32::<5>(values);
            for (home, bits) in homes.iter_mut().enumerate() {
                let here = _mm512_cmpeq_epi32_mask(wanted, _mm512_set1_epi32(home as i32));
                *bits = _mm512_mask_or_epi32(*bits, here, *bits, bit);
            }
        }
        for (planes, mut bits) in planes.chunks_exact_mut(4).zip(homes) {
            for plane in planes {
                // SAFETY: both types are 16 plain bytes.
                let low_bytes =
                    unsafe { transmute::<__m128i, [u8; 16]>(_mm512_cvtepi32_epi8(bits)) };
                plane[lane..lane + 16].copy_from_slice(&low_bytes);
                bits = _mm512_srli_epi32::<8>(bits);
            }
        }
    }
}
