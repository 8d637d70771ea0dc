//! Turns the heaps of a `Custom` game into the numbers that the library takes, and back.
//!
//! Equal heaps, such as 5 and 5.0, are one, and `options` gets the form that is kept. That form is *on
//! trial* if only a position has named it, or if `options` has failed on it. It then gives way to the next
//! form that comes. So a heap in a form that the rules cannot read spoils no later question.

use crate::shapes::without_numpy;
use pyo3::{
    PyTraverseError, PyVisit,
    prelude::*,
    types::{PyDict, PyList, PyTuple},
};

/// Heaps are numbered from 0, as they are met. Only the thread whose turn it is may use this.
pub struct Numbering {
    /// A heap that is on trial is here with the complement of its number.
    number_of_heap: Py<PyDict>,
    heap_of_number: Py<PyList>,
    /// That list's `__len__`. It makes the next number, since PyO3 panics if it has no memory for one.
    next_number: Py<PyAny>,
}

pub struct Entry {
    pub number: u64,
    pub is_on_trial: bool,
}

impl Numbering {
    pub fn new(py: Python) -> PyResult<Self> {
        let heaps = PyList::empty(py);
        Ok(Self {
            number_of_heap: PyDict::new(py).unbind(),
            next_number: heaps.getattr("__len__")?.unbind(),
            heap_of_number: heaps.unbind(),
        })
    }

    pub fn len(&self, py: Python) -> usize {
        self.heap_of_number.bind(py).len()
    }

    /// A new heap is looked up by the last change here, so a failure or a fork at worst leaves a number unused.
    #[inline]
    pub fn entry(&self, heap: &Bound<PyAny>) -> PyResult<Entry> {
        let py = heap.py();
        let numbers = self.number_of_heap.bind(py);
        let entry = match numbers.get_item(heap)? {
            Some(entry) => entry,
            None => {
                let heap = without_numpy(heap)?;
                let number = self.next_number.bind(py).call0()?;
                self.heap_of_number.bind(py).append(&heap)?;
                numbers.set_item(heap, &number)?;
                number
            }
        };
        let entry: i64 = entry.extract()?;
        Ok(Entry {
            number: entry.max(!entry) as u64,
            is_on_trial: entry < 0,
        })
    }

    /// The number of a heap that a position names.
    pub fn of_position(&self, heap: &Bound<PyAny>) -> PyResult<u64> {
        let next = self.len(heap.py()) as u64;
        let entry = self.entry(heap)?;
        if entry.is_on_trial || entry.number == next {
            self.set_form(heap, true)?;
        }
        Ok(entry.number)
    }

    /// Keeps this form of a heap that has a number.
    pub fn set_form(&self, heap: &Bound<PyAny>, is_on_trial: bool) -> PyResult<()> {
        let numbers = self.number_of_heap.bind(heap.py());
        let mut number = numbers.as_any().get_item(heap)?;
        if number.extract::<i64>()? < 0 {
            number = number.bitnot()?;
        }
        let heaps = self.heap_of_number.bind(heap.py());
        heaps.set_item(number.extract()?, without_numpy(heap)?)?;
        numbers.set_item(
            heap,
            if is_on_trial {
                number.bitnot()?
            } else {
                number
            },
        )
    }

    /// Takes back the numbers from `len` on. No list that the library has may name them.
    pub fn truncate(&self, py: Python, len: usize) -> PyResult<()> {
        let (numbers, heaps) = (self.number_of_heap.bind(py), self.heap_of_number.bind(py));
        for last in (len..heaps.len()).rev() {
            let heap = heaps.get_item(last)?;
            if numbers.contains(&heap)? {
                numbers.del_item(heap)?;
            }
            heaps.del_item(last)?;
        }
        Ok(())
    }

    pub fn heap<'py>(&self, py: Python<'py>, number: u64) -> PyResult<Bound<'py, PyAny>> {
        self.heap_of_number.bind(py).get_item(number as usize)
    }

    pub fn heaps<'py>(&self, py: Python<'py>, numbers: &[u64]) -> PyResult<Bound<'py, PyTuple>> {
        let heaps = PyList::empty(py);
        for &number in numbers {
            heaps.append(self.heap(py, number)?)?;
        }
        heaps.as_sequence().to_tuple()
    }

    /// A heap may refer to its game. The collector breaks such a cycle by clearing the dict and the list.
    pub fn traverse(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(&self.number_of_heap)?;
        visit.call(&self.heap_of_number)?;
        visit.call(&self.next_number)
    }
}
