//! Perfect play for heap games, for C callers (`include/nim.h`) and for Rust.
//!
//! ```
//! assert!(!nim::can_win(4));
//! assert_eq!(nim::winning_take(5), Some(1));
//! ```

#![deny(unsafe_code)]
#![warn(missing_docs)]

mod classic;
mod error;
#[allow(unsafe_code)]
mod ffi;
#[allow(unsafe_code)]
mod kernels;

pub use classic::{can_win, winning_take};
pub use error::Error;
