//! Moves, and walking a position's moves in order.

use crate::rules::Cut;
use std::iter;

/// One turn. Moves are ordered by `heap`, then `take`, then `split`.
///
/// To play one, remove `take + split` stones from the heap, and add a heap of `split` stones
/// unless that is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// The index of the heap in the position.
    pub heap: u64,
    /// Stones removed.
    pub take: u64,
    /// Stones set apart as a new heap, or 0.
    pub split: u64,
}

impl Move {
    /// The next triple in order, legal or not.
    fn successor(self) -> Option<Self> {
        let Self { heap, take, split } = self;
        let (heap, take, split) = if split < u64::MAX {
            (heap, take, split + 1)
        } else if take < u64::MAX {
            (heap, take + 1, 0)
        } else {
            (heap.checked_add(1)?, 0, 0)
        };
        Some(Self { heap, take, split })
    }
}

/// The moves ordered after `after`. `first_cut` gives a heap's first move from a given one on.
pub fn walk(
    heaps: &[u64],
    after: Option<Move>,
    first_cut: impl Fn(u64, Cut) -> Option<Cut>,
) -> impl Iterator<Item = Move> {
    let mut cursor = after.map_or(Some(Move::default()), Move::successor);
    iter::from_fn(move || {
        let Move { heap, take, split } = cursor.take()?;
        let mut from = Cut { take, split };
        let index = usize::try_from(heap).ok()?;
        let heaps_left = heaps.get(index..)?;
        for (&stones, heap) in heaps_left.iter().zip(heap..) {
            if let Some(Cut { take, split }) = first_cut(stones, from) {
                let found = Move { heap, take, split };
                cursor = found.successor();
                return Some(found);
            }
            from = Cut::default();
        }
        None
    })
}
