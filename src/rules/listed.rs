//! Rules that the caller lists, heap by heap.
//!
//! Heaps are numbered from 1, each after all that it can lead to. Heap 0 has no move, as in the other rules.

use super::options::{Options, Parts, Place};
use crate::{error::Error, memory};
use std::ops::Range;

/// Numbered lists, one after another. It holds where each ends.
#[derive(Default)]
pub struct Ends(Vec<u32>);

memory::held!(Ends { 0 });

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
    /// For each heap from 1 on, its options.
    heaps: Ends,
    /// For each option, its parts.
    options: Ends,
    parts: Vec<u32>,
}

memory::held!(Listed {
    heaps,
    options,
    parts
});

impl Listed {
    /// How many heaps, options and parts it holds.
    pub fn size(&self) -> u64 {
        (self.heaps.len() + self.options.len() + self.parts.len()) as u64
    }

    /// The first option of a heap, from `from` on, whose parts are `wanted`.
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

    /// Adds the next heap, given the parts of each of its options. A failure adds nothing.
    pub fn add(
        &mut self,
        options: impl Iterator<Item: ExactSizeIterator<Item = u32>> + Clone,
    ) -> Result<(), Error> {
        let count = options.clone().count();
        let parts = options.clone().map(|parts| parts.len()).sum();
        self.heaps.reserve(1, self.options.len() + count)?;
        self.options.reserve(count, self.parts.len() + parts)?;
        memory::reserve_sparingly(&mut self.parts, parts)?;
        for parts in options {
            self.parts.extend(parts);
            self.options.push(self.parts.len());
        }
        self.heaps.push(self.options.len());
        Ok(())
    }
}

/// An option's place is its number in the caller's list.
impl Options for Listed {
    fn first_option(&self, heap: u32, from: Place) -> Option<(Place, Parts<'_>)> {
        let index = heap.checked_sub(1)?;
        let mut options = self.heaps.range(index as usize);
        let option = options.nth(usize::try_from(from).ok()?)?;
        Some((from, Parts::Listed(&self.parts[self.options.range(option)])))
    }
}
