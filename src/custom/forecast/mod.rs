//! The forecast: who wins, how long best play lasts, and the move. Cycles are welcome here.
//!
//! `lengths` is the score that says all that. `sweeps` chooses tests of the position's moves, with a horizon that
//! rises. When those become wasteful, `back` works back from the ends: `region` reads breadth first, and `round` draws
//! the conclusions. Both ways narrow the same bounds, and `grader` takes turns between them.
//!
//! All of those know only options that leave one heap or none. Lengths do not add, so for anything else `positions`
//! makes a second graph, whose heaps are whole positions. `solvers` runs a grader on either graph, and `findings` reads
//! the answers from both.

mod back;
mod findings;
mod grader;
mod lengths;
mod outcome;
mod positions;
mod region;
mod round;
mod solvers;
mod sweeps;

pub use findings::{Forecasts, Grades};
pub use outcome::{Forecast, Outcome};
pub use solvers::{HeapForecast, SumForecast};
