//! Games with the caller's rules. Imports run one way, down this list:
//!
//! - `game` is [`Custom`], and `answers` has its questions.
//! - `solvers` hands each question to a solver.
//! - Each solver is a folder: `search/` for winners and nim-values, `sums/` for misere play of several heaps, and
//!   `forecast/` for lengths and draws.
//! - `scored/` is [`Scored`], with its one solver.
//! - `bounds/` has the tests that the forecast and `scored/` search by.
//! - `steps/` has the shape of a solver, and runs questions within a limit of memory.
//! - `graph/` keeps the caller's lists. `goal` and `moves` have the types that callers see.
//!
//! Heaps that are added in normal play need none of that, and `added` has their values.
//!
//! Each `#[inline(always)]` in this folder is there because without it some game of the benchmarks takes
//! from 1.5% to a third more instructions, as callgrind counts them.

mod added;
mod answers;
mod bounds;
mod forecast;
mod game;
mod goal;
mod graph;
mod moves;
mod own_heaps;
mod scored;
mod search;
mod solvers;
mod steps;
mod sums;

pub use added::END;
pub use forecast::{Forecast, Outcome};
pub use game::Custom;
pub use goal::{Goal, Next};
#[cfg(target_family = "wasm")]
pub use graph::Names;
pub use graph::{Numbers, Turn};
pub use moves::Choice;
pub use scored::{Grade, Scored};
