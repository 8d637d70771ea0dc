//! Lets threads take turns at work that spans many calls into Python. Unlike a mutex, the wait heeds
//! Ctrl-C, and a turn that another thread had at a fork is free in the child.

use crate::fork;
use pyo3::prelude::*;
use std::{
    sync::atomic::{AtomicU32, AtomicU64, Ordering::SeqCst},
    thread,
};

const NOBODY: u64 = 0;

/// Holds whose turn it is: the process's generation in the upper half, and a thread in the lower.
#[derive(Default)]
pub struct Turns(AtomicU64);

/// The turn ends when this is dropped.
pub struct Turn<'a> {
    turns: &'a Turns,
    /// Whose turn it is after that: a thread may take its own turn again, from a callback.
    next: u64,
}

fn this_thread() -> u64 {
    static THREADS: AtomicU32 = AtomicU32::new(1);
    thread_local!(static NUMBER: u32 = THREADS.fetch_add(1, SeqCst));
    u64::from(fork::generation()) << 32 | u64::from(NUMBER.with(|&number| number))
}

impl Turns {
    pub fn is_mine(&self) -> bool {
        self.0.load(SeqCst) == this_thread()
    }

    pub fn take(&self, py: Python) -> PyResult<Turn<'_>> {
        let me = this_thread();
        loop {
            let owner = self.0.load(SeqCst);
            if owner == me {
                return Ok(Turn {
                    turns: self,
                    next: me,
                });
            }
            let is_free = owner == NOBODY || owner >> 32 != me >> 32;
            if is_free && self.0.compare_exchange(owner, me, SeqCst, SeqCst).is_ok() {
                return Ok(Turn {
                    turns: self,
                    next: NOBODY,
                });
            }
            py.detach(|| thread::sleep(fork::NAP));
            py.check_signals()?;
        }
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.turns.0.store(self.next, SeqCst);
    }
}
