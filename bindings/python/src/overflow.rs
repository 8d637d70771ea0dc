//! Makes an overflow in the caller's rules an error, where NumPy would only warn and go on with a wrong number.

use crate::support;
use pyo3::{exceptions::PyFloatingPointError, intern, prelude::*, types::PyDict};

pub enum Strictness<'py> {
    /// `sys.modules`, which has no NumPy so far. The rules themselves may yet import it.
    Watching(Bound<'py, PyDict>),
    /// A `numpy.errstate` that is entered, or None if the program has made its own choice.
    Entered(Bound<'py, PyAny>),
}

impl<'py> Strictness<'py> {
    pub fn new(py: Python<'py>) -> PyResult<Self> {
        Ok(Self::Watching(support::find(py, "modules")?.cast_into()?))
    }

    /// Call this before each call of the rules.
    pub fn enter(&mut self) -> PyResult<()> {
        if let Self::Watching(modules) = self
            && let Some(numpy) = modules.get_item(intern!(modules.py(), "numpy"))?
        {
            *self = Self::Entered(support::call(modules.py(), "raise_on_overflow", (numpy,))?);
        }
        Ok(())
    }

    pub fn leave(self) -> PyResult<()> {
        if let Self::Entered(state) = self
            && !state.is_none()
        {
            let none = state.py().None();
            state.call_method1(intern!(state.py(), "__exit__"), (&none, &none, &none))?;
        }
        Ok(())
    }
}

pub fn is_overflow(py: Python, failure: &PyErr) -> bool {
    failure.is_instance_of::<PyFloatingPointError>(py) && failure.to_string().contains("overflow")
}
