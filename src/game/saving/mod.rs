//! What can be kept as bytes.

mod game;
mod quotient;
