//! Games with points and extra turns.
//!
//! `margins` is their score, and `solver` chooses tests of it. When those become wasteful, `pass` finds the margin of
//! every state that can follow. `game` is what callers see.

mod game;
mod margins;
mod pass;
mod solver;

pub use game::{Grade, Scored};
