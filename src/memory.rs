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

/// `Clone`, without its abort.
pub trait TryClone: Sized {
    fn try_clone(&self) -> Result<Self, Error>;
}

impl<T: Copy> TryClone for Vec<T> {
    fn try_clone(&self) -> Result<Self, Error> {
        collect(self.iter().copied())
    }
}

/// Implements [`TryClone`] for a struct, given the fields that are not `Copy`.
macro_rules! try_clone {
    ($type:ty: $($field:tt),*) => {
        impl $crate::memory::TryClone for $type {
            #[allow(clippy::needless_update)]
            fn try_clone(&self) -> Result<Self, $crate::error::Error> {
                Ok(Self { $($field: $crate::memory::TryClone::try_clone(&self.$field)?,)* ..*self })
            }
        }
    };
}
pub(crate) use try_clone;
