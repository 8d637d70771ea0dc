//! Making and freeing games.

use super::{
    c_char,
    handle::{free, hand_over},
    pointers::{inputs, text},
    size_t,
    status::nim_status,
};
use crate::{error::Error, game::Game, rules::Play};
use std::ffi::CStr;

/// No limit: on a take, or on the heaps that a game can answer for.
#[allow(dead_code)] // For the header.
pub const NIM_UNLIMITED: u64 = u64::MAX;
/// The most takes that nim_game_new_set accepts, repeats included.
pub const NIM_MAX_TAKES: u32 = 1 << 20;
const _: () = assert!(NIM_MAX_TAKES as usize == crate::limits::MAX_TAKES);
/// The most digits after the point of an octal code, not counting zeros at its end.
pub const NIM_MAX_DIGITS: u32 = 255;
const _: () = assert!(NIM_MAX_DIGITS as usize == crate::limits::MAX_DIGITS);

/// Normal play: the player who cannot move loses, so taking the last stone wins.
pub const NIM_PLAY_NORMAL: nim_play = 0;
/// Misere play: the player who cannot move wins, so taking the last stone loses.
pub const NIM_PLAY_MISERE: nim_play = 1;

/// Who wins at the end: NIM_PLAY_NORMAL or NIM_PLAY_MISERE.
pub type nim_play = i32;

/// A set of rules. Make one with a nim_game_new_ call, and free it with nim_game_free. A position is
/// your own array of heap sizes, and a turn changes one heap. A heap may be 0, and a position empty.
///
/// Calls that take a const game never compute a table or allocate, and many threads may make them at
/// once. Any other call must have the game to itself. The library starts no threads.
pub struct nim_game(pub(super) Game);

/// A turn takes from min_take to max_take stones. The classic game takes from 1 to 3, and Nim proper
/// from 1 to NIM_UNLIMITED. Every position of a range game is ready at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_new_range(
    min_take: u64,
    max_take: u64,
    play: nim_play,
    game: *mut *mut nim_game,
) -> nim_status {
    // SAFETY: the header's contract.
    unsafe { construct(game, || Game::range(min_take, max_take, checked(play)?)) }
}

/// A turn takes one of the listed amounts. They may come in any order, and may repeat.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_new_set(
    takes: *const u64,
    count: size_t,
    play: nim_play,
    game: *mut *mut nim_game,
) -> nim_status {
    // SAFETY: the header's contract.
    unsafe { construct(game, || Game::set(inputs(takes, count)?, checked(play)?)) }
}

/// A turn takes stones, and may split the rest of the heap in two. The play is normal.
///
/// The rules are an octal code in UTF-8, such as "0.77" for Kayles. Digit k after the point says what
/// taking k stones may leave. Add 1 if it may leave nothing, 2 for one heap, and 4 for two heaps. A 4
/// before the point allows a split with no take. Text that is no code is NIM_ERR_BAD_CODE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_new_octal(
    code: *const c_char,
    game: *mut *mut nim_game,
) -> nim_status {
    // SAFETY: the header's contract.
    unsafe { construct(game, || Game::octal(read_code(text(code)?)?)) }
}

/// Grundy's game, in normal play: a turn splits a heap into two of unequal size, and takes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_new_grundy(game: *mut *mut nim_game) -> nim_status {
    // SAFETY: the header's contract.
    unsafe { construct(game, Game::grundy) }
}

/// As nim_game_new_octal, but in misere play. Many such games are solved only for small heaps, and
/// nim_game_prepare has to search each position that has a larger one. Since 1.1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_new_octal_misere(
    code: *const c_char,
    game: *mut *mut nim_game,
) -> nim_status {
    // SAFETY: the header's contract.
    unsafe { construct(game, || Game::octal_misere(read_code(text(code)?)?)) }
}

/// As nim_game_new_grundy, but in misere play. Large heaps are searched, as above. Since 1.1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_new_grundy_misere(game: *mut *mut nim_game) -> nim_status {
    // SAFETY: the header's contract.
    unsafe { construct(game, Game::grundy_misere) }
}

/// Frees a game. NULL is fine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_free(game: *mut nim_game) {
    // SAFETY: the header's contract.
    unsafe { free(game) }
}

/// In UTF-16, "0.77" has a NUL after its "0", and so would be read as the game "0".
fn read_code(code: &CStr) -> Result<&str, Error> {
    if code.count_bytes() == 1 {
        return Err(Error::BadCode);
    }
    code.to_str().or(Err(Error::BadCode))
}

pub(super) fn checked(play: nim_play) -> Result<Play, Error> {
    match play {
        NIM_PLAY_NORMAL => Ok(Play::Normal),
        NIM_PLAY_MISERE => Ok(Play::Misere),
        _ => Err(Error::BadPlay),
    }
}

/// # Safety
/// `handle` is NULL or points to room for a pointer.
pub(super) unsafe fn construct(
    handle: *mut *mut nim_game,
    make: impl FnOnce() -> Result<Game, Error>,
) -> nim_status {
    // SAFETY: the caller's promise.
    unsafe { hand_over(handle, || make().map(nim_game)) }
}
