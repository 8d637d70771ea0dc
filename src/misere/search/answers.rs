//! The answers of finished searches. The latest are kept, within a bound.

use super::answer::Answer;
use crate::{
    error::Error,
    memory::{self, Map, TryClone},
    random::scramble,
};
use std::mem;

/// An answer is kept at least until later ones take so many bytes: about 50,000 of them.
const KEPT_BYTES: u64 = 1 << 23;
/// What an answer takes beside its two lists.
const ANSWER_BYTES: u64 = 128;

/// Both maps are by [`hash`]. When the newer is full, it takes the older one's place.
#[derive(Default)]
pub struct Answers {
    newer: Map<u64, Answer>,
    older: Map<u64, Answer>,
    newer_bytes: u64,
}

/// It is the same in any order, and with any heaps of 0.
fn hash(sizes_and_counts: impl Iterator<Item = (u64, u64)>) -> u64 {
    let weights =
        sizes_and_counts.map(|(size, count)| (scramble(size) ^ scramble(0)).wrapping_mul(count));
    weights.fold(0, u64::wrapping_add)
}

impl Answers {
    /// The answer for `heaps`, in any order.
    pub fn find(&self, heaps: impl Iterator<Item = u64> + Clone) -> Option<&Answer> {
        let hash = hash(heaps.clone().map(|size| (size, 1)));
        let found = self.newer.get(&hash).or(self.older.get(&hash));
        found.filter(|answer| answer.position.is(heaps))
    }

    /// Makes room for one call of [`keep`](Self::keep).
    pub fn reserve_one(&mut self) -> Result<(), Error> {
        if self.newer_bytes >= KEPT_BYTES {
            self.older = mem::take(&mut self.newer);
            self.newer_bytes = 0;
        }
        Ok(self.newer.try_reserve(1)?)
    }

    pub fn keep(&mut self, answer: Answer) {
        let sizes = &answer.position.sizes;
        self.newer_bytes += ANSWER_BYTES + memory::bytes(sizes) + memory::bytes(&answer.winning);
        let hash = hash(
            sizes
                .iter()
                .map(|heaps| (heaps.size.into(), heaps.count.into())),
        );
        self.newer.insert(hash, answer);
    }
}

impl memory::Held for Answers {
    fn held(&self) -> u64 {
        let older_bytes = if self.older.is_empty() { 0 } else { KEPT_BYTES };
        self.newer_bytes + older_bytes
    }
}

impl TryClone for Answers {
    fn try_clone(&self) -> Result<Self, Error> {
        let mut copy = Self {
            newer_bytes: self.newer_bytes,
            ..Self::default()
        };
        for (to, from) in [
            (&mut copy.newer, &self.newer),
            (&mut copy.older, &self.older),
        ] {
            to.try_reserve(from.len())?;
            for (&hash, answer) in from {
                to.insert(hash, answer.try_clone()?);
            }
        }
        Ok(copy)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::misere::search::answer::Multiset;

    #[test]
    fn the_latest_are_kept_and_no_more_than_twice_as_many() {
        let mut answers = Answers::default();
        for heap in 1..=200_000 {
            answers.reserve_one().unwrap();
            answers.keep(Answer {
                position: Multiset::new([heap, 7].into_iter()).unwrap(),
                winning: Vec::new(),
                is_lost: true,
            });
        }
        let is_kept = |heap| answers.find([7, 0, heap].into_iter()).is_some();
        assert!((150_000..=200_000).all(is_kept) && !(1..80_000).any(is_kept));
    }
}
