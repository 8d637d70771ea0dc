//! Long work, a short step at a time.
//!
//! `solver` is the shape that all such work has, and `path` the stack of a search that goes depth first. A
//! `workshop` runs one game's solvers within its limit of memory. It keeps the unfinished ones in `questions`, and
//! `rota` says which goes first when they do not all fit.

mod path;
mod questions;
mod rota;
mod solver;
mod workshop;

pub use path::{Frame, Path};
pub(super) use solver::finish;
pub use solver::{Asked, Progress, Solver};
pub use workshop::{Contents, Workshop};
