//! The one place where errors and panics become statuses.

use crate::error::Error;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Runs the body of an export, and gives its status.
pub fn guard(body: impl FnOnce() -> Result<(), Error>) -> i32 {
    // Unwind safety: the header promises nothing of outputs after `NIM_ERR_INTERNAL`.
    match catch_unwind(AssertUnwindSafe(body)).unwrap_or(Err(Error::Internal)) {
        Ok(()) => 0,
        Err(error) => error as i32,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_stops_at_the_boundary() {
        extern "C" fn export() -> i32 {
            guard(|| panic!("this panic is the test"))
        }
        assert_eq!(export(), 10);
    }
}
