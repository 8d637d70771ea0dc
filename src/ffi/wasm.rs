//! What the npm package needs beyond the header: room in the module's memory to pass arrays through, numbers for
//! heaps that are strings, and a way to count those towards a game's limit.

use super::{
    custom::nim_custom,
    handle::{free, hand_over},
    scored::nim_scored,
    status::nim_status,
};
use crate::{custom::Names, limits::DEFAULT_MEMORY};
use std::{
    alloc::{Layout, alloc, dealloc},
    ptr, slice,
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

#[unsafe(no_mangle)]
pub extern "C" fn nim_wasm_default_memory() -> f64 {
    DEFAULT_MEMORY as f64
}

/// See `Custom::attend`. A 64-bit integer would be a bigint, which is slow to pass.
#[unsafe(no_mangle)]
pub extern "C" fn nim_custom_attend(game: &mut nim_custom, ticket: u32, bytes: f64) -> u32 {
    game.0.attend(ticket.into(), bytes as u64) as u32
}

#[unsafe(no_mangle)]
pub extern "C" fn nim_scored_attend(game: &mut nim_scored, ticket: u32, bytes: f64) -> u32 {
    game.0.attend(ticket.into(), bytes as u64) as u32
}

#[unsafe(no_mangle)]
pub extern "C" fn nim_scored_give_up(game: &mut nim_scored) {
    game.0.give_up();
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_names_new(names: *mut *mut Names) -> nim_status {
    // SAFETY: the caller gives room for a pointer.
    unsafe { hand_over(names, || Ok(Names::default())) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_names_free(names: *mut Names) {
    // SAFETY: they are NULL or from `nim_names_new`, and are not used again.
    unsafe { free(names) }
}

/// The number of a name, which gets the next one if it is new, or else minus a status.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_names_add(names: &mut Names, name: *const u8, length: usize) -> i32 {
    // SAFETY: the caller gives so many bytes.
    match names.add(unsafe { slice::from_raw_parts(name, length) }) {
        Ok(number) => number as i32,
        Err(failure) => -(failure as i32),
    }
}

/// The name that has a number. The allocator aligns each block, so if every length is even, so is every address.
#[unsafe(no_mangle)]
pub extern "C" fn nim_names_get(names: &Names, number: u32, length: &mut usize) -> *const u8 {
    let name = names.get(number);
    *length = name.len();
    name.as_ptr()
}
