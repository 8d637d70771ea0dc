//! Three games that need no table, since a theorem gives their moves. All are in normal play.

mod fibonacci;
mod moore;
mod wythoff;
mod zeckendorf;

pub use fibonacci::fibonacci_take;
pub use moore::moore_move;
pub use wythoff::wythoff_move;
