//! The normal-play nim-values of a caller's heaps and options.

use crate::{
    bits::{Bits, low_bit},
    error::Error,
    memory,
    rules::listed::{END, Ends},
};

/// A list of values that take a byte each until one needs more, and four from then on. Fresh memory
/// and misses in the cache are most of what adding a heap costs.
#[derive(Default)]
struct Packed {
    narrow: Vec<u8>,
    wide: Vec<u32>,
}

impl Packed {
    fn len(&self) -> usize {
        self.narrow.len() + self.wide.len()
    }

    fn get(&self, index: usize) -> u32 {
        match self.narrow.get(index) {
            Some(&value) => value.into(),
            None => self.wide[index - self.narrow.len()],
        }
    }
}

/// The value of each heap.
#[derive(Default)]
pub struct HeapValues(Packed);

impl HeapValues {
    pub fn len(&self) -> u64 {
        self.0.len() as u64
    }

    pub fn get(&self, heap: u64) -> u32 {
        self.0.get(heap as usize)
    }

    /// Whether every value, and so every XOR of values, fits a byte.
    fn are_narrow(&self) -> bool {
        self.0.wide.is_empty()
    }

    /// Makes room for one call of [`push`](Self::push).
    pub fn reserve_one(&mut self) -> Result<(), Error> {
        memory::reserve_sparingly(&mut self.0.narrow, 1)?;
        memory::reserve_sparingly(&mut self.0.wide, 1)
    }

    pub fn push(&mut self, value: u32) {
        match u8::try_from(value) {
            Ok(byte) if self.are_narrow() => self.0.narrow.push(byte),
            _ => self.0.wide.push(value),
        }
    }

    /// The value of a new heap with the options in `list`. Gives `visit` the value of each option.
    #[inline]
    pub fn of_new_heap(&self, list: &[u64], mut visit: impl FnMut(u32)) -> Result<u32, Error> {
        // Most heaps have a value below 64, which needs no more than a word.
        let mut low_values = 0;
        self.read_options(list, |value| {
            low_values |= low_bit(value as usize);
            visit(value);
        })?;
        if low_values == u64::MAX {
            return self.high_value(list);
        }
        Ok(low_values.trailing_ones())
    }

    #[inline(never)]
    fn high_value(&self, list: &[u64]) -> Result<u32, Error> {
        // There are no more options than numbers, so one of these values is missing.
        let mut reached = Bits::new(list.len() + 1)?;
        self.read_options(list, |value| {
            if value as usize <= list.len() {
                reached.insert(value as usize);
            }
        })?;
        let least = reached.missing().next().ok_or(Error::Internal)?;
        u32::try_from(least).or(Err(Error::TooLarge))
    }

    #[inline]
    fn read_options(&self, list: &[u64], mut visit: impl FnMut(u32)) -> Result<(), Error> {
        let narrow = self.0.narrow.as_slice();
        let mut xor = 0;
        for &number in list {
            if number < narrow.len() as u64 {
                xor ^= u32::from(narrow[number as usize]);
            } else if number == END {
                visit(xor);
                xor = 0;
            } else if number < self.len() {
                xor ^= self.get(number);
            } else {
                return Err(Error::BadOption);
            }
        }
        // Checked last, when it is in the cache.
        if list.last().is_some_and(|&last| last != END) {
            return Err(Error::BadOption);
        }
        Ok(())
    }
}

/// The value of each option of each heap, which is all that normal play keeps of the rules.
#[derive(Default)]
pub struct OptionValues {
    /// The first `len` are options, and the rest is room.
    options: Packed,
    len: usize,
    /// For each heap, its options.
    heaps: Ends,
}

impl OptionValues {
    /// Adds the options of a new heap, and gives its value. A failure adds nothing.
    pub fn add(&mut self, list: &[u64], values: &HeapValues) -> Result<u32, Error> {
        self.heaps.reserve(1, self.len + list.len())?;
        let Packed { narrow, wide } = &mut self.options;
        let (value, count) = if values.are_narrow() {
            let room = room(narrow, self.len, list.len())?;
            write_options(room, list, values, |value| value as u8)?
        } else {
            narrow.truncate(self.len);
            let room = room(wide, self.len - narrow.len(), list.len())?;
            write_options(room, list, values, |value| value)?
        };
        self.len += count;
        self.heaps.push(self.len);
        Ok(value)
    }

    /// The first option of `heap`, from the number `from` on, that has `value`.
    pub fn find(&self, heap: u64, from: u64, value: u32) -> Option<u64> {
        let options = self.heaps.range(heap as usize);
        let mut later = options.skip(usize::try_from(from).ok()?);
        let skipped = later.position(|index| self.options.get(index) == value)?;
        Some(from + skipped as u64)
    }
}

/// The cells from `start` on, of which there are then at least `count`.
#[inline]
fn room<T: Copy + Default>(
    cells: &mut Vec<T>,
    start: usize,
    count: usize,
) -> Result<&mut [T], Error> {
    /// Room is made for many heaps at once, since making it costs as much as reading a short list.
    const SPARE: usize = 1024;
    if cells.len() < start + count {
        memory::reserve_sparingly(cells, count + SPARE)?;
        cells.resize(cells.len() + count + SPARE, T::default());
    }
    Ok(&mut cells[start..])
}

/// Writes the values of a new heap's options. Gives the heap's value, and how many there are.
#[inline(never)] // Alone, its loop stays in registers.
fn write_options<T>(
    room: &mut [T],
    list: &[u64],
    values: &HeapValues,
    to_cell: impl Fn(u32) -> T,
) -> Result<(u32, usize), Error> {
    let mut count = 0;
    let value = values.of_new_heap(list, |value| {
        room[count] = to_cell(value);
        count += 1;
    })?;
    Ok((value, count))
}
