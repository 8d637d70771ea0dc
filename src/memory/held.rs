//! Counts the memory that a value holds, and frees it a piece at a time.

use super::{Boxed, Map};
use std::mem;

#[doc(hidden)]
pub trait Held {
    /// The bytes that it has allocated.
    fn held(&self) -> u64;

    /// Frees a piece, and gives its bytes, or 0 once only a little is left. The value is then fit only to be dropped.
    /// Freeing a gigabyte at once takes a tenth of a second, which is too long for one step.
    fn shed(&mut self) -> u64 {
        0
    }
}

impl Held for () {
    fn held(&self) -> u64 {
        0
    }
}

impl<T: Copy> Held for Vec<T> {
    fn held(&self) -> u64 {
        (self.capacity() * size_of::<T>()) as u64
    }

    fn shed(&mut self) -> u64 {
        mem::take(self).held()
    }
}

/// What the keys and the values hold themselves is left out.
impl<K, V> Held for Map<K, V> {
    fn held(&self) -> u64 {
        // The table has 8 slots for each 7 entries, and a byte beside each slot.
        (self.capacity() / 7 * 8 * (size_of::<(K, V)>() + 1)) as u64
    }
}

impl<T: Held> Held for Option<T> {
    fn held(&self) -> u64 {
        self.as_ref().map_or(0, T::held)
    }

    fn shed(&mut self) -> u64 {
        self.as_mut().map_or(0, T::shed)
    }
}

impl<T: Held> Held for Boxed<T> {
    fn held(&self) -> u64 {
        size_of::<T>() as u64 + T::held(self)
    }

    fn shed(&mut self) -> u64 {
        T::shed(self)
    }
}

/// Implements [`Held`] for a struct, given the fields that allocate.
macro_rules! held {
    ($type:ident $(<$($parameter:ident: $bound:path),+>)? { $($field:tt),* }) => {
        impl $(<$($parameter: $bound),+>)? $crate::memory::Held for $type $(<$($parameter),+>)? {
            fn held(&self) -> u64 {
                0 $(+ $crate::memory::Held::held(&self.$field))*
            }

            fn shed(&mut self) -> u64 {
                $(if let freed @ 1.. = $crate::memory::Held::shed(&mut self.$field) {
                    return freed;
                })*
                0
            }
        }
    };
}
pub(crate) use held;
