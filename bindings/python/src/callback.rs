//! Every call that may run Python code.
//!
//! When a program ends, Python before 3.14 ends each daemon thread by unwinding its stack from inside
//! whatever Python code it runs. PyO3 declares that Python's functions never unwind, so that aborts the
//! process. Here they are called as functions that may, and such a thread is parked for good, as
//! later Pythons do themselves. This is the package's only unsafe code.

#![allow(unsafe_code)]

use pyo3::{
    ffi::{self, PyObject},
    prelude::*,
    sync::PyOnceLock,
    types::{PyDict, PyIterator, PyTuple},
};
use std::{ffi::c_int, hint::black_box, mem, thread};

type Object = *mut PyObject;
type Unary = unsafe extern "C-unwind" fn(Object) -> Object;
type Binary = unsafe extern "C-unwind" fn(Object, Object) -> Object;
type Setter = unsafe extern "C-unwind" fn(Object, Object, Object) -> c_int;

struct ParkOnUnwind;

impl Drop for ParkOnUnwind {
    fn drop(&mut self) {
        loop {
            thread::park();
        }
    }
}

/// Makes `call` with a function of Python's, taken as the type `F`.
///
/// # Safety
/// `F` is the function's own type but for unwinding.
#[inline]
unsafe fn parking<F, T>(function: *const (), call: impl FnOnce(F) -> T) -> T {
    // SAFETY: the caller's promise. `black_box` hides which function it is, or the compiler would go
    // by PyO3's declaration.
    let function = unsafe { mem::transmute_copy(&black_box(function)) };
    let park = ParkOnUnwind;
    let result = call(function);
    mem::forget(park);
    result
}

/// What a function gave, where NULL with no exception means nothing.
fn unless_raised<T>(py: Python, result: Option<T>) -> PyResult<Option<T>> {
    if result.is_none() && PyErr::occurred(py) {
        return Err(PyErr::fetch(py));
    }
    Ok(result)
}

/// `function(*arguments)`.
pub fn call<'py>(
    function: &Bound<'py, PyAny>,
    arguments: impl IntoPyObject<'py, Output = Bound<'py, PyTuple>, Error = PyErr>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = function.py();
    let arguments = arguments.into_pyobject(py)?;
    // SAFETY: it takes a callable and a tuple, and gives a new reference or NULL.
    unsafe {
        let call = |call: Binary| call(function.as_ptr(), arguments.as_ptr());
        Bound::from_owned_ptr_or_err(py, parking(ffi::PyObject_CallObject as *const (), call))
    }
}

/// `operator.index(object)`.
pub fn index<'py>(object: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    // SAFETY: it takes any object, and gives a new reference or NULL.
    unsafe {
        let call = |index: Unary| index(object.as_ptr());
        Bound::from_owned_ptr_or_err(object.py(), parking(ffi::PyNumber_Index as *const (), call))
    }
}

/// `next(iterator, None)`.
#[inline]
pub fn next<'py>(iterator: &Bound<'py, PyIterator>) -> PyResult<Option<Bound<'py, PyAny>>> {
    let py = iterator.py();
    // SAFETY: it takes an iterator, and gives a new reference or NULL.
    let item = unsafe {
        let call = |next: Unary| next(iterator.as_ptr());
        Bound::from_owned_ptr_or_opt(py, parking(ffi::PyIter_Next as *const (), call))
    };
    unless_raised(py, item)
}

/// `dict.get(key)`, which runs the key's `__hash__` and `__eq__`.
#[inline]
pub fn get<'py>(
    dict: &Bound<'py, PyDict>,
    key: &Bound<'py, PyAny>,
) -> PyResult<Option<Bound<'py, PyAny>>> {
    let py = dict.py();
    // SAFETY: it takes a dict and a key, and gives a borrowed reference or NULL. That is counted
    // before any other Python code can run.
    let value = unsafe {
        let call = |get: Binary| get(dict.as_ptr(), key.as_ptr());
        Bound::from_borrowed_ptr_or_opt(
            py,
            parking(ffi::PyDict_GetItemWithError as *const (), call),
        )
    };
    unless_raised(py, value)
}

/// `dict[key] = value`.
pub fn set(dict: &Bound<PyDict>, key: &Bound<PyAny>, value: &Bound<PyAny>) -> PyResult<()> {
    // SAFETY: it takes a dict, a key and a value, and gives 0 unless it raised.
    let status = unsafe {
        let call = |set: Setter| set(dict.as_ptr(), key.as_ptr(), value.as_ptr());
        parking(ffi::PyDict_SetItem as *const (), call)
    };
    match status {
        0 => Ok(()),
        _ => Err(PyErr::fetch(dict.py())),
    }
}

/// Calls a function of `_support.py`.
pub fn support<'py>(
    py: Python<'py>,
    name: &str,
    arguments: impl IntoPyObject<'py, Output = Bound<'py, PyTuple>, Error = PyErr>,
) -> PyResult<Bound<'py, PyAny>> {
    static MODULE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let module =
        MODULE.get_or_try_init(py, || py.import("nim_heaps._support").map(Bound::unbind))?;
    call(&module.bind(py).getattr(name)?, arguments)
}
