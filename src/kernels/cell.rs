//! The integer types that tables are made of.

use std::ops::BitXor;

/// `u8`, `u16` or `u32`. Kernels tell them apart by their size.
pub trait Cell: Copy + Default + Eq + BitXor<Output = Self> {
    /// `value` must fit.
    fn new(value: usize) -> Self;
    fn get(self) -> usize;
}

macro_rules! cell {
    ($($type:ty)*) => {$(
        impl Cell for $type {
            fn new(value: usize) -> Self {
                debug_assert!(Self::try_from(value).is_ok());
                value as Self
            }

            fn get(self) -> usize {
                self as usize
            }
        }
    )*};
}
cell!(u8 u16 u32);
