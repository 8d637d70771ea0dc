//! The first half of a table, backwards.
//!
//! As a split's smaller part falls, its larger part rises. The splits of 9 are (4, 5), (3, 6),
//! (2, 7) and (1, 8): the mirror holds the values of 4, 3, 2, 1 in a row, as the table does those of
//! 5, 6, 7, 8, so vectors can read both.

use crate::{error::Error, kernels::Cell, memory};

const CACHE_LINE: usize = 64;

/// The value of heap 0 comes last.
#[derive(Default)]
pub struct Mirror<C>(Vec<C>);

impl<C: Cell> Mirror<C> {
    /// The image of `cells`, with room for the smaller parts of every heap below `len`.
    pub fn new(cells: &[C], len: usize) -> Result<Self, Error> {
        // Most searches start just before heap 0, and are quicker if that is at the edge of a cache
        // line. So it gets spare cells, and gives back those that lie past the edge.
        let mut images: Vec<C> = memory::zeroed(len / 2 + 1 + CACHE_LINE)?;
        let last_address = images[images.len() - 1..].as_ptr().addr();
        let past_edge = last_address % CACHE_LINE / size_of::<C>();
        images.truncate(images.len() - past_edge);

        for (image, &cell) in images.iter_mut().rev().zip(cells) {
            *image = cell;
        }
        Ok(Self(images))
    }

    /// Takes note of a new value, unless its heap is too large to be a smaller part.
    #[inline]
    pub fn learn(&mut self, heap: usize, value: C) {
        if let Some(image) = self.0.iter_mut().nth_back(heap) {
            *image = value;
        }
    }

    /// The values of the smaller parts and of the larger, in step, for the splits of `sum` whose
    /// smaller part is above `after` and at most `last`.
    pub fn pairs<'a>(
        &'a self,
        cells: &'a [C],
        sum: usize,
        after: usize,
        last: usize,
    ) -> (&'a [C], &'a [C]) {
        let heap_0 = self.0.len() - 1;
        let smaller = &self.0[heap_0 - last..heap_0 - after];
        let larger = &cells[sum - last..sum - after];
        (smaller, larger)
    }
}
