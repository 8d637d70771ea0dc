//! C pointers as checked references.

use super::c_char;
use crate::error::Error;
use std::{ffi::CStr, mem::MaybeUninit, ptr::NonNull, slice};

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

/// # Safety
/// `pointer` is NULL or points to a value that nothing writes during `'a`.
pub unsafe fn input<'a, T>(pointer: *const T) -> Result<&'a T, Error> {
    // SAFETY: the caller's promise.
    unsafe { pointer.as_ref() }.ok_or(Error::NullPointer)
}

/// # Safety
/// `pointer` is NULL or points to a value that nothing else uses during `'a`.
pub unsafe fn changed<'a, T>(pointer: *mut T) -> Result<&'a mut T, Error> {
    // SAFETY: the caller's promise.
    unsafe { pointer.as_mut() }.ok_or(Error::NullPointer)
}

/// # Safety
/// `pointer` is NULL or points to room for a value that nothing else uses during `'a`.
pub unsafe fn output<'a, T>(pointer: *mut T) -> Result<&'a mut MaybeUninit<T>, Error> {
    // SAFETY: the caller's promise.
    unsafe { pointer.cast::<MaybeUninit<T>>().as_mut() }.ok_or(Error::NullPointer)
}

/// # Safety
/// `pointer` is NULL or points to a NUL-terminated string that nothing writes during `'a`.
pub unsafe fn text<'a>(pointer: *const c_char) -> Result<&'a CStr, Error> {
    if pointer.is_null() {
        return Err(Error::NullPointer);
    }
    // SAFETY: the caller's promise.
    Ok(unsafe { CStr::from_ptr(pointer) })
}

/// Writes `items` to `slots` until either ends, and counts them. Asks for no item it cannot write.
pub fn write_all<T>(slots: &mut [MaybeUninit<T>], items: impl Iterator<Item = T>) -> usize {
    let mut written = 0;
    for (slot, item) in slots.iter_mut().zip(items) {
        slot.write(item);
        written += 1;
    }
    written
}

/// Room that may be read as well as written.
pub fn zeroed<T: Copy + Default>(room: &mut [MaybeUninit<T>]) -> &mut [T] {
    room.fill(MaybeUninit::new(T::default()));
    // SAFETY: the two types have one layout, and every item has just been written.
    unsafe { slice::from_raw_parts_mut(room.as_mut_ptr().cast(), room.len()) }
}
