//! Perfect play for heap games, for C callers (`include/nim.h`) and for Rust.
//!
//! A [`Game`] is a set of rules, and a position is a list of heap sizes. Two players take turns, and a turn
//! changes one heap. This is a whole game of Kayles, where one pin or two neighbours fall anywhere in a row:
//!
//! ```
//! let mut kayles = nim::Game::octal("0.77")?;
//! let mut rows = vec![5, 7];
//! let mut turns = 0;
//! while rows.iter().any(|&pins| pins > 0) {
//!     kayles.prepare_fully(&rows)?;
//!     let turn = kayles.best_move(&rows)?;
//!     println!("{} fall in the row of {}", turn.take, rows[turn.index()]);
//!     kayles.play(&mut rows, turn)?;
//!     turns += 1;
//! }
//! assert_eq!(turns % 2, 1, "the first player takes the last pin, and wins");
//! # Ok::<(), nim::Error>(())
//! ```
//!
//! [`can_win`] answers for one heap from which a turn takes 1 to 3, and [`Custom`] plays your own rules.
//! [`Scored`] plays those that have points.

#![deny(unsafe_code)]
#![warn(missing_docs)]

// Calls run one way, down these groups. No module imports from this file.
#[allow(unsafe_code)]
#[cfg(all(feature = "exports", not(doctest)))] // Its comments show C.
mod ffi;

mod classic;
mod custom;
mod formulas;
mod game;

mod ready;

mod misere;
mod values;

mod sieve;

mod period;
mod rules;
mod save;
mod sequence;

#[allow(unsafe_code)]
mod kernels;

mod bits;
mod error;
mod limits;
mod memory;
mod random;
mod work;

pub use classic::{can_win, can_win_many, winning_take};
pub use custom::{Choice, Custom, END, Forecast, Goal, Grade, Next, Outcome, Scored, Turn};
pub use error::Error;
pub use formulas::{fibonacci_take, moore_move, wythoff_move};
pub use game::{Game, Move, Quotient, Rules};
pub use limits::{DEFAULT_MEMORY, MAX_DIGITS, MAX_LIST, MAX_TABLE, MAX_TAKES, UNLIMITED};
pub use period::Period;
pub use rules::Play;

// For a binding that numbers heaps itself, and must do so in short steps too.
#[doc(hidden)]
pub use {
    custom::Numbers,
    memory::{Held, return_free_memory},
};

/// The tests run the Rust programs of this page.
#[cfg(doctest)]
#[doc = include_str!("../docs/languages.md")]
struct Manual;
