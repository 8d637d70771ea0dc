//! The calls that give NumPy arrays.

use crate::{
    convert::{Stones, numbers},
    errors::error,
    exit,
    shared::Shared,
    support,
};
use nim::{Error, Game};
use numpy::{
    Element, PyArrayDescrMethods, PyArrayDyn, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods,
};
use pyo3::{prelude::*, sync::PyOnceLock, types::PyTuple};
use std::{iter, ops::Range};

/// A batch of this many heaps repays letting go of the GIL.
const LONG_BATCH: usize = 1 << 20;
/// So many values are read between two looks for Ctrl-C. They stay in the cache until they are stored.
const PIECE: usize = 1 << 16;

/// NumPy's `zeros`. Getting it imports NumPy, which must come before any use of the numpy crate: that
/// panics if the import fails, as its constructors do when memory runs out.
fn numpy_zeros(py: Python<'_>) -> PyResult<&Bound<'_, PyAny>> {
    exit::guard_thread();
    static ZEROS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let import = || support::call(py, "from_numpy", ("zeros",)).map(Bound::unbind);
    Ok(ZEROS.get_or_try_init(py, import)?.bind(py))
}

fn zeros<'py, T: Element>(py: Python<'py>, shape: &[usize]) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    let zeros = numpy_zeros(py)?;
    let array = zeros.call1((PyTuple::new(py, shape)?, numpy::dtype::<T>(py)))?;
    Ok(array.cast_into()?)
}

/// `can_win` for each heap, as a NumPy array of the same shape. A contiguous uint32 array is not copied.
#[pyfunction]
pub fn can_win_many<'py>(heaps: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyArrayDyn<bool>>> {
    let py = heaps.py();
    numpy_zeros(py)?;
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
        Ok(array) if b"iu".contains(&array.dtype().kind()) => {
            let heaps = as_u32(array)?;
            answer(heaps.try_readonly()?.as_slice()?, array.shape())
        }
        _ => {
            let heaps = numbers(heaps, usize::MAX, |Stones(stones)| stones)?;
            answer(&heaps, &[heaps.len()])
        }
    }
}

/// An array of integers as a contiguous one of uint32: itself, if it is that already.
fn as_u32<'py>(array: &Bound<'py, PyUntypedArray>) -> PyResult<Bound<'py, PyArrayDyn<u32>>> {
    let py = array.py();
    if !array.is_exact_instance_of::<PyUntypedArray>() {
        support::call(py, "refuse_masked", (array,))?;
    }
    let is_laid_out = array.is_c_contiguous() && array.is_aligned();
    if is_laid_out && let Ok(ready) = array.cast::<PyArrayDyn<u32>>() {
        return Ok(ready.clone());
    }
    if !array.is_empty() {
        for extreme in ["min", "max"] {
            array
                .getattr(extreme)?
                .call1((py.None(),))?
                .extract::<Stones>()?;
        }
    }
    Ok(array
        .getattr("astype")?
        .call1(("uint32", "C"))?
        .cast_into()?)
}

/// The values of `heaps`, as int64 unless there is a `dtype`.
pub fn values<'py>(
    py: Python<'py>,
    shared: &Shared<Game>,
    heaps: Range<u64>,
    dtype: Option<&Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    let zeros_of = numpy_zeros(py)?;
    let dtype = match dtype {
        Some(given) => support::call(py, "dtype_of_values", (given,))?,
        None => numpy::dtype::<i64>(py).into_any(),
    };
    let count = heaps.end.saturating_sub(heaps.start);
    // NumPy has several errors for an array that is too large.
    let array = zeros_of
        .call1((count, dtype))
        .map_err(|_| error(Error::NoMemory))?;
    shared.prepare_values(py, heaps.clone().next_back().as_slice())?;

    // It exists, so its length fits.
    let count = count as usize;
    for (start, first_heap) in (0..count).step_by(PIECE).zip(heaps.step_by(PIECE)) {
        let len = PIECE.min(count - start);
        let piece = zeros(py, &[len])?;
        let mut writer = piece.try_readwrite()?;
        let slots: &mut [u64] = writer.as_slice_mut()?;
        let filled = shared.read(py, |game| {
            iter::zip(game.values(first_heap, len)?, slots).for_each(|(value, slot)| *slot = value);
            Ok::<_, Error>(())
        });
        filled.map_err(error)?;
        support::call(py, "store_values", (&array, start, &piece))?;
        py.check_signals()?;
    }
    Ok(array)
}
