//! The native half of the Python package. It converts and forwards.

#![forbid(unsafe_code)]

mod convert;
mod game;
mod moves;
mod shared;

use convert::{Stones, numbers, zeros};
use numpy::{PyArrayDyn, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::prelude::*;

/// A batch of this many heaps repays letting go of the GIL.
const LONG_BATCH: usize = 1 << 20;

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

/// `can_win` for each heap, as a NumPy array of the same shape. A contiguous uint32 array is not copied.
#[pyfunction]
fn can_win_many<'py>(heaps: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyArrayDyn<bool>>> {
    let py = heaps.py();
    let answer = |heaps: &[u32], shape: &[usize]| {
        let wins = zeros(py, shape)?;
        let mut writer = wins.try_readwrite()?;
        let slots = writer.as_slice_mut()?;
        if heaps.len() < LONG_BATCH {
            nim::can_win_many(heaps, slots);
        } else {
            py.detach(|| nim::can_win_many(heaps, slots));
        }
        Ok(wins)
    };
    match heaps.cast::<PyUntypedArray>() {
        Ok(array) if b"iu".contains(&numpy::PyArrayDescrMethods::kind(&array.dtype())) => answer(
            convert::as_u32(array)?.try_readonly()?.as_slice()?,
            array.shape(),
        ),
        _ => {
            let heaps = numbers(heaps, usize::MAX, |Stones(stones)| stones)?;
            answer(&heaps, &[heaps.len()])
        }
    }
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("UNLIMITED", nim::UNLIMITED)?;
    module.add_function(wrap_pyfunction!(can_win, module)?)?;
    module.add_function(wrap_pyfunction!(winning_take, module)?)?;
    module.add_function(wrap_pyfunction!(can_win_many, module)?)?;
    module.add_class::<game::Game>()
}
