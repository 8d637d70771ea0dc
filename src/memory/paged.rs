//! An array in pages. A large `Vec` may be copied whole when it grows, which takes too long for one step, and
//! needs its memory twice.

use super::Held;
use crate::error::Error;
use std::ops::{Index, IndexMut};

/// The items in a page, and the pages that are freed as one piece.
const PAGE: usize = 512;
const PIECE: usize = 256;

#[derive(Default)]
pub struct Paged<T> {
    pages: Vec<Box<[T; PAGE]>>,
    len: usize,
}

impl<T: Copy + Default> Paged<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<&T> {
        (index < self.len).then(|| &self[index])
    }

    /// Makes sure that the next [`push`](Self::push) cannot fail.
    #[inline]
    pub fn reserve(&mut self) -> Result<(), Error> {
        if self.len == PAGE * self.pages.len() {
            return self.add_page();
        }
        Ok(())
    }

    #[cold]
    fn add_page(&mut self) -> Result<(), Error> {
        let page = super::zeroed(PAGE)?.try_into().or(Err(Error::Internal))?;
        super::push(&mut self.pages, page)
    }

    #[inline]
    pub fn push(&mut self, item: T) -> Result<(), Error> {
        self.reserve()?;
        let index = self.len;
        self[index] = item;
        self.len += 1;
        Ok(())
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.pages
            .iter()
            .flat_map(|page| page.iter())
            .take(self.len)
    }
}

impl<T> Index<usize> for Paged<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        debug_assert!(index <= self.len);
        &self.pages[index / PAGE][index % PAGE]
    }
}

impl<T> IndexMut<usize> for Paged<T> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut T {
        debug_assert!(index <= self.len);
        &mut self.pages[index / PAGE][index % PAGE]
    }
}

impl<T> Held for Paged<T> {
    fn held(&self) -> u64 {
        (self.pages.len() * size_of::<[T; PAGE]>()) as u64
    }

    fn shed(&mut self) -> u64 {
        let before = self.held();
        self.pages.truncate(self.pages.len().saturating_sub(PIECE));
        before - self.held()
    }
}
