//! Looks into a heap: for its size, and for two things that would make a game wrong without a word.

use crate::support;
use pyo3::{
    intern,
    prelude::*,
    types::{PyBool, PyBytes, PyFloat, PyFrozenSet, PyInt, PyString, PyTuple},
};

/// No board is nested deeper, and a chain of pairs would overflow the stack.
const DEEPEST: usize = 16;

/// CPython's sizes. It has one object for each of the small integers, and allocates in steps of 16 bytes.
const INTEGER_BYTES: u64 = 32;
const TUPLE_BYTES: u64 = 48;
const SHARED_INTEGERS: std::ops::RangeInclusive<i64> = -5..=256;
const ALIGNMENT: u64 = 16;

/// A heap as a game keeps it.
pub struct Kept<'py> {
    /// With Python's own numbers for NumPy's. Those are equal to them, but wrap.
    pub heap: Bound<'py, PyAny>,
    /// Its own size, with that of the items of its tuples and frozen sets.
    pub bytes: u64,
    /// Whether it is only built-in numbers and text, in built-in tuples and frozen sets.
    pub is_plain: bool,
}

impl<'py> Kept<'py> {
    pub fn new(heap: &Bound<'py, PyAny>) -> PyResult<Self> {
        let mut kept = Self {
            heap: heap.clone(),
            bytes: 0,
            is_plain: true,
        };
        kept.measure(heap, DEEPEST)?;
        if !kept.is_plain && may_hold_numpy(heap, DEEPEST)? {
            kept.heap = support::call(heap.py(), "without_numpy", (heap, DEEPEST))?;
        }
        Ok(kept)
    }

    /// Asking Python for each size would be slow, so the commonest are known here.
    fn measure(&mut self, part: &Bound<PyAny>, depth: usize) -> PyResult<()> {
        let bytes = if depth == 0 {
            self.is_plain = false;
            0
        } else if part.is_exact_instance_of::<PyInt>() {
            match part.extract::<i64>() {
                Ok(number) if SHARED_INTEGERS.contains(&number) => 0,
                Ok(_) => INTEGER_BYTES,
                Err(_) => support::size_of(part)?,
            }
        } else if let Ok(items) = part.cast::<PyTuple>() {
            self.is_plain &= part.is_exact_instance_of::<PyTuple>();
            for item in items.iter_borrowed() {
                self.measure(&item, depth - 1)?;
            }
            TUPLE_BYTES + (items.len() * size_of::<usize>()) as u64
        } else if let Ok(items) = part.cast_exact::<PyFrozenSet>() {
            for item in items {
                self.measure(&item, depth - 1)?;
            }
            support::size_of(part)?
        } else if is_shared(part)? {
            0
        } else {
            self.is_plain &= part.is_exact_instance_of::<PyString>()
                || part.is_exact_instance_of::<PyBytes>()
                || part.is_exact_instance_of::<PyFloat>();
            support::size_of(part)?
        };
        self.bytes += bytes.next_multiple_of(ALIGNMENT);
        Ok(())
    }
}

/// Whether all the boards of a game have the same object for this, as they do for a cell's mark.
fn is_shared(part: &Bound<PyAny>) -> PyResult<bool> {
    if part.is_exact_instance_of::<PyString>() {
        return Ok(part.len()? <= 1);
    }
    Ok(part.is_none() || part.is_exact_instance_of::<PyBool>())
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
