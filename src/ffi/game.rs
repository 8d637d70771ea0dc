//! Making and freeing games.

use super::{
    guard::guard,
    pointers::{inputs, output},
    status::nim_status,
};
use crate::{Error, Game, Play};
use libc::size_t;
use std::{
    alloc::{Layout, alloc},
    ptr::{self, NonNull},
};

/// As max_take, no limit. As a reach, every heap.
#[allow(dead_code)] // For the header.
pub const NIM_UNLIMITED: u64 = u64::MAX;
/// The most takes that nim_game_new_set accepts, repeats included.
pub const NIM_MAX_TAKES: u32 = 1 << 20;
const _: () = assert!(NIM_MAX_TAKES as usize == crate::MAX_TAKES);

/// The player who cannot move loses.
pub const NIM_PLAY_NORMAL: nim_play = 0;
/// The player who cannot move wins.
pub const NIM_PLAY_MISERE: nim_play = 1;

/// NIM_PLAY_NORMAL or NIM_PLAY_MISERE.
pub type nim_play = i32;

/// A set of rules. You own it: make one with a nim_game_new_ call, and free it with nim_game_free.
/// A position is your own array of heap sizes, and a turn changes one heap. Heaps of 0 and an
/// empty position are valid.
///
/// nim_game_extend and nim_game_free must overlap no other call on that game. All other calls may
/// run on one game from many threads at once, and never compute a table or allocate. The library
/// starts no threads.
pub struct nim_game(pub(super) Game);

/// A turn takes from min_take to max_take stones: (1, 3) is the classic game, and
/// (1, NIM_UNLIMITED) is Nim proper. Every heap is in reach at once.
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

/// A turn takes one of the listed amounts, given in any order, repeats allowed.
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

/// Frees a game. NULL is fine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nim_game_free(game: *mut nim_game) {
    if !game.is_null() {
        // SAFETY: `construct` allocated it as a box would, and the caller gives it up.
        drop(unsafe { Box::from_raw(game) });
    }
}

fn checked(play: nim_play) -> Result<Play, Error> {
    match play {
        NIM_PLAY_NORMAL => Ok(Play::Normal),
        NIM_PLAY_MISERE => Ok(Play::Misere),
        _ => Err(Error::BadPlay),
    }
}

/// Hands the caller a new game, or NULL.
///
/// # Safety
/// `handle` is NULL or points to room for a pointer.
unsafe fn construct(
    handle: *mut *mut nim_game,
    make: impl FnOnce() -> Result<Game, Error>,
) -> nim_status {
    guard(|| {
        // SAFETY: the caller's promise.
        let handle = unsafe { output(handle)? }.write(ptr::null_mut());
        let game = nim_game(make()?);
        // SAFETY: a game's size is not 0. This is `Box::new` without its abort on failure.
        let home = NonNull::new(unsafe { alloc(Layout::new::<nim_game>()) });
        let home = home.ok_or(Error::NoMemory)?.cast();
        // SAFETY: `home` was just allocated for a game.
        unsafe { home.write(game) };
        *handle = home.as_ptr();
        Ok(())
    })
}
