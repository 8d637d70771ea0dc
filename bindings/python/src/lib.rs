//! The native half of the Python package. It converts and forwards.

#![deny(unsafe_code)]

mod arrays;
mod asker;
mod convert;
mod custom;
mod errors;
mod exit;
mod fork;
mod formulas;
mod game;
mod listing;
mod lost_heaps;
mod numbering;
mod overflow;
mod preparing;
mod quotient;
mod scored;
mod searching;
mod shapes;
mod shared;
mod support;
mod turns;

use convert::Stones;
use pyo3::prelude::*;

/// Whether the player to move wins one heap, taking 1 to 3 a turn. The last stone wins.
#[pyfunction]
fn can_win(stones: Stones) -> bool {
    nim::can_win(stones.0)
}

/// The take that wins the game of `can_win`, or None from a lost heap.
#[pyfunction]
fn winning_take(stones: Stones) -> Option<u32> {
    nim::winning_take(stones.0)
}

/// Forks and the numbering of heaps lean on the GIL, so a free-threaded Python must turn it on.
#[pymodule(gil_used = true)]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    support::load(module.py())?;
    fork::register()?;
    // PyO3 makes this type when it first meets an error, and hangs if that error is a lack of memory.
    module.py().get_type::<pyo3::panic::PanicException>();
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("DEFAULT_MEMORY", nim::DEFAULT_MEMORY)?;
    module.add("UNLIMITED", nim::UNLIMITED)?;
    module.add_function(wrap_pyfunction!(can_win, module)?)?;
    module.add_function(wrap_pyfunction!(winning_take, module)?)?;
    module.add_function(wrap_pyfunction!(arrays::can_win_many, module)?)?;
    module.add_function(wrap_pyfunction!(formulas::wythoff_move, module)?)?;
    module.add_function(wrap_pyfunction!(formulas::fibonacci_take, module)?)?;
    module.add_function(wrap_pyfunction!(formulas::moore_move, module)?)?;
    module.add_class::<custom::NativeCustom>()?;
    module.add_class::<scored::NativeScored>()?;
    module.add_class::<quotient::Quotient>()?;
    module.add_class::<game::Game>()
}
