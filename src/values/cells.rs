//! Values in the narrowest type that holds them all.

use crate::{error::Error, memory};

pub enum Cells {
    U8(Vec<u8>),
    U16(Vec<u16>),
    U32(Vec<u32>),
}

/// Runs `$body` with `$vec` bound to the vector inside, whatever its type.
macro_rules! with_cells {
    ($cells:expr, $vec:ident => $body:expr) => {
        match $cells {
            Cells::U8($vec) => $body,
            Cells::U16($vec) => $body,
            Cells::U32($vec) => $body,
        }
    };
}
pub(super) use with_cells;

impl Cells {
    pub fn len(&self) -> usize {
        with_cells!(self, cells => cells.len())
    }

    /// Makes room for `value`, which is at most one bit too wide. A failure changes nothing.
    pub fn widen_to_hold(&mut self, value: usize) -> Result<(), Error> {
        match self {
            Self::U8(cells) if u8::try_from(value).is_err() => *self = Self::U16(copy(cells)?),
            Self::U16(cells) if u16::try_from(value).is_err() => *self = Self::U32(copy(cells)?),
            Self::U32(_) if u32::try_from(value).is_err() => return Err(Error::TooLarge),
            _ => {}
        }
        Ok(())
    }

    /// Drops all but the first `len` cells, and gives their memory back if a copy can be had:
    /// `shrink_to_fit` may abort.
    pub fn keep(&mut self, len: usize) {
        with_cells!(self, cells => {
            cells.truncate(len);
            if let Ok(smaller) = copy(cells) {
                *cells = smaller;
            }
        });
    }
}

fn copy<A: Copy, B: From<A>>(cells: &[A]) -> Result<Vec<B>, Error> {
    memory::collect(cells.iter().map(|&cell| cell.into()))
}
