//! The block kernel with a byte for each heap. A table lookup turns each value into its bit, sixteen
//! values at a time, so it needs no shift by a vector, which WebAssembly lacks.

use super::{
    Cell, GROUP, LANES, Plane, Source,
    vector::{self, LEN},
};

/// For each of sixteen values, its bit in the first of two planes and in the second.
const BITS: [[u8; GROUP]; 2] = [
    (0x8040_2010_0804_0201u128).to_le_bytes(),
    (0x8040_2010_0804_0201u128 << 64).to_le_bytes(),
];

/// Sets an even number of planes, from cells of one or two bytes.
///
/// # Safety
/// The processor has the instructions of [`vector`].
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
#[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
pub unsafe fn mark<C: Cell>(cells: &[C], sources: &[Source], planes: &mut [Plane]) -> usize {
    let looks_back_a_block =
        |source: &Source| (LANES..=cells.len()).contains(&(source.back as usize));
    assert!(
        sources
            .iter()
            .fold(true, |all, source| all & looks_back_a_block(source))
    );
    for (planes, base) in planes.chunks_mut(10).zip((0..).step_by(5 * GROUP)) {
        // SAFETY: the sources were just checked.
        unsafe {
            match planes.len() {
                2 => pass::<C, 1>(cells, sources, base, planes),
                4 => pass::<C, 2>(cells, sources, base, planes),
                6 => pass::<C, 3>(cells, sources, base, planes),
                8 => pass::<C, 4>(cells, sources, base, planes),
                _ => pass::<C, 5>(cells, sources, base, planes),
            }
        }
    }
    planes.len()
}

/// Marks `N` groups of values from `base` on: few enough that their planes stay in registers.
///
/// # Safety
/// Each source looks back at least a block, and no further than the first cell.
#[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
#[cfg_attr(target_arch = "aarch64", target_feature(enable = "neon"))]
unsafe fn pass<C: Cell, const N: usize>(
    cells: &[C],
    sources: &[Source],
    base: u32,
    planes: &mut [Plane],
) {
    for lane in (0..LANES).step_by(LEN) {
        let mut groups = [[vector::zero(); 2]; N];
        for source in sources {
            // SAFETY: the caller's promise.
            let window = unsafe {
                &*cells
                    .as_ptr()
                    .add(cells.len() + lane - source.back as usize)
                    .cast()
            };
            let values = vector::load::<C>(window, source.xor, base);
            for (group, bits) in groups.iter_mut().enumerate() {
                vector::mark(bits, values, (GROUP * group) as u8, BITS);
            }
        }
        for (plane, &bits) in planes.iter_mut().zip(groups.as_flattened()) {
            // SAFETY: a vector is `LEN` plain bytes.
            let bytes = unsafe {
                std::mem::transmute::<vector::Bytes, [u8; LEN]>(vector::in_order::<C>(bits))
            };
            plane[lane..lane + LEN].copy_from_slice(&bytes);
        }
    }
}
