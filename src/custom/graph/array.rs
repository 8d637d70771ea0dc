//! The numbers of keys that lie close together: a slot for each key from the least to the greatest.

use crate::{
    error::Error,
    memory::{Boxed, Held},
};
use std::collections::VecDeque;

const NONE: u32 = u32::MAX;
/// The slots in a page.
const PAGE: usize = 256;
/// At least one key in this many must have come, but a few pages cost nothing.
const SPARSEST: u64 = 8;
const FREE_PAGES: u64 = 4;
/// No more are added or freed in one step.
const MOST_PAGES_AT_ONCE: u64 = 1 << 12;

type Page = [u32; PAGE];

#[derive(Default)]
pub struct Array {
    /// The key of the first slot, divided by [`PAGE`].
    first_page: u64,
    pages: VecDeque<Boxed<Page>>,
}

impl Array {
    /// An empty one for so many keys from `least` to `greatest`, if those lie close enough together.
    pub fn spanning(least: u64, greatest: u64, count: usize) -> Result<Option<Self>, Error> {
        let mut array = Self {
            first_page: least / PAGE as u64,
            pages: VecDeque::new(),
        };
        // The keys to come are likely to lie further out.
        Ok(array.widen(greatest, count / 2)?.then_some(array))
    }

    /// Adds pages until it covers a key, unless so many keys would lie too far apart. Says whether it did.
    pub fn widen(&mut self, key: u64, count: usize) -> Result<bool, Error> {
        let page = key / PAGE as u64;
        let len = self.pages.len() as u64;
        let below = self.first_page.saturating_sub(page);
        let above = (page + 1).saturating_sub(self.first_page + len);
        let most = FREE_PAGES + SPARSEST * count as u64 / PAGE as u64;
        if below + above > MOST_PAGES_AT_ONCE || len + below + above > most {
            return Ok(false);
        }
        self.pages.try_reserve((below + above) as usize)?;
        for _ in 0..below {
            self.pages.push_front(Boxed::new([NONE; PAGE])?);
            self.first_page -= 1;
        }
        for _ in 0..above {
            self.pages.push_back(Boxed::new([NONE; PAGE])?);
        }
        Ok(true)
    }

    #[inline]
    fn page_of(&self, key: u64) -> Option<usize> {
        let page = (key / PAGE as u64).wrapping_sub(self.first_page);
        (page < self.pages.len() as u64).then_some(page as usize)
    }

    #[inline]
    pub fn covers(&self, key: u64) -> bool {
        self.page_of(key).is_some()
    }

    #[inline]
    pub fn find(&self, key: u64) -> Option<u32> {
        let number = self.pages[self.page_of(key)?][key as usize % PAGE];
        (number != NONE).then_some(number)
    }

    #[inline]
    pub fn insert(&mut self, key: u64, number: u32) {
        let page = self.page_of(key).expect("it covers the key");
        self.pages[page][key as usize % PAGE] = number;
    }
}

impl Held for Array {
    fn held(&self) -> u64 {
        (self.pages.len() * size_of::<Page>()) as u64
    }

    fn shed(&mut self) -> u64 {
        let before = self.held();
        self.pages
            .truncate(self.pages.len().saturating_sub(MOST_PAGES_AT_ONCE as usize));
        before - self.held()
    }
}
