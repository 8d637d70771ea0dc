//! An array in pages. A large `Vec` may be copied whole when it grows, which takes too long for one step, and
//! needs its memory twice.

use super::Held;
use crate::error::Error;
use std::ops::{Index, IndexMut};

/// The items in a page. The first page starts small, and doubles up to this.
const PAGE: usize = 1 << 14;
const FIRST_ROOM: usize = 16;

pub struct Paged<T> {
    pages: Vec<Vec<T>>,
    len: usize,
    capacity: usize,
}

impl<T> Default for Paged<T> {
    fn default() -> Self {
        Self {
            pages: Vec::new(),
            len: 0,
            capacity: 0,
        }
    }
}

impl<T> Paged<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<&T> {
        self.pages.get(index / PAGE)?.get(index % PAGE)
    }

    /// Makes sure that the next [`push`](Self::push) cannot fail.
    #[inline]
    pub fn reserve(&mut self) -> Result<(), Error> {
        if self.len == self.capacity {
            return self.grow();
        }
        Ok(())
    }

    #[cold]
    fn grow(&mut self) -> Result<(), Error> {
        let more = self.capacity.clamp(FIRST_ROOM, PAGE);
        if self.pages.len() == self.capacity / PAGE {
            super::push(&mut self.pages, Vec::new())?;
        }
        self.pages[self.capacity / PAGE].try_reserve_exact(more)?;
        self.capacity += more;
        Ok(())
    }

    #[inline]
    pub fn push(&mut self, item: T) -> Result<(), Error> {
        self.reserve()?;
        self.pages[self.len / PAGE].push(item);
        self.len += 1;
        Ok(())
    }

    pub fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        self.pages[self.len / PAGE].pop()
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.pages.iter().flatten()
    }
}

impl<T> Index<usize> for Paged<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        &self.pages[index / PAGE][index % PAGE]
    }
}

impl<T> IndexMut<usize> for Paged<T> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.pages[index / PAGE][index % PAGE]
    }
}

impl<T: Copy> Held for Paged<T> {
    fn held(&self) -> u64 {
        (self.capacity * size_of::<T>()) as u64
    }

    fn shed(&mut self) -> u64 {
        self.pages.pop().map_or(0, |page| page.held().max(1))
    }
}
