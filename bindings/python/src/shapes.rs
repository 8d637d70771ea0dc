//! Looks into a heap for two things that would make a game wrong without a word.

use crate::support;
use pyo3::{
    intern,
    prelude::*,
    types::{PyFrozenSet, PyInt, PyString, PyTuple},
};

/// No board is nested deeper, and a chain of pairs would overflow the stack.
const DEEPEST: usize = 16;

/// The heap with Python's own numbers for NumPy's. Those are equal to them, but wrap.
pub fn without_numpy<'py>(heap: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    if may_hold_numpy(heap, DEEPEST)? {
        return support::call(heap.py(), "without_numpy", (heap, DEEPEST));
    }
    Ok(heap.clone())
}

fn may_hold_numpy(heap: &Bound<PyAny>, depth: usize) -> PyResult<bool> {
    if heap.is_exact_instance_of::<PyInt>() || heap.is_exact_instance_of::<PyString>() || depth == 0
    {
        return Ok(false);
    }
    if !heap.is_instance_of::<PyTuple>() && !heap.is_exact_instance_of::<PyFrozenSet>() {
        let module = heap.get_type().getattr(intern!(heap.py(), "__module__"))?;
        return module.eq(intern!(heap.py(), "numpy"));
    }
    for item in heap.try_iter()? {
        if may_hold_numpy(&item?, depth - 1)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether an option is a plain tuple that may be meant as several heaps. From the heap `(1, 0, 1)`, the
/// option `((1,), (1,))` is, and `(1, 0)` is not.
#[inline]
pub fn may_be_a_split(option: &Bound<PyAny>, heap: &Bound<PyAny>) -> bool {
    let Ok(items) = option.cast_exact::<PyTuple>() else {
        return false;
    };
    items.len() >= 2
        && items.iter().all(|item| are_alike(&item, heap, DEEPEST))
        && !are_alike(option, heap, DEEPEST)
}

/// Tuples are alike if their first items are, or if one has none. Other things are alike by their type.
fn are_alike(a: &Bound<PyAny>, b: &Bound<PyAny>, depth: usize) -> bool {
    let is_integer = |thing: &Bound<PyAny>| thing.extract::<i64>().is_ok();
    match (a.cast::<PyTuple>(), b.cast::<PyTuple>()) {
        (Ok(a), Ok(b)) => match (a.iter().next(), b.iter().next()) {
            (Some(a), Some(b)) if depth > 0 => are_alike(&a, &b, depth - 1),
            _ => true,
        },
        (Err(_), Err(_)) => a.get_type().is(b.get_type()) || (is_integer(a) && is_integer(b)),
        _ => false,
    }
}
