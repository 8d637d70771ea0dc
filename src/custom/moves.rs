//! The moves of a game with the caller's rules, and walking a position's moves in order.

use std::iter;

/// One turn of a [`Custom`](crate::Custom) game. Choices are ordered by `heap`, then `option`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Choice {
    /// The index of the heap in the position.
    pub heap: u64,
    /// The number of that heap's option, from 0, in the order in which they were given.
    pub option: u64,
}

impl Choice {
    /// [`heap`](Self::heap) as an index, for `heaps[choice.index()]`.
    pub fn index(self) -> usize {
        usize::try_from(self.heap).unwrap_or(usize::MAX)
    }

    /// The least choice that is ordered after `after`, be it a move or not.
    pub(super) fn following(after: Option<Self>) -> Self {
        after.map_or(Self::default(), |after| Self {
            heap: after.heap,
            // No heap has so many options.
            option: after.option.saturating_add(1),
        })
    }
}

/// The choices from `next` on. `first_option` gives a heap's first from a given number on.
pub fn walk(
    heaps: &[u64],
    mut next: Choice,
    first_option: impl Fn(u64, u64) -> Option<u64>,
) -> impl Iterator<Item = Choice> {
    iter::from_fn(move || {
        while next.heap < heaps.len() as u64 {
            if let Some(option) = first_option(heaps[next.heap as usize], next.option) {
                next.option = option + 1;
                return Some(Choice { option, ..next });
            }
            next.heap += 1;
            next.option = 0;
        }
        None
    })
}

/// One of two iterators. A box would allocate, which no question may.
pub enum Either<L, R> {
    Left(L),
    Right(R),
}

impl<L: Iterator, R: Iterator<Item = L::Item>> Iterator for Either<L, R> {
    type Item = L::Item;

    fn next(&mut self) -> Option<Self::Item> {
        match self {
            Self::Left(items) => items.next(),
            Self::Right(items) => items.next(),
        }
    }
}
