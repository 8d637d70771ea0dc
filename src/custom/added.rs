//! Normal play of heaps that the caller adds in turn. Each gets its nim-value at once, and of its list only
//! the options' values are kept. That is several times as quick as the graph, and as small.

use super::moves::{Choice, walk};
use crate::{
    bits::{Bits, low_bit},
    error::Error,
    limits::MAX_TABLE,
    memory,
    rules::listed::Ends,
};

/// Ends each option in the list that [`Custom::add`](crate::Custom::add) is given.
pub const END: u64 = u64::MAX;

/// Writes an added list as the graph takes it: each option's count comes first, in the place of its end mark.
pub fn with_counts(options: &[u64], earlier_heaps: u64, list: &mut Vec<u64>) -> Result<(), Error> {
    list.clear();
    list.try_reserve(options.len())?;
    list.resize(options.len(), 0);
    let mut start = 0;
    for (at, &number) in options.iter().enumerate() {
        if number == END {
            list[start] = (at - start) as u64;
            start = at + 1;
        } else if number < earlier_heaps && at + 1 < options.len() {
            list[at + 1] = number;
        } else {
            return Err(Error::BadOption);
        }
    }
    Ok(())
}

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

    /// Whether every value, and so every XOR of values, fits a byte.
    fn are_narrow(&self) -> bool {
        self.wide.is_empty()
    }

    /// Both halves must have room.
    fn push(&mut self, value: u32) {
        match u8::try_from(value) {
            Ok(byte) if self.are_narrow() => self.narrow.push(byte),
            _ => self.wide.push(value),
        }
    }

    /// The value of a new heap with the options in `list`, if these are the earlier heaps' values.
    /// It gives `visit` the value of each option.
    #[inline]
    fn of_new_heap(&self, list: &[u64], mut visit: impl FnMut(u32)) -> Result<u32, Error> {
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
        let narrow = self.narrow.as_slice();
        let mut xor = 0;
        for &number in list {
            if number < narrow.len() as u64 {
                xor ^= u32::from(narrow[number as usize]);
            } else if number == END {
                visit(xor);
                xor = 0;
            } else if number < self.len() as u64 {
                xor ^= self.get(number as usize);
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

#[derive(Default)]
pub struct Added {
    /// The value of each heap.
    values: Packed,
    /// The value of each option of each heap.
    options: Packed,
    /// For each heap, its options.
    heaps: Ends,
}

impl Added {
    pub fn len(&self) -> u64 {
        self.values.len() as u64
    }

    /// A failure adds nothing.
    #[inline]
    pub fn add(&mut self, list: &[u64]) -> Result<(), Error> {
        if self.len() == MAX_TABLE {
            return Err(Error::TooLarge);
        }
        memory::reserve_sparingly(&mut self.values.narrow, 1)?;
        memory::reserve_sparingly(&mut self.values.wide, 1)?;
        self.heaps.reserve(1, self.options.len() + list.len())?;
        let Packed { narrow, wide } = &mut self.options;
        let value = match self.values.are_narrow() {
            true => push_options(narrow, list, &self.values, |value| value as u8)?,
            false => push_options(wide, list, &self.values, |value| value)?,
        };
        self.heaps.push(self.options.len());
        self.values.push(value);
        Ok(())
    }

    pub fn count_options(&self, heap: u64) -> Option<usize> {
        (heap < self.len()).then(|| self.heaps.range(heap as usize).len())
    }

    pub fn value(&self, heaps: &[u64]) -> Option<u32> {
        let value = |heap| (heap < self.len()).then(|| self.values.get(heap as usize));
        heaps
            .iter()
            .try_fold(0, |xor, &heap| Some(xor ^ value(heap)?))
    }

    /// The winning moves from `first` on.
    pub fn winning_moves(
        &self,
        heaps: &[u64],
        first: Choice,
    ) -> Option<impl Iterator<Item = Choice> + Send> {
        let value = self.value(heaps)?;
        let won_heaps = if value == 0 { &[] } else { heaps };
        Some(walk(won_heaps, first, move |heap, from| {
            let wanted = value ^ self.values.get(heap as usize);
            let mut later = self
                .heaps
                .range(heap as usize)
                .skip(usize::try_from(from).ok()?);
            let skipped = later.position(|index| self.options.get(index) == wanted)?;
            Some(from + skipped as u64)
        }))
    }
}

/// Appends the values of a new heap's options, and gives the heap's own. A failure appends nothing.
#[inline(never)] // Alone, its loop stays in registers.
fn push_options<T>(
    cells: &mut Vec<T>,
    list: &[u64],
    values: &Packed,
    to_cell: impl Fn(u32) -> T,
) -> Result<u32, Error> {
    memory::reserve_sparingly(cells, list.len())?;
    let len = cells.len();
    let value = values.of_new_heap(list, |value| cells.push(to_cell(value)));
    value.inspect_err(|_| cells.truncate(len))
}
