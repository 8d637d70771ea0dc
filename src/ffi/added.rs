//! Games whose heaps the caller adds in turn.

use super::{
    custom::nim_custom,
    game::{checked, nim_play},
    guard::guard,
    handle::hand_over,
    pointers::{changed, inputs, output},
    size_t,
    status::nim_status,
};
use crate::custom::Custom;

/// Ends each option in the list that nim_custom_add is given.
#[allow(dead_code)] // For the header.
pub const NIM_END: u64 = u64::MAX;

/// Makes a game whose heaps you number from 0, and add in that order. Each gets its nim-value as it
/// is added, which is the quickest way to get them all. Since 1.2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_custom_new(play: nim_play, game: *mut *mut nim_custom) -> nim_status {
    // SAFETY: the header's contract.
    unsafe { hand_over(game, || Custom::new(checked(play)?).map(nim_custom)) }
}

/// Adds the next heap, by listing its options. Write each option as its parts, which must be earlier
/// heaps, and then NIM_END. So {2, NIM_END, 1, 1, NIM_END, NIM_END} is three options: a 2, two 1s, or
/// nothing. A length of 0 means that the heap has no move. Options may repeat.
///
/// More than NIM_MAX_TABLE heaps, about 2^32 options or parts in all, or in misere play NIM_MAX_LIST
/// numbers for one heap, is NIM_ERR_TOO_LARGE. A call that fails adds nothing. Since 1.2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_custom_add(
    game: *mut nim_custom,
    options: *const u64,
    length: size_t,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract, by which no other call is using the game.
        let (game, options) = unsafe { (changed(game)?, inputs(options, length)?) };
        game.0.add(options)
    })
}

/// As nim_game_prepare, for heaps that you have added. Only misere play needs it, and only if two
/// heaps with moves can ever stand side by side. It may return NIM_ERR_TOO_COMPLEX. Prepare again
/// after nim_custom_add. Since 1.2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_custom_prepare(
    game: *mut nim_custom,
    heaps: *const u64,
    count: size_t,
    ready: *mut bool,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract, by which no other call is using the game.
        let (game, heaps, ready) =
            unsafe { (changed(game)?, inputs(heaps, count)?, output(ready)?) };
        ready.write(game.0.prepare(heaps)?);
        Ok(())
    })
}
