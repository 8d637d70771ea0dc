//! Allocation that gives [`Error::NoMemory`] where the standard library would abort.

use crate::error::Error;
use std::iter;

pub fn collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut vec = Vec::new();
    vec.try_reserve_exact(items.len())?;
    vec.extend(items);
    Ok(vec)
}

pub fn zeroed<T: Clone + Default>(len: usize) -> Result<Vec<T>, Error> {
    collect(iter::repeat_n(T::default(), len))
}

pub fn push<T>(vec: &mut Vec<T>, item: T) -> Result<(), Error> {
    vec.try_reserve(1)?;
    vec.push(item);
    Ok(())
}
