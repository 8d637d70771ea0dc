//! Gets a game ready for a position, in a bounded number of calls.

use nim::{Error, Game};

/// The limits end every hunt and search of these tests in fewer calls.
pub const MOST_CALLS: usize = 5000;

/// Runs the documented loop, and counts its calls.
pub fn prepare(game: &mut Game, heaps: &[u64]) -> Result<usize, Error> {
    for calls in 1..MOST_CALLS {
        if game.prepare(heaps)? {
            return Ok(calls);
        }
    }
    panic!("{heaps:?} is never ready");
}
