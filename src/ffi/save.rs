//! Saving and loading a game.

use super::{
    game::{construct, nim_game},
    guard::guard,
    pointers::{input, inputs, output, outputs, zeroed},
    size_t,
    status::nim_status,
};
use crate::game::Game;

/// Writes the size of the saved game to *size. If that is at most capacity, it also writes the game to
/// bytes. It succeeds either way, so call it first with NULL and 0 to learn the size. A save is the
/// same on every platform, and every later release loads it. Since 1.2.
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

/// Makes a game with the rules, play, tables and periods of a saved one. A misere quotient is worked out
/// again, which may take seconds. Bytes that are cut short, damaged or from a later release are
/// NIM_ERR_BAD_SAVE. A forged save can give wrong answers, but no crash or hang. Since 1.2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_load(
    bytes: *const u8,
    size: size_t,
    game: *mut *mut nim_game,
) -> nim_status {
    // SAFETY: the header's contract.
    unsafe { construct(game, || Game::load(inputs(bytes, size)?)) }
}
