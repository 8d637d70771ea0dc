//! Values in the narrowest type that holds them all.

use super::recurrence::Recurrence;
use crate::{error::Error, kernels::Cell, memory};

/// The largest of some values.
pub fn largest<C: Cell>(cells: &[C]) -> usize {
    let largest = cells
        .iter()
        .fold(C::default(), |most, &cell| most.max(cell));
    largest.get()
}

/// Values of one type, and the engine that appends to them.
pub struct Column<R: Recurrence, C: Cell> {
    pub cells: Vec<C>,
    pub engine: R::Engine<C>,
}

impl<R: Recurrence, C: Cell> Column<R, C> {
    /// With an engine that has yet to read the cells.
    pub fn new(cells: Vec<C>) -> Self {
        let engine = Default::default();
        Self { cells, engine }
    }

    /// A copy of `cells`, perhaps wider.
    fn of<A: Copy + Into<C>>(cells: &[A]) -> Result<Self, Error> {
        memory::collect(cells.iter().map(|&cell| cell.into())).map(Self::new)
    }
}

pub enum Cells<R: Recurrence> {
    U8(Column<R, u8>),
    U16(Column<R, u16>),
    U32(Column<R, u32>),
}

/// Runs `$body` with `$column` bound to the column inside, whatever its type.
macro_rules! with_column {
    ($cells:expr, $column:pat => $body:expr) => {
        match $cells {
            Cells::U8($column) => $body,
            Cells::U16($column) => $body,
            Cells::U32($column) => $body,
        }
    };
}
pub(super) use with_column;

impl<R: Recurrence> Cells<R> {
    /// The value of heap 0, which has no move.
    pub fn new() -> Result<Self, Error> {
        Column::of(&[0u8]).map(Self::U8)
    }

    pub fn try_clone(&self) -> Result<Self, Error> {
        Ok(match self {
            Self::U8(column) => Self::U8(Column::of(&column.cells)?),
            Self::U16(column) => Self::U16(Column::of(&column.cells)?),
            Self::U32(column) => Self::U32(Column::of(&column.cells)?),
        })
    }

    pub fn len(&self) -> usize {
        with_column!(self, column => column.cells.len())
    }

    /// Makes room for `value`, which is at most one bit too wide. A failure changes nothing.
    pub fn widen_to_hold(&mut self, value: usize) -> Result<(), Error> {
        match self {
            Self::U8(old) if u8::try_from(value).is_err() => {
                *self = Self::U16(Column::of(&old.cells)?)
            }
            Self::U16(old) if u16::try_from(value).is_err() => {
                *self = Self::U32(Column::of(&old.cells)?)
            }
            Self::U32(_) if u32::try_from(value).is_err() => return Err(Error::TooLarge),
            _ => {}
        }
        Ok(())
    }

    /// Drops the engine and all but the first `len` cells, and gives their memory back if a copy
    /// can be had: `shrink_to_fit` may abort.
    pub fn keep(&mut self, len: usize) {
        with_column!(&mut *self, column => {
            column.cells.truncate(len);
            column.engine = Default::default();
        });
        if let Ok(smaller) = self.try_clone() {
            *self = smaller;
        }
    }
}
