//! Finds scores by tests that answer yes or no.
//!
//! Each heap has one *score*, seen from the player to move. A move's *grade* is the score, given that it is played,
//! so the score is the best grade. We keep a lower and an upper bound on each score, and the only search is a *test*:
//! is this heap's score at least this goal? It stops at the first move that says yes, and leaves a tighter bound
//! either way. Here a move's grade is its points, less the score of what it leaves:
//!
//! ```text
//! a: 3 points and b, or 1 point and c.    b: 2 points and e, or 9 points and d.    c: 0 points and e.    e: no move.
//! ```
//!
//! 1. Is a at least 2? By its first move it is, unless b is at least 2. So the test goes on there.
//! 2. The first move of b has the grade 2, and says yes. So b is at least 2, and d is never listed.
//! 3. The first move of a is then at most 1. The second needs c to be below 0, but c turns out to be 0.
//! 4. No move has said yes. The bound that is kept is the best that any could be, so a is at most 1. The second
//!    move is exactly 1, which the next test sees at a glance.
//!
//! `scoring` is what a kind of score must say, `table` keeps the bounds, and `test` is the search.

mod scoring;
mod table;
mod test;

pub use scoring::{Bounds, Moves, Scoring};
pub use table::Table;
pub use test::{Claim, Test};
