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
/// The most digits after the point of an octal code, trailing zeros aside.
pub const NIM_MAX_DIGITS: u32 = 255;
const _: () = assert!(NIM_MAX_DIGITS as usize == crate::limits::MAX_DIGITS);

/// Normal play: the player who cannot move loses, so taking the last stone wins.
pub const NIM_PLAY_NORMAL: nim_play = 0;
/// Misere play: the player who cannot move wins, so taking the last stone loses.
pub const NIM_PLAY_MISERE: nim_play = 1;

/// NIM_PLAY_NORMAL or NIM_PLAY_MISERE.
pub type nim_play = i32;

/// A set of rules. You own it: make one with a nim_game_new_ call, and free it with nim_game_free.
/// A position is your own array of heap sizes. Two players take turns, and a turn changes one heap.
/// Heaps of 0 and an empty position are valid.
///
/// Most games answer from a table with an entry for each size of heap. A game's reach is the
/// largest heap that it can answer for now, and nim_game_prepare does what a larger one needs.
/// Once the entries are proved to repeat for ever (a period), every heap is in reach. A game from
/// one of the two _misere constructors has a second table, which must be proved to repeat as well.
///
/// nim_game_prepare, nim_game_extend, nim_game_step and nim_game_free must overlap no other call on
/// that game. All other calls may run on one game from many threads at once, and never compute a
/// table or allocate. The library starts no threads.
pub struct nim_game(pub(super) Game);

/// A turn takes from min_take to max_take stones: (1, 3) is the classic game, and
/// (1, NIM_UNLIMITED) takes any number, as in Nim proper.
/// Every heap is in reach at once.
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

/// A turn takes one of the listed amounts, given in any order, repeats allowed. For an endless
/// rule, such as "any square", list every take up to the largest heap that you will ask about.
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

/// A game in which a turn takes stones and may split the rest of the heap in two, in normal play.
/// Its rules are an octal code. Digit k after the point says what taking k stones may leave, as a
/// sum: 1 for nothing, 2 for one heap, 4 for two heaps. A 4 before the point allows a split with
/// no take. So "0.77" is Kayles, where one pin or two neighbours fall anywhere in a row.
///
/// Pass the code as UTF-8 bytes: in UTF-16, "0.77" reads as the game "0". ".77", "0.770", "4.",
/// "4" and "0" are valid too, as are a raised dot (U+00B7, U+22C5 and their look-alikes) for the
/// point, and white space or invisible characters around the code. "77", "0.78", "1.7", "00.7",
/// "." and "" are NIM_ERR_BAD_CODE.
///
/// An endless code that is cut off at NIM_MAX_DIGITS is another game: "4.333..." is Lasker's Nim
/// only below heap 257.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_new_octal(
    code: *const c_char,
    game: *mut *mut nim_game,
) -> nim_status {
    // SAFETY: the header's contract.
    unsafe { construct(game, || Game::octal(utf8(text(code)?)?)) }
}

/// Grundy's game, in normal play: a turn splits a heap into two of unequal size, taking nothing.
/// No period is known, so its reach is only as far as it is extended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_new_grundy(game: *mut *mut nim_game) -> nim_status {
    // SAFETY: the header's contract.
    unsafe { construct(game, Game::grundy) }
}

/// nim_game_new_octal, in misere play. Any number of heaps in reach is answered exactly, but the reach
/// grows with far more work than in normal play, and for many games it stops at a small heap.
/// Past it, nim_game_prepare searches one position at a time.
///
/// The constructor does a fixed amount of that work, and succeeds however far it gets: for Kayles,
/// to every heap. nim_game_extend and nim_game_step go on from there. Two limits end that: 1024
/// classes of positions that play differently, and a count of work that comes to about 2 s and at
/// most 200 MB. Past either, both calls keep the reach that they got to, and return
/// NIM_ERR_TOO_COMPLEX for a larger heap, at once from then on. That reach (33 for "0.07") is the
/// same on every machine, however it was extended. Later releases may raise it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_new_octal_misere(
    code: *const c_char,
    game: *mut *mut nim_game,
) -> nim_status {
    // SAFETY: the header's contract.
    unsafe { construct(game, || Game::octal_misere(utf8(text(code)?)?)) }
}

/// nim_game_new_grundy, in misere play, with the limits of nim_game_new_octal_misere.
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

fn utf8(code: &CStr) -> Result<&str, Error> {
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
