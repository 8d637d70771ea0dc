//! Keeps the caller's lists of options, in few bytes. They are most of a game's memory.
//!
//! The caller gives each option as its number of parts and then the parts. Here every part of one list
//! has the same width: the bytes that the largest needs. If every option is one heap, the counts are
//! left out. So `[1, 7, 1, 300]` is kept as two parts of two bytes each, and `[2, 7, 9, 0]` as the four
//! bytes 2, 7, 9, 0. Before them stand the list's shape and its length in bytes.

use crate::{error::Error, limits::MAX_LIST, memory};
use std::iter;

/// A part is read and written as a whole word, so every list has this many bytes of its block after it.
const WORD: usize = 8;
/// The shape's byte, and a length of up to five.
const MOST_HEADER: usize = 6;
/// In the shape's byte, beside the width.
const HAS_COUNTS: u8 = 0x80;

/// A new block has room for its first list, and for a share of all the earlier ones.
const SHARE: usize = 16;
const LEAST_ROOM: usize = 256;
const MOST_ROOM: usize = 1 << 25;

/// Lists lie in blocks that never grow, so none is ever copied.
#[derive(Default)]
pub struct Lists {
    blocks: Vec<Vec<u8>>,
    /// The bytes in use: of the last block, and of all.
    used: usize,
    total: usize,
}

#[derive(Clone, Copy)]
pub struct Address {
    pub block: u16,
    pub start: u32,
}

/// How one list is kept.
struct Shape {
    width: usize,
    has_counts: bool,
    /// In bytes, without the header.
    len: usize,
}

impl Lists {
    /// Fails with [`Error::BadOption`] if a count passes the end of the list. A failure adds nothing.
    pub fn add(&mut self, list: &[u64]) -> Result<Address, Error> {
        let shape = Shape::of(list)?;
        self.make_room(MOST_HEADER + shape.len + WORD)?;
        let block = self.blocks.len() - 1;
        let address = Address {
            block: block.try_into().or(Err(Error::TooLarge))?,
            start: self.used as u32,
        };
        let written = shape.write(list, &mut self.blocks[block][self.used..]);
        self.used += written;
        self.total += written;
        Ok(address)
    }

    fn make_room(&mut self, bytes: usize) -> Result<(), Error> {
        let size = self.blocks.last().map_or(0, Vec::len);
        if size - self.used < bytes {
            let room = (self.total / SHARE).clamp(LEAST_ROOM, MOST_ROOM);
            memory::push(&mut self.blocks, memory::zeroed(bytes + room)?)?;
            self.used = 0;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn get(&self, address: Address) -> List<'_> {
        let bytes = &self.blocks[usize::from(address.block)][address.start as usize..];
        let (len, start) = read_count(bytes, 1);
        List {
            bytes: &bytes[start..start + len + WORD],
            width: usize::from(bytes[0] & !HAS_COUNTS),
            has_counts: bytes[0] & HAS_COUNTS != 0,
        }
    }
}

impl Shape {
    fn of(list: &[u64]) -> Result<Self, Error> {
        if list.len() > MAX_LIST {
            return Err(Error::TooLarge);
        }
        if let Some(all_bits) = bits_of_single_parts(list) {
            let width = width_for(all_bits);
            return Ok(Self {
                width,
                has_counts: false,
                len: width * (list.len() / 2),
            });
        }

        let mut all_bits = 0;
        let mut part_count = 0;
        let mut count_bytes = 0;
        let mut rest = list;
        while !rest.is_empty() {
            let parts = take_option(&mut rest).ok_or(Error::BadOption)?;
            all_bits = parts.iter().fold(all_bits, |bits, part| bits | part);
            part_count += parts.len();
            count_bytes += (parts.len() | 1).ilog2() as usize / 7 + 1;
        }
        let width = width_for(all_bits);
        Ok(Self {
            width,
            has_counts: true,
            len: count_bytes + width * part_count,
        })
    }

