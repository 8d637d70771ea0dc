//! Lost heaps and nim-values.

use super::{
    game::nim_game,
    guard::guard,
    pointers::{changed, input, inputs, output, outputs, write_all},
    size_t,
    status::nim_status,
};
use crate::game::last_heap;

/// Says which heaps are lost for the player to move when they stand alone, in the game's own play.
/// It sets lost[i] for the heap first_heap + i. Since 1.3.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_lost_heaps(
    game: *const nim_game,
    first_heap: u64,
    count: size_t,
    lost: *mut bool,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (game, lost) = unsafe { (input(game)?, outputs(lost, count)?) };
        let is_lost = game.0.lost_up_to(last_heap(first_heap, count)?)?;
        write_all(lost, (0..count as u64).map(|i| is_lost(first_heap + i)));
        Ok(())
    })
}

/// As nim_game_prepare, but for nim_game_lost_heaps up to max_heap. A misere game searches each heap
/// past its quotient. A set game computes no nim-values, and is then also ready for the winner and the
/// moves of each such heap alone. It looks for a period of its own as it goes, and for a heap above
/// NIM_MAX_TABLE up to heap 2^24. The reach and nim_game_period do not show that work. Since 1.4.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_prepare_lost_heaps(
    game: *mut nim_game,
    max_heap: u64,
    ready: *mut bool,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract, by which no other call is using the game.
        let (game, ready) = unsafe { (changed(game)?, output(ready)?) };
        ready.write(game.0.prepare_lost_heaps(max_heap)?);
        Ok(())
    })
}

/// As nim_game_reach, but for nim_game_lost_heaps. Since 1.5.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_lost_heaps_reach(game: *const nim_game) -> u64 {
    // SAFETY: the header's contract.
    unsafe { input(game) }.map_or(0, |game| game.0.lost_heaps_reach())
}

/// Writes the nim-values of count heaps, from first_heap on. A heap's nim-value is the size of the heap
/// in Nim proper that plays like it in normal play. For the losses of misere play, use
/// nim_game_lost_heaps. If the last heap would pass 2^64 - 1, the call returns NIM_ERR_TOO_LARGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_values(
    game: *const nim_game,
    first_heap: u64,
    count: size_t,
    values: *mut u64,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (game, values) = unsafe { (input(game)?, outputs(values, count)?) };
        write_all(values, game.0.values(first_heap, count)?);
        Ok(())
    })
}

/// Writes the position's nim-value, which is the XOR of its heaps' values. Since 1.2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_value(
    game: *const nim_game,
    heaps: *const u64,
    count: size_t,
    value: *mut u64,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (game, heaps, value) = unsafe { (input(game)?, inputs(heaps, count)?, output(value)?) };
        value.write(game.0.value(heaps)?);
        Ok(())
    })
}

/// As nim_game_prepare, but only for the nim-values of the heaps up to max_heap. That is enough for
/// nim_game_values, nim_game_value and nim_game_moves_to. In a misere game it is far less work, and
/// goes past the reach. Since 1.3.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_prepare_values(
    game: *mut nim_game,
    max_heap: u64,
    ready: *mut bool,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract, by which no other call is using the game.
        let (game, ready) = unsafe { (changed(game)?, output(ready)?) };
        ready.write(game.0.prepare_values(max_heap)?);
        Ok(())
    })
}
