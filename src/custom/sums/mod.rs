//! Misere play of heaps that stand side by side, by a quotient and, past that, a search.
//!
//! A position is first tried in the *shared* subgame, which has the heaps of every sum so far and so gains
//! from earlier work. But the heaps of earlier sums may have ended its quotient. Three rows of Kayles need
//! no search at all, yet do beside the rules of `0.354`. So a position may go on to a subgame of its *own*,
//! which is what a new game would make of it. Only that may refuse it.
//!
//! `subgame` copies heaps for the misere solver, `findings` keeps the answers, and `solver` tries the subgames in turn.

mod findings;
mod solver;
mod subgame;

pub use findings::Sums;
pub use solver::MisereSum;
