//! The game's graph: the heaps that the caller has listed, and the options of each. It knows no winner.
//!
//! `heaps` is the graph itself. `numbers` gives each heap its id, by an `array` or a `hashed` table, and `lists`
//! packs its options into `blocks`, or `turns` does in a game with points. `names`
//! numbers longer keys, such as whole positions.

mod array;
mod blocks;
mod hashed;
mod heaps;
mod lists;
mod names;
mod numbers;
mod turns;

pub use heaps::Graph;
pub use lists::{List, Packed, Parts};
pub use names::Names;
pub use numbers::{Id, Numbers};
pub use turns::{Turn, Turns};
