//! Lets threads take turns at work that spans many calls into Python. Unlike a mutex, the wait heeds
//! Ctrl-C, and a turn is free if its thread can never run again: after a fork, or as Python ends.

use crate::{errors::raise, exit, fork, support};
use pyo3::prelude::*;
use std::{
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU32, AtomicU64, Ordering::SeqCst},
    },
    thread,
};

const NOBODY: u64 = 0;

#[derive(Default)]
pub struct Turns {
    /// Whose turn it is: the process's generation in the upper half, and a thread in the lower.
    owner: AtomicU64,
    /// The thread of each unfinished question. No Python code runs while this is locked.
    visitors: Mutex<Vec<u64>>,
}

/// One question's stay, over all of its turns. It ends when this is dropped.
pub struct Visit<'a> {
    turns: &'a Turns,
    thread: u64,
}

/// The turn ends when this is dropped.
pub struct Turn<'a>(&'a Turns);

fn this_thread() -> u64 {
    static THREADS: AtomicU32 = AtomicU32::new(1);
    thread_local!(static NUMBER: u32 = THREADS.fetch_add(1, SeqCst));
    u64::from(fork::generation()) << 32 | u64::from(NUMBER.with(|&number| number))
}

fn is_same_process(thread: u64, other: u64) -> bool {
    thread >> 32 == other >> 32
}

impl Turns {
    fn visitors(&self) -> MutexGuard<'_, Vec<u64>> {
        self.visitors.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn visit(&self) -> Visit<'_> {
        let thread = this_thread();
        self.visitors().push(thread);
        Visit {
            turns: self,
            thread,
        }
    }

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
                || !is_same_process(owner, me)
                || support::call(py, "is_finalizing", ())?.is_truthy()?;
            if is_free
                && self
                    .owner
                    .compare_exchange(owner, me, SeqCst, SeqCst)
                    .is_ok()
            {
                return Ok(Turn(self));
            }
            py.detach(|| thread::sleep(fork::NAP));
            py.check_signals()?;
        }
    }

    /// A thread that takes turn after turn calls this between two, or no other would wake in time.
    ///
    /// It sleeps even for a thread that is not asking for a turn just now. When questions do not fit the memory
    /// together, the library has the others wait for a number of calls, which they must not use up in a moment.
    pub fn give_way(&self, py: Python) -> PyResult<()> {
        let me = this_thread();
        let is_another = |&thread: &u64| thread != me && is_same_process(thread, me);
        if self.visitors().iter().any(is_another) {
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

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        let mut visitors = self.turns.visitors();
        if let Some(place) = visitors.iter().position(|&thread| thread == self.thread) {
            visitors.swap_remove(place);
        }
    }
}
