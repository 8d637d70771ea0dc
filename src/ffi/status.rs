//! Statuses and the version.

// The version's constants are here for the header alone, to which `build.rs` adds the errors.
#![allow(dead_code)]

use super::c_char;
use crate::error::IN_C;

/// Success.
pub const NIM_OK: nim_status = 0;

/// The version of this header. Releases with one major version only add to it.
pub const NIM_VERSION_MAJOR: i32 = 1;
pub const NIM_VERSION_MINOR: i32 = 5;
pub const NIM_VERSION_PATCH: i32 = 0;

/// NIM_OK, or one of the NIM_ERR_ values at the end of this file. Later releases may add errors.
/// These rules hold for every call that returns one:
///
/// - An array may be NULL if its count is 0. Every other pointer is required, unless the call says
///   otherwise. The library keeps no pointer after the call.
/// - Input and output arrays must not overlap.
/// - A call that fails leaves its outputs untouched, unless it says otherwise. A constructor that
///   fails sets *game to NULL. After NIM_ERR_INTERNAL, the outputs may hold anything.
/// - No call aborts or throws. The library prints nothing, except the report of a NIM_ERR_INTERNAL.
pub type nim_status = i32;

/// What a status means, in English, with the remedy if there is one. For any integer it is a
/// static string, never NULL: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn nim_status_message(status: nim_status) -> *const c_char {
    match IN_C.iter().find(|&&(error, _)| error as i32 == status) {
        Some((_, message)) => message.as_ptr().cast(),
        None if status == NIM_OK => c"success".as_ptr(),
        None => c"unknown status: this release of the nim library does not return it".as_ptr(),
    }
}

/// The version of the library that is linked, such as "1.5.0". Static: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn nim_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
