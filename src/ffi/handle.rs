//! Games that the caller owns, through a pointer.

use super::{guard::guard, pointers::output, status::nim_status};
use crate::error::Error;
use std::{
    alloc::{Layout, alloc},
    ptr::{self, NonNull},
};

/// Hands the caller a new game, or NULL.
///
/// # Safety
/// `handle` is NULL or points to room for a pointer.
pub unsafe fn hand_over<T>(
    handle: *mut *mut T,
    make: impl FnOnce() -> Result<T, Error>,
) -> nim_status {
    const { assert!(size_of::<T>() > 0) };
    guard(|| {
        // SAFETY: the caller's promise.
        let handle = unsafe { output(handle)? }.write(ptr::null_mut());
        let game = make()?;
        // SAFETY: a game's size is not 0. This is `Box::new` without its abort on failure.
        let home = NonNull::new(unsafe { alloc(Layout::new::<T>()) });
        let home = home.ok_or(Error::NoMemory)?.cast();
        // SAFETY: `home` was just allocated for a game.
        unsafe { home.write(game) };
        *handle = home.as_ptr();
        Ok(())
    })
}

/// # Safety
/// `game` is NULL or came from [`hand_over`], and is not used again.
pub unsafe fn free<T>(game: *mut T) {
    if !game.is_null() {
        // SAFETY: it was allocated as a box would be, and the caller gives it up.
        drop(unsafe { Box::from_raw(game) });
    }
}
