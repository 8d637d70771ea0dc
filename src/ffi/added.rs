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

/// A game whose heaps you number from 0, and add in that order. Each gets its nim-value as it is
/// added, which is the quickest way to get them all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_custom_new(play: nim_play, game: *mut *mut nim_custom) -> nim_status {
    // SAFETY: the header's contract.
    unsafe { hand_over(game, || Custom::new(checked(play)?).map(nim_custom)) }
}

/// Defines the next heap, numbered from 0, by what a turn may leave in its place. Each option is
/// any number of earlier heaps, then NIM_END. So {2, NIM_END, 1, 1, NIM_END, NIM_END} is three
/// options: a 2, two 1s, or nothing. A length of 0 is a heap with no move. The parts need not sum
/// to less than the heap, and options may repeat.
///
/// In normal play equal heaps cancel in pairs, so a split into k equal heaps need list only one of
/// them if k is odd, and none if it is even. In misere play list them all.
///
/// It takes time in proportion to length, and keeps about 5 bytes for each number at most. Past
/// NIM_MAX_TABLE heaps, or about 2^32 options or parts in all, it is NIM_ERR_TOO_LARGE. A call that
/// fails adds nothing.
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

/// As nim_game_prepare. In normal play every position is ready at once, and in misere play so is a
/// single heap from which play never leaves two that have moves.
///
/// Otherwise it extends a quotient, heap by heap, which answers for any number of heaps. Past that
/// it searches, within the limits of nim_game_prepare plus a copy of the options. A call also takes
/// time for the whole list of any heap that it works on. Prepare again after nim_custom_add.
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
