//! New numbers for some of a game's heaps, from 0 up, as they are copied into another game.

use crate::{error::Error, memory::Map};

#[derive(Default)]
pub struct Numbers(Map<u64, u32>);

impl Numbers {
    #[inline(never)] // It has many callers, and the npm package would carry a copy for each.
    fn get(&self, heap: u64) -> Option<u32> {
        self.0.get(&heap).copied()
    }

    pub fn has(&self, heap: u64) -> bool {
        self.get(heap).is_some()
    }

    /// The heap must have a number.
    pub fn of(&self, heap: u64) -> u64 {
        self.get(heap).expect("it has been copied").into()
    }

    /// Makes room for one call of [`push`](Self::push).
    pub fn reserve_one(&mut self) -> Result<(), Error> {
        Ok(self.0.try_reserve(1)?)
    }

    /// Gives a heap the next number.
    pub fn push(&mut self, heap: u64) {
        self.0.insert(heap, self.0.len() as u32);
    }

    /// Whether every heap's new number is its old one, less `offset`.
    pub fn are_in_order_from(&self, offset: u64) -> bool {
        self.0
            .iter()
            .all(|(&heap, &number)| heap == u64::from(number) + offset)
    }
}
