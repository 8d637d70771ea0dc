//! Calls the Python half of the package.

use crate::exit;
use pyo3::{
    call::PyCallArgs, exceptions::PyImportError, prelude::*, sync::PyOnceLock, types::PyDict,
};

const MODULES: [&str; 6] = [
    "_types",
    "_arguments",
    "_arrays",
    "_messages",
    "_pages",
    "_rules",
];

/// What those modules define. A finaliser may call us as Python ends, when no module can
/// be imported and those that are still held have been emptied. So this is a copy, made at import.
static NAMES: PyOnceLock<Py<PyDict>> = PyOnceLock::new();

pub fn load(py: Python) -> PyResult<()> {
    let names = PyDict::new(py);
    for module in MODULES {
        let module = py.import(format!("nim_heaps.{module}"))?;
        names.update(module.dict().as_mapping())?;
    }
    let sys = py.import("sys")?;
    for name in ["getsizeof", "is_finalizing", "modules"] {
        names.set_item(name, sys.getattr(name)?)?;
    }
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

/// `sys.getsizeof`, which is called for each new heap and so is found only once.
pub fn size_of(object: &Bound<PyAny>) -> PyResult<u64> {
    static SIZE_OF: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let py = object.py();
    let size_of = SIZE_OF.get_or_try_init(py, || find(py, "getsizeof").map(Bound::unbind))?;
    size_of.bind(py).call1((object,))?.extract()
}
