//! A game that threads share.

use crate::{exit, fork::NoFork};
use pyo3::prelude::*;
use std::sync::{Mutex, PoisonError, RwLock};

/// A question about no more heaps than this, and none larger, costs less than letting go of the GIL.
const QUICK_HEAPS: usize = 16;
const QUICK_STONES: u64 = 4096;

pub struct Shared<G> {
    /// No thread waits for this lock while it holds the GIL, or for the GIL while it holds this lock.
    game: RwLock<G>,
    /// Held while waiting for `game`. A thread that takes step after step would otherwise lock the game
    /// again before a waiting one had woken.
    queue: Mutex<()>,
}

impl<G: Send + Sync> Shared<G> {
    pub fn new(game: G) -> Self {
        exit::guard_thread();
        Self {
            game: RwLock::new(game),
            queue: Mutex::new(()),
        }
    }

    /// [`read`](Self::read), but keeps the GIL for a quick question.
    pub fn ask<T: Send>(
        &self,
        py: Python,
        heaps: &[u64],
        question: impl FnOnce(&G) -> T + Send,
    ) -> T {
        exit::guard_thread();
        let is_quick = heaps.len() <= QUICK_HEAPS && heaps.iter().all(|&heap| heap <= QUICK_STONES);
        if is_quick && let Ok(game) = self.game.try_read() {
            return question(&game);
        }
        self.read(py, question)
    }

    pub fn read<T: Send>(&self, py: Python, question: impl FnOnce(&G) -> T + Send) -> T {
        exit::guard_thread();
        py.detach(|| {
            let _no_fork = NoFork::new();
            let first_in_line = self.queue.lock();
            let game = self.game.read().unwrap_or_else(PoisonError::into_inner);
            drop(first_in_line);
            question(&game)
        })
    }

    /// [`write`](Self::write), but keeps the GIL if no other thread is using the game.
    pub fn write_quickly<T: Send>(&self, py: Python, change: impl FnOnce(&mut G) -> T + Send) -> T {
        if let Ok(mut game) = self.game.try_write() {
            return change(&mut game);
        }
        self.write(py, change)
    }

    pub fn write<T: Send>(&self, py: Python, change: impl FnOnce(&mut G) -> T + Send) -> T {
        exit::guard_thread();
        py.detach(|| {
            let _no_fork = NoFork::new();
            let first_in_line = self.queue.lock();
            let mut game = self.game.write().unwrap_or_else(PoisonError::into_inner);
            drop(first_in_line);
            change(&mut game)
        })
    }
}
