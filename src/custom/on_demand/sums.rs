//! Misere sums need every heap that can follow. Those heaps are numbered into a game that solves them.

use super::lists::{List, Parts};
use crate::{
    custom::{
        misere::{MisereGame, MisereVerdict},
        numbers::Numbers,
    },
    error::Error,
    memory,
    rules::listed::END,
};

pub struct Sums {
    game: MisereGame,
    numbers: Numbers,
}

impl Sums {
    pub fn new() -> Result<Self, Error> {
        Ok(Self {
            game: MisereGame::new()?,
            numbers: Numbers::default(),
        })
    }

    /// The heap must have been added.
    pub fn number(&self, heap: u64) -> u64 {
        self.numbers.of(heap)
    }

    /// Adds a heap, all of whose parts have been added. A failure adds nothing.
    #[inline(never)]
    pub fn add(&mut self, heap: u64, options: List) -> Result<(), Error> {
        let mut list = Vec::new();
        let mut count = 0;
        for (_, parts) in options.options() {
            list.try_reserve(parts.count())?;
            list.extend(parts.each().map(|part| self.number(part)));
            memory::push(&mut list, END)?;
            count += 1;
        }
        self.numbers.reserve_one()?;
        self.game.add(&list, count)?;
        self.numbers.push(heap);
        Ok(())
    }

    /// As [`MisereGame::prepare`].
    #[inline(never)]
    pub fn prepare(&mut self, heaps: &[u64]) -> Result<bool, Error> {
        self.game
            .prepare(heaps.iter().map(|&heap| self.numbers.of(heap)))
    }

    /// Fails with [`Error::OutOfReach`] unless the position is ready.
    pub fn judge(&self, heaps: &[u64]) -> Result<MisereVerdict<'_>, Error> {
        if !heaps.iter().all(|&heap| self.numbers.has(heap)) {
            return Err(Error::OutOfReach);
        }
        self.game
            .judge(heaps.iter().map(|&heap| self.numbers.of(heap)))
    }
}
