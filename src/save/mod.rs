//! The bytes of a saved game, and no more: what they mean is for the game. `docs/format.md`
//! describes them, and they are kept for good.

mod checksum;

use crate::{error::Error, kernels::Cell, memory};
use checksum::crc32;

const MAGIC: &[u8] = b"nim-game";
const CHECKSUM_BYTES: usize = 4;

/// A save has the earliest format that can hold it.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Plain = 1,
    /// A set game's lost heaps follow its table.
    WithLostHeaps = 2,
}

/// Appends numbers, least byte first. With no room it only counts them.
pub struct Writer<'a> {
    room: Option<&'a mut [u8]>,
    len: usize,
}

impl Writer<'_> {
    /// Gives the size of a save whose `body` this is, and writes it if it fits in `bytes`.
    pub fn save(bytes: &mut [u8], format: Format, body: impl Fn(&mut Writer)) -> usize {
        let write = |room: Option<&mut [u8]>| {
            let mut writer = Writer { room, len: 0 };
            writer.cells(MAGIC, 1);
            writer.number(format as u64, 4);
            body(&mut writer);
            writer.len
        };
        let len = write(None);
        let size = len + CHECKSUM_BYTES;
        if let Some(bytes) = bytes.get_mut(..size) {
            let (checked, checksum) = bytes.split_at_mut(len);
            write(Some(checked));
            checksum.copy_from_slice(&crc32(checked).to_le_bytes());
        }
        size
    }

    /// `number` must fit in `width` bytes.
    pub fn number(&mut self, number: u64, width: usize) {
        if let Some(bytes) = self.next(width) {
            bytes.copy_from_slice(&number.to_le_bytes()[..width]);
        }
    }

    /// Each must fit in `width` bytes, which is 1, 2 or 4.
    pub fn cells<C: Cell>(&mut self, cells: &[C], width: usize) {
        fn copy<C: Cell, const WIDTH: usize>(cells: &[C], bytes: &mut [u8]) {
            for (cell, bytes) in cells.iter().zip(bytes.as_chunks_mut::<WIDTH>().0) {
                bytes.copy_from_slice(&cell.get().to_le_bytes()[..WIDTH]);
            }
        }
        match (self.next(width * cells.len()), width) {
            (None, _) => {}
            (Some(bytes), 1) => copy::<C, 1>(cells, bytes),
            (Some(bytes), 2) => copy::<C, 2>(cells, bytes),
            (Some(bytes), _) => copy::<C, 4>(cells, bytes),
        }
    }

    fn next(&mut self, count: usize) -> Option<&mut [u8]> {
        let start = self.len;
        self.len += count;
        let room = self.room.as_mut()?;
        Some(&mut room[start..self.len])
    }
}

/// Reads what a [`Writer`] wrote. Every failure but that of memory is [`Error::BadSave`].
pub struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    /// The body of a save and its format, if its frame is whole.
    pub fn open(bytes: &'a [u8]) -> Result<(Self, Format), Error> {
        let (checked, &checksum) = bytes.split_last_chunk().ok_or(Error::BadSave)?;
        let mut reader = Self(checked);
        let magic = reader.bytes(MAGIC.len() as u64)?;
        require(magic == MAGIC)?;
        let format = match reader.number(4)? {
            1 => Format::Plain,
            2 => Format::WithLostHeaps,
            _ => return Err(Error::BadSave),
        };
        require(crc32(checked) == u32::from_le_bytes(checksum))?;
        Ok((reader, format))
    }

    pub fn bytes(&mut self, count: u64) -> Result<&'a [u8], Error> {
        require(count <= self.0.len() as u64)?;
        let (bytes, rest) = self.0.split_at(count as usize);
        self.0 = rest;
        Ok(bytes)
    }

    pub fn number(&mut self, width: usize) -> Result<u64, Error> {
        let mut word = [0; 8];
        word[..width].copy_from_slice(self.bytes(width as u64)?);
        Ok(u64::from_le_bytes(word))
    }

    pub fn flag(&mut self) -> Result<bool, Error> {
        let number = self.number(1)?;
        require(number <= 1)?;
        Ok(number == 1)
    }

    /// Nothing is allocated unless all of them are there.
    pub fn cells<C: Cell>(&mut self, count: u64) -> Result<Vec<C>, Error> {
        let bytes = self.bytes(count.saturating_mul(size_of::<C>() as u64))?;
        let cell = |bytes: &[u8]| {
            let mut word = [0; 4];
            word[..size_of::<C>()].copy_from_slice(bytes);
            C::new(u32::from_le_bytes(word) as usize)
        };
        memory::collect(bytes.chunks_exact(size_of::<C>()).map(cell))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Refuses a save of which something does not hold.
pub fn require(holds: bool) -> Result<(), Error> {
    if !holds {
        return Err(Error::BadSave);
    }
    Ok(())
}
