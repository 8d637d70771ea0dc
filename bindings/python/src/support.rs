//! Calls the Python half of the package.

use crate::exit;
use pyo3::{
    call::PyCallArgs, exceptions::PyImportError, prelude::*, sync::PyOnceLock, types::PyDict,
};

/// What `_types.py` and `_support.py` define. A finaliser may call us as Python ends, when no module can
/// be imported and those that are still held have been emptied. So this is a copy, made at import.
static NAMES: PyOnceLock<Py<PyDict>> = PyOnceLock::new();

pub fn load(py: Python) -> PyResult<()> {
    let names = py.import("nim_heaps._types")?.dict().copy()?;
    names.update(py.import("nim_heaps._support")?.dict().as_mapping())?;
    _ = NAMES.set(py, names.unbind());
    Ok(())
}

pub fn find<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    exit::guard_thread();
    let names = NAMES
        .get(py)
        .ok_or_else(|| PyImportError::new_err("nim_heaps is not loaded"))?;
    names.bind(py).as_any().get_item(name)
}

pub fn call<'py>(
    py: Python<'py>,
    name: &str,
    arguments: impl PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    find(py, name)?.call1(arguments)
}
