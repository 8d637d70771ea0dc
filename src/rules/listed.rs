//! Rules that the caller lists, heap by heap.
//!
//! Options here number their heaps from 1, and keep 0 for a heap with no move, as the other rules do.
//! So the caller's heap h is h + 1.

use super::options::{Options, Parts, Place};
use crate::{error::Error, memory};
use std::ops::Range;

/// Ends each option in the list that [`Custom::add`](crate::Custom::add) is given.
pub const END: u64 = u64::MAX;

/// The parts of each option in a caller's list, which is empty or ends with [`END`].
pub fn split_options(list: &[u64]) -> impl Iterator<Item = &[u64]> {
    let options = list.split_inclusive(|&number| number == END);
    options.map(|option| &option[..option.len() - 1])
}

/// Numbered lists, one after another. It holds where each ends.
#[derive(Default)]
pub struct Ends(Vec<u32>);

impl Ends {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Where the list before this one ends.
    fn start(&self, list: usize) -> usize {
        match list {
            0 => 0,
            _ => self.0[list - 1] as usize,
        }
    }

    pub fn range(&self, list: usize) -> Range<usize> {
        self.start(list)..self.0[list] as usize
    }

    /// Makes room for `lists` more, which end by `last_end`.
    pub fn reserve(&mut self, lists: usize, last_end: usize) -> Result<(), Error> {
        if u32::try_from(last_end).is_err() {
            return Err(Error::TooLarge);
        }
        memory::reserve_sparingly(&mut self.0, lists)
    }

    pub fn push(&mut self, end: usize) {
        self.0.push(end as u32);
    }
}

#[derive(Default)]
pub struct Listed {
    /// For each of the caller's heaps, its options.
    heaps: Ends,
    /// For each option, its parts.
    options: Ends,
    parts: Vec<u32>,
}

impl Listed {
    /// The number here of one of the caller's heaps.
    pub fn inner(heap: u64) -> u64 {
        heap + 1
    }

    /// The caller's number for one of the heaps here.
    pub fn outer(heap: u32) -> u64 {
        u64::from(heap) - 1
    }

    /// How many heaps, options and parts it holds.
    pub fn size(&self) -> u64 {
        (self.heaps.len() + self.options.len() + self.parts.len()) as u64
    }

    /// The parts of all the options of one of the heaps here, in order.
    pub fn parts_of(&self, heap: u32) -> &[u32] {
        let options = self.heaps.range(heap as usize - 1);
        &self.parts[self.options.start(options.start)..self.options.start(options.end)]
    }

    /// The first option of one of the heaps here, from `from` on, whose parts are `wanted`.
    pub fn find_option(
        &self,
        heap: u32,
        mut from: Place,
        wanted: impl Fn(&[u32]) -> bool,
    ) -> Option<Place> {
        loop {
            let (place, parts) = self.first_option(heap, from)?;
            if wanted(&parts) {
                return Some(place);
            }
            from = place + 1;
        }
    }

    /// Adds a heap from a caller's list of so many `options`, which names only earlier heaps. A
    /// failure adds nothing.
    pub fn add(&mut self, list: &[u64], options: usize) -> Result<(), Error> {
        let parts = list.len() - options;
        self.heaps.reserve(1, self.options.len() + options)?;
        self.options.reserve(options, self.parts.len() + parts)?;
        memory::reserve_sparingly(&mut self.parts, parts)?;
        for &number in list {
            match number {
                END => self.options.push(self.parts.len()),
                heap => self.parts.push(Self::inner(heap) as u32),
            }
        }
        self.heaps.push(self.options.len());
        Ok(())
    }
}

/// An option's place is its number in the caller's list.
impl Options for Listed {
    fn first_option(&self, heap: u32, from: Place) -> Option<(Place, Parts<'_>)> {
        let callers_heap = heap.checked_sub(1)?;
        let mut options = self.heaps.range(callers_heap as usize);
        let option = options.nth(usize::try_from(from).ok()?)?;
        Some((from, Parts::Listed(&self.parts[self.options.range(option)])))
    }
}
