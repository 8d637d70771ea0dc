//! Allocation that gives [`Error::NoMemory`] where the standard library would abort.
//!
//! `paged` is an array that grows in short steps, and `held` counts memory and frees it in short steps. `system`
//! gives what is free back to the system.

mod held;
mod paged;
mod system;

pub use held::Held;
pub(crate) use held::held;
pub use paged::Paged;
pub use system::return_free_memory;

use crate::error::Error;
use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hash, Hasher},
    iter,
    ops::{Deref, DerefMut},
};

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

/// Makes room for `more` items, with a quarter to spare where `try_reserve` would double.
#[inline]
pub fn reserve_sparingly<T>(vec: &mut Vec<T>, more: usize) -> Result<(), Error> {
    if vec.capacity() - vec.len() < more {
        return grow_sparingly(vec, more);
    }
    Ok(())
}

#[cold]
fn grow_sparingly<T>(vec: &mut Vec<T>, more: usize) -> Result<(), Error> {
    const LEAST_GROWTH: usize = 16;
    let growth = more.max(vec.len() / 4).max(LEAST_GROWTH);
    Ok(vec.try_reserve_exact(growth)?)
}

/// A `Box` that is made without an abort. Only an array's box can be had that way.
pub struct Boxed<T>(Box<[T; 1]>);

impl<T> Boxed<T> {
    pub fn new(item: T) -> Result<Self, Error> {
        let array = collect(iter::once(item))?.try_into();
        array.map(Self).or(Err(Error::Internal))
    }
}

impl<T> Deref for Boxed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0[0]
    }
}

impl<T> DerefMut for Boxed<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0[0]
    }
}

/// The size of the items. For a limit to be the same on every platform, they must hold no `usize`.
pub fn bytes<T>(items: &[T]) -> u64 {
    size_of_val(items) as u64
}

/// For keys that we number ourselves. Call `try_reserve` before adding one.
pub type Map<K, V> = HashMap<K, V, BuildHasherDefault<Multiply>>;

#[derive(Default)]
pub struct Multiply(u64);

impl Hasher for Multiply {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for &word in bytes.as_chunks().0 {
            self.0 = (self.0 ^ u64::from(u32::from_ne_bytes(word)))
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
                .rotate_left(26);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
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

impl<T: TryClone> TryClone for Option<T> {
    fn try_clone(&self) -> Result<Self, Error> {
        self.as_ref().map(T::try_clone).transpose()
    }
}

impl<K: Copy + Eq + Hash, V: Copy> TryClone for Map<K, V> {
    fn try_clone(&self) -> Result<Self, Error> {
        let mut copy = Self::default();
        copy.try_reserve(self.len())?;
        copy.extend(self);
        Ok(copy)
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
