//! Keeps the caller's lists of options, in few bytes. They are most of a game's memory.
//!
//! The caller gives each option as its number of parts and then the parts. A kept list has a header, then
//! where each option ends among the parts, and then the parts. Each run of numbers has the width that its
//! largest needs, so any option is found at once. If every option is one heap, the ends are left out:
//!
//! ```text
//! [2, 7, 9, 0, 1, 4]  is kept as the header, the ends 2 2 3, and the parts 7 9 4, a byte each
//! [1, 7, 1, 300]      is kept as the header, and the parts 7 300, two bytes each
//! ```

use super::blocks::{Address, Blocks, WORD, read, width_for, write};
use crate::{error::Error, limits::MAX_LIST};
use std::ops::Range;

/// Three bits for the width of a part less 1, three for that of an end, and the number of options.
const HEADER: usize = 4;

/// Fails with [`Error::BadOption`] if a count passes the end of the list. A failure adds nothing.
#[inline]
pub fn keep(blocks: &mut Blocks, list: &[u64]) -> Result<Address, Error> {
    if list.len() > MAX_LIST {
        return Err(Error::TooLarge);
    }
    // Most lists have one part in each option, and are quicker as pairs.
    let (pairs, rest) = list.as_chunks();
    let [other_counts, all_bits] = pairs.iter().fold([0, 0], |bits, [count, part]| {
        [bits[0] | count ^ 1, bits[1] | part]
    });
    if other_counts != 0 || !rest.is_empty() {
        return keep_with_ends(blocks, list);
    }
    let width = width_for(all_bits);
    let (address, room) = begin(blocks, pairs.len(), 0, pairs.len(), width)?;
    for (index, &[_, part]) in pairs.iter().enumerate() {
        write(room, index * width, part);
    }
    Ok(address)
}

#[inline(never)]
fn keep_with_ends(blocks: &mut Blocks, list: &[u64]) -> Result<Address, Error> {
    let width = width_for(list.iter().fold(0, |bits, number| bits | number));
    let mut count = 0;
    let mut rest = list;
    while !rest.is_empty() {
        take_option(&mut rest).ok_or(Error::BadOption)?;
        count += 1;
    }
    let end_width = width_for((list.len() - count) as u64);
    let (address, room) = begin(blocks, count, end_width, list.len() - count, width)?;
    let options = || (0..count).scan(list, |rest, _| take_option(rest));
    let mut end = 0;
    for (index, parts) in options().enumerate() {
        end += parts.len() as u64;
        write(room, index * end_width, end);
    }
    for (index, &part) in options().flatten().enumerate() {
        write(room, count * end_width + index * width, part);
    }
    Ok(address)
}

/// Writes a list's header, and gives the room for the rest.
#[inline(always)]
fn begin(
    blocks: &mut Blocks,
    count: usize,
    end_width: usize,
    parts: usize,
    width: usize,
) -> Result<(Address, &mut [u8]), Error> {
    let (address, room) = blocks.add(HEADER + count * end_width + parts * width)?;
    write(room, 0, (count << 6 | end_width << 3 | (width - 1)) as u64);
    Ok((address, &mut room[HEADER..]))
}

/// Takes the first option off a caller's list, unless the list ends too soon.
fn take_option<'a>(list: &mut &'a [u64]) -> Option<&'a [u64]> {
    let count = list.split_off_first()?;
    list.split_off(..usize::try_from(*count).ok()?)
}

/// One heap's options, which are numbered from 0.
#[derive(Clone, Copy)]
pub struct List<'a> {
    bytes: &'a [u8],
    pub len: usize,
    /// 0 if every option is one heap.
    end_width: usize,
    width: usize,
}

impl<'a> List<'a> {
    /// The list that these bytes start with.
    #[inline]
    pub(super) fn kept_in(bytes: &'a [u8]) -> Self {
        let header = read(bytes, 0, HEADER) as usize;
        Self {
            bytes: &bytes[HEADER..],
            len: header >> 6,
            end_width: header >> 3 & 7,
            width: (header & 7) + 1,
        }
    }

    #[inline]
    pub fn option(self, number: usize) -> Packed<'a> {
        self.parts_of(number..number + 1)
    }

    /// The parts of some options, one after another.
    #[inline(always)]
    pub fn parts_of(self, options: Range<usize>) -> Packed<'a> {
        let parts_before = |option| match (option, self.end_width) {
            (0, _) | (_, 0) => option,
            _ => read(self.bytes, (option - 1) * self.end_width, self.end_width) as usize,
        };
        let start = parts_before(options.start);
        Packed {
            bytes: &self.bytes[self.len * self.end_width + start * self.width..],
            width: self.width,
            count: parts_before(options.end) - start,
        }
    }

    pub fn all_parts(self) -> Packed<'a> {
        self.parts_of(0..self.len)
    }

    pub fn options(self) -> impl ExactSizeIterator<Item = Packed<'a>> + Clone {
        (0..self.len).map(move |number| self.option(number))
    }

    /// The first result that `visit` gives, for an option from the number `first` on.
    #[inline(always)]
    pub fn find_map<T>(
        self,
        first: usize,
        mut visit: impl FnMut(usize, Packed) -> Option<T>,
    ) -> Option<T> {
        // This is the solvers' inner loop. The second copy knows that each option is one heap, and is far shorter.
        if self.end_width > 0 {
            for number in first..self.len {
                if let found @ Some(_) = visit(number, self.option(number)) {
                    return found;
                }
            }
            return None;
        }
        for number in first..self.len {
            let bytes = &self.bytes[number * self.width..][..WORD];
            if let found @ Some(_) = visit(
                number,
                Packed {
                    bytes,
                    width: self.width,
                    count: 1,
                },
            ) {
                return found;
            }
        }
        None
    }
}

/// Heaps side by side: a position, or what an option leaves.
pub trait Parts: Copy {
    fn count(self) -> usize;

    fn part(self, index: usize) -> u64;

    fn each(self) -> impl ExactSizeIterator<Item = u64> + Clone {
        (0..self.count()).map(move |index| self.part(index))
    }
}

impl Parts for &[u64] {
    fn count(self) -> usize {
        self.len()
    }

    fn part(self, index: usize) -> u64 {
        self[index]
    }
}

/// The parts of one option.
#[derive(Clone, Copy)]
pub struct Packed<'a> {
    bytes: &'a [u8],
    width: usize,
    count: usize,
}

impl Parts for Packed<'_> {
    #[inline]
    fn count(self) -> usize {
        self.count
    }

    #[inline]
    fn part(self, index: usize) -> u64 {
        read(self.bytes, index * self.width, self.width)
    }
}
