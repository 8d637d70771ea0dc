//! Python's objects to the library's types, and back.

use nim::{Error, Move};
use numpy::{Element, PyArrayDyn, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::{
    exceptions::{PyOverflowError, PyTypeError},
    prelude::*,
    sync::PyOnceLock,
    types::{PyTuple, PyType},
};

/// A loop over Python's objects looks for Ctrl-C this often.
pub const ITEMS_BETWEEN_SIGNALS: usize = 4096;

/// Makes one of the errors of `_types.py`.
pub fn raise(class: &str, message: impl ToString) -> PyErr {
    Python::attach(|py| {
        let error = (py.import("nim_heaps._types"))
            .and_then(|types| types.call_method1(class, (message.to_string(),)));
        error.map_or_else(|failure| failure, PyErr::from_value)
    })
}

pub fn error(error: Error) -> PyErr {
    let class = match error {
        Error::BadTakes | Error::BadCode => "RulesError",
        Error::IllegalMove => "IllegalMoveError",
        Error::OutOfReach => "ReachError",
        Error::TooLarge => "TooLargeError",
        Error::NoMemory => "NoMemoryError",
        _ => "Error",
    };
    raise(class, error)
}

/// An integer of any type, from 0 to 2^64 - 1.
pub struct Number(pub u64);

impl FromPyObject<'_, '_> for Number {
    type Error = PyErr;

    fn extract(object: Borrowed<PyAny>) -> PyResult<Self> {
        object.extract().map(Self).map_err(|failure: PyErr| {
            if failure.is_instance_of::<PyOverflowError>(object.py()) {
                raise("NumberError", "a number must be from 0 to 2**64 - 1")
            } else {
                failure
            }
        })
    }
}

/// A heap of the classic game.
pub struct Stones(pub u32);

impl FromPyObject<'_, '_> for Stones {
    type Error = PyErr;

    fn extract(object: Borrowed<PyAny>) -> PyResult<Self> {
        let Number(stones) = object.extract()?;
        match u32::try_from(stones) {
            Ok(stones) => Ok(Self(stones)),
            Err(_) => Err(raise(
                "NumberError",
                "this call takes heaps below 2**32: Game.range(1, 3) takes larger ones",
            )),
        }
    }
}

/// The first `most` items of an iterable. It may be endless, so Ctrl-C and lack of memory are heeded.
pub fn numbers<'py, N, T>(
    iterable: &Bound<'py, PyAny>,
    most: usize,
    unwrap: impl Fn(N) -> T,
) -> PyResult<Vec<T>>
where
    N: for<'a> FromPyObject<'a, 'py, Error = PyErr>,
{
    let mut numbers = Vec::new();
    for item in iterable.try_iter()?.take(most) {
        numbers
            .try_reserve(1)
            .map_err(|failure| error(failure.into()))?;
        numbers.push(unwrap(item?.extract()?));
        if numbers.len() % ITEMS_BETWEEN_SIGNALS == 0 {
            iterable.py().check_signals()?;
        }
    }
    Ok(numbers)
}

pub struct Heaps(pub Vec<u64>);

impl FromPyObject<'_, '_> for Heaps {
    type Error = PyErr;

    fn extract(object: Borrowed<PyAny>) -> PyResult<Self> {
        numbers(&object, usize::MAX, |Number(heap)| heap).map(Self)
    }
}

/// A move, which Python holds as a `Move` or any other three numbers.
pub struct Turn(pub Move);

impl FromPyObject<'_, '_> for Turn {
    type Error = PyErr;

    fn extract(object: Borrowed<PyAny>) -> PyResult<Self> {
        match numbers(&object, 4, |Number(number)| number)?[..] {
            [heap, take, split] => Ok(Self(Move { heap, take, split })),
            _ => Err(PyTypeError::new_err(
                "a move is three numbers: heap, take and split",
            )),
        }
    }
}

impl<'py> IntoPyObject<'py> for Turn {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    /// Through `tuple.__new__`, since a named tuple's own constructor is slow Python code.
    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        static MOVE: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        static NEW: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let new = NEW.get_or_try_init(py, || {
            py.get_type::<PyTuple>()
                .getattr("__new__")
                .map(Bound::unbind)
        })?;
        let Move { heap, take, split } = self.0;
        new.bind(py).call1((
            MOVE.import(py, "nim_heaps._types", "Move")?,
            (heap, take, split),
        ))
    }
}

/// Through Python, since the numpy crate's constructors panic when memory runs out.
pub fn zeros<'py, T: Element>(
    py: Python<'py>,
    shape: &[usize],
) -> PyResult<Bound<'py, PyArrayDyn<T>>> {
    static ZEROS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let array = ZEROS
        .import(py, "numpy", "zeros")?
        .call1((PyTuple::new(py, shape)?, numpy::dtype::<T>(py)))?;
    Ok(array.cast_into()?)
}

/// An array of integers as a contiguous one of uint32: itself, if it is that already.
pub fn as_u32<'py>(array: &Bound<'py, PyUntypedArray>) -> PyResult<Bound<'py, PyArrayDyn<u32>>> {
    match array.cast::<PyArrayDyn<u32>>() {
        Ok(ready) if array.is_c_contiguous() && array.is_aligned() => return Ok(ready.clone()),
        _ if array.is_empty() => {}
        _ => {
            array.call_method0("min")?.extract::<Stones>()?;
            array.call_method0("max")?.extract::<Stones>()?;
        }
    }
    Ok(array.call_method1("astype", ("uint32", "C"))?.cast_into()?)
}
