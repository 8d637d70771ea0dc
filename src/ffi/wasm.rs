//! What the npm package needs beyond the header: room in the module's memory to pass arrays through.

use std::{
    alloc::{Layout, alloc, dealloc},
    ptr,
};

fn layout(words: usize) -> Option<Layout> {
    Layout::array::<u64>(words.max(1)).ok()
}

/// Room for so many 64-bit words, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn nim_wasm_allocate(words: usize) -> *mut u8 {
    // SAFETY: the layout's size is not 0.
    layout(words).map_or(ptr::null_mut(), |layout| unsafe { alloc(layout) })
}

/// Gives back what `nim_wasm_allocate` gave for the same number of words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_wasm_free(room: *mut u8, words: usize) {
    if let Some(layout) = layout(words) {
        // SAFETY: the caller's promise.
        unsafe { dealloc(room, layout) }
    }
}
