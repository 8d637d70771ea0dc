//! What a search found, in a form that questions can read without allocating.

use crate::{
    error::Error,
    memory::{self, Map},
    rules::options::Place,
};

/// So many heaps of one size.
#[derive(Clone, Copy, PartialEq)]
pub struct Heaps {
    pub size: u32,
    pub count: u32,
}

/// A position with its heaps in no order: each size but 0 once, ascending.
#[derive(Default, PartialEq)]
pub struct Multiset {
    pub sizes: Vec<Heaps>,
}

memory::try_clone!(Multiset: sizes);

impl Multiset {
    /// Every heap must fit 32 bits.
    pub fn new(heaps: impl Iterator<Item = u64>) -> Result<Self, Error> {
        let mut counts = Map::<u32, u32>::default();
        for size in heaps.filter(|&size| size > 0) {
            counts.try_reserve(1)?;
            let count = counts.entry(size as u32).or_default();
            *count = count.checked_add(1).ok_or(Error::TooComplex)?;
        }
        let mut sizes =
            memory::collect(counts.iter().map(|(&size, &count)| Heaps { size, count }))?;
        sizes.sort_unstable_by_key(|heaps| heaps.size);
        Ok(Self { sizes })
    }

    pub fn largest(&self) -> u32 {
        self.sizes.last().map_or(0, |heaps| heaps.size)
    }

    /// Whether `heaps` are these, in any order.
    pub fn is(&self, heaps: impl Iterator<Item = u64> + Clone) -> bool {
        /// So many sizes are counted in one pass, on the stack.
        const PASS: usize = 512;
        let total: u64 = self.sizes.iter().map(|heaps| u64::from(heaps.count)).sum();
        if heaps.clone().filter(|&size| size > 0).count() as u64 != total {
            return false;
        }
        self.sizes.chunks(PASS).all(|sizes| {
            let mut counts = [0u64; PASS];
            for size in heaps.clone() {
                if let Ok(index) = sizes.binary_search_by_key(&size, |heaps| heaps.size.into()) {
                    counts[index] += 1;
                }
            }
            let expected = sizes.iter().map(|heaps| u64::from(heaps.count));
            expected.eq(counts[..sizes.len()].iter().copied())
        })
    }
}

/// An option of one of the position's heaps that leaves it lost.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct WinningOption {
    pub heap: u64,
    pub place: Place,
}

pub struct Answer {
    pub position: Multiset,
    /// The options that leave a lost position, ascending.
    pub winning: Vec<WinningOption>,
    pub is_lost: bool,
}

memory::try_clone!(Answer: position, winning);

impl Answer {
    /// The first option of one of the position's heaps, from the place `from` on, that wins.
    pub fn first_winning_place(&self, heap: u64, from: Place) -> Option<Place> {
        let least = WinningOption { heap, place: from };
        let index = self.winning.partition_point(|&option| option < least);
        let option = self.winning.get(index)?;
        (option.heap == heap).then_some(option.place)
    }
}
