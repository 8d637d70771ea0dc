//! A list of moves as a lazy iterator.

use crate::{convert::PyMove, shared::Shared};
use nim::{Error, Game, Move};
use pyo3::prelude::*;
use std::{sync::Arc, vec};

/// Pages grow to this many moves, or to one for each heap.
const FULL_PAGE: usize = 256;

#[derive(Clone, Copy)]
pub enum List {
    Winning,
    Legal,
    To(u64),
}

/// An iterator over the moves of a position.
#[pyclass(module = "nim_heaps._native")]
pub struct Moves {
    game: Arc<Shared<Game>>,
    heaps: Vec<u64>,
    list: List,
    page: vec::IntoIter<Move>,
    /// How many moves the next page may hold; 0 once the list has ended.
    size: usize,
    after: Option<Move>,
}

impl Moves {
    pub fn new(game: Arc<Shared<Game>>, heaps: Vec<u64>, list: List) -> Self {
        Self {
            game,
            heaps,
            list,
            page: Default::default(),
            size: 1,
            after: None,
        }
    }

    fn next_page(&self, game: &Game) -> Result<Vec<Move>, Error> {
        let Self {
            ref heaps,
            size,
            after,
            ..
        } = *self;
        let mut page = Vec::new();
        page.try_reserve_exact(size)?;
        match self.list {
            List::Winning => page.extend(game.winning_moves(heaps, after)?.take(size)),
            List::Legal => page.extend(game.legal_moves(heaps, after).take(size)),
            List::To(value) => page.extend(game.moves_to(heaps, value, after)?.take(size)),
        }
        Ok(page)
    }
}

#[pymethods]
impl Moves {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&mut self, py: Python) -> PyResult<Option<PyMove>> {
        if self.page.len() == 0 && self.size > 0 {
            py.check_signals()?;
            let page = self
                .game
                .answer(py, &self.heaps, |game| self.next_page(game))?;
            // Each page reads the whole position, so pages grow until that is a small part of their cost.
            let next_size = (2 * self.size).min(self.heaps.len().max(FULL_PAGE));
            self.size = if page.len() < self.size { 0 } else { next_size };
            self.after = page.last().copied();
            self.page = page.into_iter();
        }
        Ok(self.page.next().map(PyMove))
    }
}
