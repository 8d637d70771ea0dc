//! What the npm package needs beyond the header: room in the module's memory to pass arrays through, and
//! two calls that the Python package makes in Rust.

use super::{
    game::nim_game,
    guard::guard,
    pointers::{changed, input, inputs, output},
    status::nim_status,
};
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

/// As `nim_game_prepare`, but only for the winner and the winning moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_prepare_winner(
    game: *mut nim_game,
    heaps: *const u64,
    count: usize,
    ready: *mut bool,
) -> nim_status {
    guard(|| {
        // SAFETY: the contract of `nim_game_prepare`.
        let (game, heaps, ready) =
            unsafe { (changed(game)?, inputs(heaps, count)?, output(ready)?) };
        ready.write(game.0.prepare_winner(heaps)?);
        Ok(())
    })
}

/// As `nim_game_reach`, but for the lost heaps.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_lost_heaps_reach(game: *const nim_game) -> u64 {
    // SAFETY: the contract of `nim_game_reach`.
    unsafe { input(game) }.map_or(0, |game| game.0.lost_heaps_reach())
}
