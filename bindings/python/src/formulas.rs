//! Three games with a formula.

use crate::{
    convert::{Heaps, Number, collect, list},
    errors::error,
};
use pyo3::prelude::*;

/// What a winning move takes from each heap in Wythoff's game, or None from a lost pair. A turn takes from one
/// heap, or as many from both.
#[pyfunction]
pub fn wythoff_move(a: Number, b: Number) -> Option<(u64, u64)> {
    nim::wythoff_move(a.0, b.0).map(Into::into)
}

/// The least take that wins Fibonacci Nim, or 0. This turn may take up to `most` of the `n` stones, which at the
/// start is all but one. Each later turn may take up to twice the last take.
#[pyfunction]
#[pyo3(signature = (n, most = None))]
pub fn fibonacci_take(n: Number, most: Option<Number>) -> u64 {
    let most = most.map_or(n.0.saturating_sub(1), |most| most.0);
    nim::fibonacci_take(n.0, most).unwrap_or(0)
}

/// What a winning move takes from each heap in Moore's Nim, or None from a lost position. A turn takes from at
/// least one heap and at most `k`.
#[pyfunction]
pub fn moore_move(py: Python<'_>, heaps: Heaps, k: Number) -> PyResult<Option<Bound<'_, PyAny>>> {
    let mut takes = collect(heaps.0.iter().map(|_| 0)).map_err(error)?;
    let wins = nim::moore_move(&heaps.0, k.0, &mut takes).map_err(error)?;
    wins.then(|| list(py, &takes)).transpose()
}
