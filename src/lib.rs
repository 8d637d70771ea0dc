//! Perfect play for heap games, for C callers (`include/nim.h`) and for Rust.
//!
//! ```
//! use nim::{Game, Move, Play};
//!
//! // One heap, take 1 to 3, the last stone wins.
//! assert!(!nim::can_win(4));
//! assert_eq!(nim::winning_take(5), Some(1));
//!
//! // Several heaps, take 1, 3 or 4.
//! let game = Game::set(&[1, 3, 4], Play::Normal)?;
//! assert_eq!(game.best_move(&[10, 7])?, Move { heap: 0, take: 1, split: 0 });
//! # Ok::<(), nim::Error>(())
//! ```

#![deny(unsafe_code)]
#![warn(missing_docs)]

// Calls run one way, down these groups. No module imports from this file.
#[allow(unsafe_code)]
#[cfg(all(feature = "exports", not(doctest)))] // Its comments show C.
mod ffi;

mod classic;
mod custom;
mod game;

mod ready;

mod misere;
mod values;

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
pub use custom::{Choice, Custom, Goal, Next};
pub use error::Error;
pub use game::{Game, Move, Quotient, Rules};
pub use limits::{MAX_DIGITS, MAX_LIST, MAX_TABLE, MAX_TAKES, UNLIMITED};
pub use period::Period;
pub use rules::Play;
pub use rules::listed::END;
