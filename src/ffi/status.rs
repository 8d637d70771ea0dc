//! Statuses and the version.

// Most constants are here for the header alone; tests/c holds them to what the exports return.
#![allow(dead_code)]

use super::c_char;
use crate::Error;

/// Success.
pub const NIM_OK: nim_status = 0;
/// A required pointer is NULL.
pub const NIM_ERR_NULL_POINTER: nim_status = 1;
/// No takes, a take of 0, or min_take above max_take.
pub const NIM_ERR_BAD_TAKES: nim_status = 2;
/// Not an octal code.
pub const NIM_ERR_BAD_CODE: nim_status = 3;
/// Neither NIM_PLAY_NORMAL nor NIM_PLAY_MISERE.
pub const NIM_ERR_BAD_PLAY: nim_status = 4;
/// A heap is above nim_game_reach: call nim_game_extend in steps.
pub const NIM_ERR_OUT_OF_REACH: nim_status = 5;
/// Past a stated limit, or a count that no array in memory could have.
pub const NIM_ERR_TOO_LARGE: nim_status = 6;
/// The rules do not allow the move in this position.
pub const NIM_ERR_ILLEGAL_MOVE: nim_status = 7;
/// No legal move is left.
pub const NIM_ERR_GAME_OVER: nim_status = 8;
/// Memory ran out. Work done so far is kept.
pub const NIM_ERR_NO_MEMORY: nim_status = 9;
/// A bug in the library, caught before it reached the caller.
pub const NIM_ERR_INTERNAL: nim_status = 10;

/// The version of this header. Releases with one major version only add to it.
pub const NIM_VERSION_MAJOR: i32 = 1;
pub const NIM_VERSION_MINOR: i32 = 0;
pub const NIM_VERSION_PATCH: i32 = 0;

/// NIM_OK or a NIM_ERR_ value; later releases may add errors. For every call that returns one:
///
/// - An array may be NULL if its count is 0. Other pointers are required, unless a call says
///   otherwise, and none is kept after the call.
/// - Input and output arrays must not overlap.
/// - On failure outputs are untouched, except that a constructor sets *game to NULL, and that
///   nothing is promised of them after NIM_ERR_INTERNAL.
/// - Nothing aborts or throws, and nothing prints but the report behind a NIM_ERR_INTERNAL.
pub type nim_status = i32;

/// What a status means, in English, with the remedy if there is one. For any integer it is a
/// static string, never NULL: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn nim_status_message(status: nim_status) -> *const c_char {
    match Error::ALL.into_iter().find(|&error| error as i32 == status) {
        Some(error) => error.message(),
        None if status == NIM_OK => c"success",
        None => c"unknown status: this release of the nim library does not return it",
    }
    .as_ptr()
}

/// The version of the library that is linked, such as "1.0.0". Static: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn nim_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
