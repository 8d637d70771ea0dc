//! Lets the program end while a daemon thread is inside one of our calls.
//!
//! Before 3.14, Python ends such a thread with `pthread_exit`, from whatever Python code it runs next.
//! That may be a callback, but also a `__del__` behind any reference that we drop or any object that we
//! make. With glibc, `pthread_exit` unwinds the stack, and the first Rust frame aborts the process.
//!
//! So a thread that has used the package is parked for good instead, as later Pythons park every thread.
//! That is done by a clean-up handler of glibc's older kind. It runs as soon as the unwinding passes its
//! record, and a record that is not on the stack is passed at once (`unwind_stop` in `nptl/unwind.c`).
//! Other C libraries end a thread with no unwinding.

/// Call this before anything that may run Python code.
#[inline]
pub fn guard_thread() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    glibc::HANDLER.try_with(|_| ()).ok();
}

/// As the first field of a class, it guards the thread that frees an instance.
pub struct GuardOnDrop;

impl Drop for GuardOnDrop {
    fn drop(&mut self) {
        guard_thread();
    }
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
mod glibc {
    use std::{
        ffi::{c_int, c_void},
        ptr, thread,
    };

    /// Room for a `struct _pthread_cleanup_buffer` of `pthread.h`: three pointers and an `int`.
    type Record = [usize; 4];

    unsafe extern "C" {
        fn _pthread_cleanup_push(
            record: *mut Record,
            run: extern "C" fn(*mut c_void),
            argument: *mut c_void,
        );
        fn _pthread_cleanup_pop(record: *mut Record, runs: c_int);
    }

    thread_local!(pub static HANDLER: Handler = Handler::new());

    pub struct Handler(*mut Record);

    impl Handler {
        fn new() -> Self {
            let record = Box::into_raw(Box::default());
            // SAFETY: the record lives until it is popped, as this thread ends.
            unsafe { _pthread_cleanup_push(record, park_if_python_is_ending, ptr::null_mut()) };
            Self(record)
        }
    }

    impl Drop for Handler {
        fn drop(&mut self) {
            // SAFETY: this thread pushed the record, which came from a box.
            unsafe {
                _pthread_cleanup_pop(self.0, 0);
                drop(Box::from_raw(self.0));
            }
        }
    }

    extern "C" fn park_if_python_is_ending(_: *mut c_void) {
        // SAFETY: this may be called at any time, with or without the GIL.
        if unsafe { pyo3::ffi::Py_IsInitialized() } == 0 {
            loop {
                thread::park();
            }
        }
    }
}
