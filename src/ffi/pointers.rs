//! C pointers as checked references.

use crate::Error;
use std::{mem::MaybeUninit, ptr::NonNull, slice};

/// Where an array starts. An empty one may be NULL, which must never reach `from_raw_parts`.
fn start<T>(array: *mut T, count: usize) -> Result<NonNull<T>, Error> {
    if count == 0 {
        return Ok(NonNull::dangling());
    }
    let start = NonNull::new(array).ok_or(Error::NullPointer)?;
    if count > isize::MAX as usize / size_of::<T>() {
        return Err(Error::TooLarge);
    }
    Ok(start)
}

/// # Safety
/// `array` is NULL or points to `count` values that nothing writes during `'a`.
pub unsafe fn inputs<'a, T>(array: *const T, count: usize) -> Result<&'a [T], Error> {
    let start = start(array.cast_mut(), count)?;
    // SAFETY: `start` is not NULL and the size fits; the caller promises the rest.
    Ok(unsafe { slice::from_raw_parts(start.as_ptr(), count) })
}

/// # Safety
/// `array` is NULL or points to room for `count` values that nothing else uses during `'a`.
pub unsafe fn outputs<'a, T>(
    array: *mut T,
    count: usize,
) -> Result<&'a mut [MaybeUninit<T>], Error> {
    let start = start(array, count)?;
    // SAFETY: `start` is not NULL and the size fits; the caller promises the rest.
    Ok(unsafe { slice::from_raw_parts_mut(start.as_ptr().cast(), count) })
}
