//! Python's objects to the library's types, and back.

use crate::{
    errors::{error, raise},
    exit, support,
};
use nim::{Error, Move, Period, UNLIMITED};
use pyo3::{
    exceptions::{PyOverflowError, PyTypeError},
    intern,
    prelude::*,
    sync::PyOnceLock,
    types::{PyBytes, PyFloat, PyInt, PyIterator, PyList, PyMemoryView, PyRange, PyTuple, PyType},
};
use std::{
    hash::{BuildHasher, RandomState},
    time::Duration,
};

/// A loop over Python's objects looks for Ctrl-C this often.
const ITEMS_BETWEEN_SIGNALS: usize = 4096;
/// PyO3 panics if it has no memory for a list, so Python makes any longer than this.
const SHORT_LIST: usize = 64;

/// Any object for Python, or an error.
pub type Object<'py> = PyResult<Bound<'py, PyAny>>;

/// An integer of any type, from 0 to 2^64 - 1.
pub struct Number(pub u64);

impl FromPyObject<'_, '_> for Number {
    type Error = PyErr;

    fn extract(object: Borrowed<PyAny>) -> PyResult<Self> {
        if !object.is_exact_instance_of::<PyInt>() {
            exit::guard_thread();
        }
        object.extract().map(Self).map_err(|failure: PyErr| {
            if failure.is_instance_of::<PyOverflowError>(object.py()) {
                return raise("NumberError", "a number must be from 0 to 2**64 - 1");
            }
            failure
        })
    }
}

pub fn seed_or_random(given: Option<Number>) -> u64 {
    // The process is hashed in, since forked workers inherit the hasher's keys.
    given.map_or_else(
        || RandomState::new().hash_one(std::process::id()),
        |seed| seed.0,
    )
}

/// A number of bytes, such as `8 << 30` or `8e9`, or None for no limit.
pub struct MemoryLimit(pub u64);

impl FromPyObject<'_, '_> for MemoryLimit {
    type Error = PyErr;

    fn extract(object: Borrowed<PyAny>) -> PyResult<Self> {
        let given: Option<Number> = match object.cast::<PyFloat>() {
            Ok(bytes) if bytes.value() >= 0.0 => Some(Number(bytes.value() as u64)),
            _ => object.extract()?,
        };
        Ok(Self(given.map_or(UNLIMITED, |Number(bytes)| bytes)))
    }
}

pub struct Seconds(pub Duration);

impl FromPyObject<'_, '_> for Seconds {
    type Error = PyErr;

    fn extract(object: Borrowed<PyAny>) -> PyResult<Self> {
        exit::guard_thread();
        match object.extract()? {
            seconds @ 0.0.. => Ok(Self(
                Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX),
            )),
            _ => Err(raise("NumberError", "seconds must be 0 or more")),
        }
    }
}

/// The second argument of `Game.range`, where None is not the same as none.
pub enum MaxTake {
    LeftOut,
    Given(Option<u64>),
}

impl FromPyObject<'_, '_> for MaxTake {
    type Error = PyErr;

    fn extract(object: Borrowed<PyAny>) -> PyResult<Self> {
        let given: Option<Number> = object.extract()?;
        Ok(Self::Given(given.map(|Number(take)| take)))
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
    exit::guard_thread();
    let py = iterable.py();
    let mut numbers = Vec::new();
    // Says whether more are wanted.
    let mut keep = |item: Bound<'py, PyAny>| -> PyResult<bool> {
        numbers.try_reserve(1).map_err(error)?;
        numbers.push(unwrap(item.extract()?));
        if numbers.len() % ITEMS_BETWEEN_SIGNALS == 0 {
            py.check_signals()?;
        }
        Ok(numbers.len() < most)
    };

    // A list is by far the commonest, and needs no iterator.
    if let Ok(list) = iterable.cast_exact::<PyList>() {
        for item in list {
            if !keep(item)? {
                break;
            }
        }
        return Ok(numbers);
    }
    for item in iterate(iterable)? {
        if !keep(item?)? {
            break;
        }
    }
    Ok(numbers)
}

