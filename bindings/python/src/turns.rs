//! Lets threads take turns at work that spans many calls into Python. Unlike a mutex, the wait heeds
//! Ctrl-C, and a turn is free if its thread can never run again: after a fork, or as Python ends.

use crate::{errors::raise, exit, fork, support};
use pyo3::prelude::*;
use std::{
    sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::SeqCst},
    thread,
};

const NOBODY: u64 = 0;

#[derive(Default)]
pub struct Turns {
    /// Whose turn it is: the process's generation in the upper half, and a thread in the lower.
    owner: AtomicU64,
    /// Whether a thread has had to wait since this was last read.
    is_wanted: AtomicBool,
}

/// The turn ends when this is dropped.
pub struct Turn<'a>(&'a Turns);

fn this_thread() -> u64 {
    static THREADS: AtomicU32 = AtomicU32::new(1);
    thread_local!(static NUMBER: u32 = THREADS.fetch_add(1, SeqCst));
    u64::from(fork::generation()) << 32 | u64::from(NUMBER.with(|&number| number))
}

impl Turns {
    pub fn take(&self, py: Python) -> PyResult<Turn<'_>> {
        exit::guard_thread();
        let me = this_thread();
        loop {
            let owner = self.owner.load(SeqCst);
            if owner == me {
                let message = "a game cannot be asked while it is calling its own options or turns";
                return Err(raise("RulesError", message));
            }
            let is_free = owner == NOBODY
                || owner >> 32 != me >> 32
                || support::call(py, "is_finalizing", ())?.is_truthy()?;
            if is_free
                && self
                    .owner
                    .compare_exchange(owner, me, SeqCst, SeqCst)
                    .is_ok()
            {
                return Ok(Turn(self));
            }
            self.is_wanted.store(true, SeqCst);
            py.detach(|| thread::sleep(fork::NAP));
            py.check_signals()?;
        }
    }

    /// A thread that takes turn after turn calls this between two, or no other would wake in time.
    pub fn give_way(&self, py: Python) -> PyResult<()> {
        if self.is_wanted.swap(false, SeqCst) {
            py.detach(|| thread::sleep(2 * fork::NAP));
        }
        // Python passes the GIL on fairly only when it runs its own code, and `options` may have none.
        support::call(py, "do_nothing", ()).and(Ok(()))
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.0.owner.store(NOBODY, SeqCst);
    }
}
