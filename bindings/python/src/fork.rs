//! Keeps a fork from copying a game that is locked or half changed. Only the forking thread lives on
//! in the child, so no other could finish the change or free the lock there.

use pyo3::prelude::*;
use std::{
    sync::atomic::{AtomicU32, Ordering::SeqCst},
    thread,
    time::Duration,
};

/// The threads that are using a game without the GIL, and those that are about to fork.
static WORKING: AtomicU32 = AtomicU32::new(0);
static FORKING: AtomicU32 = AtomicU32::new(0);
/// How many forks lie between the first process and this one.
static GENERATION: AtomicU32 = AtomicU32::new(0);

/// How long a thread that waits for another sleeps between looks.
pub const NAP: Duration = Duration::from_micros(200);

/// A fork waits until none of these is left.
pub struct NoFork(());

impl NoFork {
    /// Waits for any fork to end, so the caller must not hold the GIL.
    pub fn new() -> Self {
        loop {
            WORKING.fetch_add(1, SeqCst);
            let held = Self(());
            if FORKING.load(SeqCst) == 0 {
                return held;
            }
            drop(held);
            thread::sleep(NAP);
        }
    }
}

impl Drop for NoFork {
    fn drop(&mut self) {
        WORKING.fetch_sub(1, SeqCst);
    }
}

pub fn generation() -> u32 {
    GENERATION.load(SeqCst)
}

/// These are the C library's hooks, which run inside `fork` itself. Python's would run before some of
/// other people's, and shut those out of any game that they use or wait for.
#[cfg(unix)]
#[allow(unsafe_code)]
pub fn register() -> PyResult<()> {
    type Hook = extern "C" fn();
    unsafe extern "C" {
        safe fn pthread_atfork(before: Hook, in_parent: Hook, in_child: Hook) -> std::ffi::c_int;
    }

    extern "C" fn before() {
        FORKING.fetch_add(1, SeqCst);
        while WORKING.load(SeqCst) > 0 {
            thread::sleep(NAP);
        }
    }

    extern "C" fn after_in_parent() {
        // A fork that was under way while this module was imported has not been counted.
        _ = FORKING.fetch_update(SeqCst, SeqCst, |forks| forks.checked_sub(1));
    }

    extern "C" fn after_in_child() {
        GENERATION.fetch_add(1, SeqCst);
        WORKING.store(0, SeqCst);
        FORKING.store(0, SeqCst);
    }

    match pthread_atfork(before, after_in_parent, after_in_child) {
        0 => Ok(()),
        error => Err(std::io::Error::from_raw_os_error(error).into()),
    }
}

#[cfg(not(unix))]
pub fn register() -> PyResult<()> {
    Ok(())
}
