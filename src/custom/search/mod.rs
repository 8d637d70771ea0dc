//! Finds winners and nim-values, depth first, and lists only the heaps that it needs.
//!
//! A heap *reaches* a number if one of its options has that nim-value. Its own value is the least number
//! that it does not reach. So one option of value 0 shows that a heap is won, and the other options need never
//! be searched. In the same way, one option of value 2 shows that a heap's value is not 2. This is the method
//! of Lemoine and Viennot, "Nimbers are inevitable".
//!
//! Take these rules, and ask who wins the heap 3:
//!
//! ```text
//! 3 may become [1, 2] or [9].    2 may become [0], [1] or [8].    1 may become [0].    0 has no move.
//! ```
//!
//! 1. The heap 3 is won if it reaches 0. A *pass* over its options begins: has [1, 2] the value 0?
//! 2. That needs the value of every part but the last. So the pass waits for a *task*: the value of 1.
//! 3. A pass over the options of 1 finds that it reaches 0 and does not reach 1. Its value is 1.
//! 4. Now [1, 2] has the value 0 only if 2 has the value 1. The next task is whether 2 reaches 1.
//! 5. A glance at its options shows that [1] has that value. So [1, 2] is won, and 8 is never listed.
//! 6. The first pass goes on to [9].
//!
//! `facts` keeps what is found, and `lookup` reads it or names a task. `pass` is one heap's pass, and `walk` the
//! stack of those that wait. `position` judges the caller's position and its moves, `solver` does what a goal needs of
//! those, and `winners` has the answers. In misere play, a heap that stands alone is searched in the same way. Two
//! heaps with moves are for another solver.

mod circling;
mod facts;
mod filter;
mod lookup;
mod pass;
mod position;
mod solver;
mod walk;
mod winners;

pub use solver::WinnerSearch;
pub use winners::Winners;
