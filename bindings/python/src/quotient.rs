//! The class `Quotient`.

use crate::{
    convert::{Heaps, Number, period},
    errors::{error, raise},
    exit,
};
use pyo3::{
    IntoPyObjectExt,
    prelude::*,
    types::{PyTuple, PyType},
};

/// A game's misere quotient, from `Game.quotient`. It does not change when the game goes on.
///
/// It sorts positions into classes: two are in one class if, whatever heaps are put beside them, the same
/// player wins both. Classes are numbered from 0, which is the class of the empty position.
#[pyclass(frozen, module = "nim_heaps")]
pub struct Quotient(pub nim::Quotient<'static>);

#[pymethods]
impl Quotient {
    /// The number of classes.
    #[getter]
    fn order(&self) -> usize {
        self.0.order()
    }

    /// The classes in which the player to move loses, ascending.
    #[getter]
    fn lost<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        exit::guard_thread();
        PyTuple::new(py, Vec::from_iter(self.0.lost()))
    }

    /// It is proved for all positions of heaps up to this, which may be UNLIMITED.
    #[getter]
    fn reach(&self) -> u64 {
        self.0.reach()
    }

    /// How the classes of single heaps repeat, or None if that is not proved.
    #[getter]
    fn period<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        period(py, self.0.period())
    }

    /// A position's class. A heap past the reach raises ReachError.
    fn class_of(&self, heaps: Heaps) -> PyResult<usize> {
        self.0.class_of(&heaps.0).map_err(|_| {
            let reach = self.reach();
            raise(
                "ReachError",
                format!("this quotient is proved only for heaps up to {reach}"),
            )
        })
    }

    /// The class of two positions side by side, given the class of each.
    fn times(&self, first: Number, second: Number) -> PyResult<usize> {
        let class = |Number(number)| number.try_into().unwrap_or(usize::MAX);
        self.0.times(class(first), class(second)).map_err(error)
    }

    /// Pickles name this, so it keeps its name.
    #[classmethod]
    fn _load(_class: &Bound<PyType>, bytes: &[u8]) -> PyResult<Self> {
        nim::Quotient::load(bytes).map(Self).map_err(error)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let load = py.get_type::<Self>().getattr("_load")?;
        (load, (self.0.to_bytes().map_err(error)?,)).into_bound_py_any(py)
    }

    fn __repr__(&self) -> String {
        let reach = match self.reach() {
            nim::UNLIMITED => "every heap".into(),
            reach => format!("heaps up to {reach}"),
        };
        let lost = self.0.lost().count();
        format!(
            "<Quotient of {} classes, {lost} lost, for {reach}>",
            self.order()
        )
    }
}