    /// Gives the number of bytes written.
    fn write(&self, mut list: &[u64], room: &mut [u8]) -> usize {
        room[0] = self.width as u8 | if self.has_counts { HAS_COUNTS } else { 0 };
        let mut at = write_count(room, 1, self.len);
        // Each word's high bytes are zeros, which whatever comes next writes over.
        let write_part = |room: &mut [u8], at: usize, part: u64| {
            room[at..at + WORD].copy_from_slice(&part.to_le_bytes());
            at + self.width
        };
        if !self.has_counts {
            let pairs = list.as_chunks().0.iter();
            return pairs.fold(at, |at, &[_, part]| write_part(room, at, part));
        }
        while let Some(parts) = take_option(&mut list) {
            at = write_count(room, at, parts.len());
            at = parts
                .iter()
                .fold(at, |at, &part| write_part(room, at, part));
        }
        at
    }
}

/// The OR of a list's parts, if every option is one heap.
fn bits_of_single_parts(list: &[u64]) -> Option<u64> {
    let (pairs, rest) = list.as_chunks();
    let mut other_counts = 0;
    let mut all_bits = 0;
    for [count, part] in pairs {
        other_counts |= count ^ 1;
        all_bits |= part;
    }
    (other_counts == 0 && rest.is_empty()).then_some(all_bits)
}

/// Takes the first option off a caller's list, unless the list ends too soon.
fn take_option<'a>(list: &mut &'a [u64]) -> Option<&'a [u64]> {
    let count = list.split_off_first()?;
    list.split_off(..usize::try_from(*count).ok()?)
}

fn width_for(number: u64) -> usize {
    (number | 1).ilog2() as usize / 8 + 1
}

/// Seven bits to a byte, low bits first. A byte's top bit says that another follows. Gives the end.
fn write_count(room: &mut [u8], mut at: usize, mut count: usize) -> usize {
    while count >= 0x80 {
        room[at] = count as u8 | 0x80;
        count >>= 7;
        at += 1;
    }
    room[at] = count as u8;
    at + 1
}

/// Gives the count, and its end.
#[inline]
fn read_count(bytes: &[u8], mut at: usize) -> (usize, usize) {
    let mut count = 0;
    let mut shift = 0;
    while bytes[at] >= 0x80 {
        count |= usize::from(bytes[at] - 0x80) << shift;
        shift += 7;
        at += 1;
    }
    (count | usize::from(bytes[at]) << shift, at + 1)
}

/// One heap's options. An option is found by its offset, which is 0 for the first.
#[derive(Clone, Copy)]
pub struct List<'a> {
    /// With one more word.
    bytes: &'a [u8],
    width: usize,
    has_counts: bool,
}

impl<'a> List<'a> {
    /// No list has more options than bytes.
    pub fn byte_len(self) -> usize {
        self.bytes.len() - WORD
    }

    /// The option at `offset`, and the offset of the next. `None` at the end.
    #[inline]
    pub fn option(self, offset: usize) -> Option<(Packed<'a>, usize)> {
        if offset >= self.byte_len() {
            return None;
        }
        let (count, start) = if self.has_counts {
            read_count(self.bytes, offset)
        } else {
            (1, offset)
        };
        let parts = Packed {
            bytes: &self.bytes[start..],
            width: self.width,
            count,
        };
        Some((parts, start + count * self.width))
    }

    /// The options, each with its offset.
    pub fn options(self) -> impl Iterator<Item = (usize, Packed<'a>)> {
        let mut offset = 0;
        iter::from_fn(move || {
            let (parts, next) = self.option(offset)?;
            Some((std::mem::replace(&mut offset, next), parts))
        })
    }

    /// The first result that `visit` gives for an option from `offset` on, and for its offset.
    #[inline(always)]
    pub fn find_map<T>(
        self,
        mut offset: usize,
        mut visit: impl FnMut(usize, Packed) -> Option<T>,
    ) -> Option<T> {
        if self.has_counts {
            while let Some((parts, next)) = self.option(offset) {
                if let found @ Some(_) = visit(offset, parts) {
                    return found;
                }
                offset = next;
            }
            return None;
        }
        // The same for single parts. This is the search's inner loop, and is far shorter on its own.
        while offset < self.byte_len() {
            let single = Packed {
                bytes: &self.bytes[offset..offset + WORD],
                width: self.width,
                count: 1,
            };
            if let found @ Some(_) = visit(offset, single) {
                return found;
            }
            offset += self.width;
        }
        None
    }
}

/// Heaps side by side: a position, or what an option leaves.
pub trait Parts: Copy {
    fn count(self) -> usize;

    fn part(self, index: usize) -> u64;

    fn each(self) -> impl ExactSizeIterator<Item = u64> {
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
        let mut word = [0; WORD];
        word.copy_from_slice(&self.bytes[index * self.width..][..WORD]);
        u64::from_le_bytes(word) & u64::MAX >> (8 * (WORD - self.width))
    }
}