fn iterate<'py>(iterable: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyIterator>> {
    let py = iterable.py();
    if is_plain(iterable)?
        && let Ok(items) = iterable.try_iter()
    {
        return Ok(items);
    }
    Ok(support::call(py, "iterate", (iterable,))?.cast_into()?)
}

/// Whether iterating over an object can mean only one thing. That is so for a `Move`, and for the types
/// that are written in C but for the mappings, which all have `keys`.
fn is_plain(object: &Bound<PyAny>) -> PyResult<bool> {
    /// The flag of a type that a class statement made.
    const HEAP_TYPE: u64 = 1 << 9;
    let py = object.py();
    let class = object.get_type();
    if object.is_exact_instance_of::<PyTuple>()
        || object.is_exact_instance_of::<PyRange>()
        || class.is(move_type(py)?)
    {
        return Ok(true);
    }
    let flags: u64 = class.getattr(intern!(py, "__flags__"))?.extract()?;
    Ok(flags & HEAP_TYPE == 0 && !object.hasattr(intern!(py, "keys"))?)
}

/// As `Iterator::collect`, which would abort when memory runs out.
pub fn collect<T>(items: impl Iterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut all = Vec::new();
    for item in items {
        all.try_reserve(1)?;
        all.push(item);
    }
    Ok(all)
}

/// A new list, or a `MemoryError`.
pub fn list<'py>(py: Python<'py>, numbers: &[u64]) -> Object<'py> {
    if numbers.len() <= SHORT_LIST {
        return Ok(PyList::new(py, numbers)?.into_any());
    }
    let bytes = PyBytes::new_with(py, size_of_val(numbers), |bytes| {
        for (bytes, number) in bytes.as_chunks_mut().0.iter_mut().zip(numbers) {
            *bytes = number.to_ne_bytes();
        }
        Ok(())
    })?;
    let view = PyMemoryView::from(&bytes)?.call_method1(intern!(py, "cast"), ("Q",))?;
    view.call_method0(intern!(py, "tolist"))
}

pub fn period(py: Python<'_>, period: Option<Period>) -> PyResult<Option<Bound<'_, PyAny>>> {
    let convert = |found: Period| support::call(py, "Period", (found.preperiod, found.period));
    period.map(convert).transpose()
}

pub struct Heaps(pub Vec<u64>);

impl FromPyObject<'_, '_> for Heaps {
    type Error = PyErr;

    fn extract(object: Borrowed<PyAny>) -> PyResult<Self> {
        numbers(&object, usize::MAX, |Number(heap)| heap).map(Self)
    }
}

const NOT_A_MOVE: &str = "a move is two or three numbers: heap, take and perhaps split";

/// A move, which Python holds as a `Move` or any other two or three numbers.
pub struct PyMove(pub Move);

impl FromPyObject<'_, '_> for PyMove {
    type Error = PyErr;

    fn extract(object: Borrowed<PyAny>) -> PyResult<Self> {
        let (heap, take, split) = match numbers(&object, 4, |Number(number)| number)?[..] {
            [heap, take] => (heap, take, 0),
            [heap, take, split] => (heap, take, split),
            _ => return Err(PyTypeError::new_err(NOT_A_MOVE)),
        };
        Ok(Self(Move { heap, take, split }))
    }
}

impl<'py> IntoPyObject<'py> for PyMove {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    /// Through `tuple.__new__`, since a named tuple's own constructor is slow Python code.
    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        static NEW: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let find_new = || {
            py.get_type::<PyTuple>()
                .getattr("__new__")
                .map(Bound::unbind)
        };
        let new = NEW.get_or_try_init(py, find_new)?.bind(py);
        let Move { heap, take, split } = self.0;
        new.call1((move_type(py)?, (heap, take, split)))
    }
}

fn move_type(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static MOVE: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let find = || PyResult::Ok(support::find(py, "Move")?.cast_into()?.unbind());
    Ok(MOVE.get_or_try_init(py, find)?.bind(py))
}
