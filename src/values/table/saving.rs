//! A table's part of a saved game.

use super::{LEAST_SPAN, Table};
use crate::{
    error::Error,
    kernels::{Cell, Cpu},
    limits::MAX_TABLE,
    period::Period,
    save::{Reader, Writer, require},
    values::{
        cells::{Cells, Column, largest, with_column},
        recurrence::Recurrence,
    },
};

/// The bytes of the narrowest cell that holds `value`.
fn width_for(value: usize) -> usize {
    match value {
        0..=0xff => 1,
        0x100..=0xffff => 2,
        _ => 4,
    }
}

impl<R: Recurrence> Table<R> {
    pub fn save(&self, writer: &mut Writer) {
        // Cells widen just before the value that needs it, so their own width depends on where a
        // step ended, which depends on the processor.
        let width = match &self.cells {
            Cells::U8(_) => 1,
            wider => width_for(with_column!(wider, column => largest(&column.cells))),
        };
        writer.number(self.period.map_or(0, |found| found.period), 8);
        writer.number(self.cells.len() as u64, 8);
        writer.number(width as u64, 1);
        with_column!(&self.cells, column => writer.cells(&column.cells, width));
    }

    /// The values are trusted, but only so far that no others could crash or stall an engine.
    pub fn load(rules: R, reader: &mut Reader) -> Result<Self, Error> {
        let period = reader.number(8)?;
        let len = reader.number(8)?;
        let width = reader.number(1)? as usize;
        require((1..=MAX_TABLE + 1).contains(&len) && period <= len)?;
        let cells = match width {
            1 => Cells::U8(Column::new(reader.cells(len)?)),
            2 => Cells::U16(Column::new(reader.cells(len)?)),
            4 => Cells::U32(Column::new(reader.cells(len)?)),
            _ => return Err(Error::BadSave),
        };

        // A value is at most the length of the longest game, and engines take memory for each value.
        // Each move takes a stone or makes a heap, so that length is below twice the heap.
        let largest = with_column!(&cells, column => largest(&column.cells));
        require((largest as u64) < 2 * len && width == width_for(largest))?;
        require(with_column!(&cells, column => column.cells[0].get() == 0))?;
        let span = (largest + 1)
            .checked_next_power_of_two()
            .ok_or(Error::BadSave)?;

        Ok(Self {
            rules,
            cpu: Cpu::detect(),
            cells,
            span: span.max(LEAST_SPAN),
            stage_end: None,
            searched: 0,
            period: (period > 0).then_some(Period {
                preperiod: len - period,
                period,
            }),
        })
    }
}
