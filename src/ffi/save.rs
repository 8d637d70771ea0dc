//! Saving and loading a game.

use super::{
    game::{construct, nim_game},
    guard::guard,
    pointers::{input, inputs, output, outputs, zeroed},
    size_t,
    status::nim_status,
};
use crate::game::Game;

/// Writes the size of the saved game to *size, and the game to bytes only if that is at most
/// capacity. Either way it succeeds, so call it with NULL and 0 first. Like any question it
/// allocates nothing, and may run beside others.
///
/// A save holds the rules and the table, at 1, 2 or 4 bytes a heap, and under 60 bytes more. It is
/// the same on every platform, and every later release loads it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_save(
    game: *const nim_game,
    bytes: *mut u8,
    capacity: size_t,
    size: *mut size_t,
) -> nim_status {
    guard(|| {
        // SAFETY: the header's contract.
        let (game, room, size) =
            unsafe { (input(game)?, outputs(bytes, capacity)?, output(size)?) };
        let needed = game.0.save(&mut []);
        if let Some(room) = room.get_mut(..needed) {
            game.0.save(zeroed(room));
        }
        size.write(needed);
        Ok(())
    })
}

/// Makes a game with the rules, play, reach, period and answers of a saved one, which goes on as
/// that would. What a search found is not kept. A game from a _misere constructor works its misere
/// table out again, which may take as long as it first did: about 2 s at most.
///
/// Bytes that are cut short, damaged or from a later release are NIM_ERR_BAD_SAVE. The values are
/// trusted once the checksum holds, so a forged save can give wrong answers, but no crash or hang.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_load(
    bytes: *const u8,
    size: size_t,
    game: *mut *mut nim_game,
) -> nim_status {
    // SAFETY: the header's contract.
    unsafe { construct(game, || Game::load(inputs(bytes, size)?)) }
}
