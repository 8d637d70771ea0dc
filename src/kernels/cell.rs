//! The integer types that tables are made of.

use std::ops::BitXor;

/// `u8`, `u16` or `u32`. The kernels' loads tell them apart by their size.
pub trait Cell: Copy + Default + Ord + Sync + BitXor<Output = Self> + sealed::Sealed {
    /// `value` must fit.
    fn new(value: usize) -> Self;
    fn get(self) -> usize;
}

mod sealed {
    pub trait Sealed {}
}

macro_rules! cell {
    ($($type:ty)*) => {$(
        const _: () = assert!(matches!(size_of::<$type>(), 1 | 2 | 4));
        impl sealed::Sealed for $type {}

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
