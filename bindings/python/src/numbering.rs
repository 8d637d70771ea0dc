//! Turns the heaps of a `Custom` game into the numbers that the library takes, and back.

use crate::errors::error;
use pyo3::{
    PyTraverseError, PyVisit,
    prelude::*,
    types::{PyDict, PyList, PyTuple},
};

/// Heaps are numbered from 0, as they are met. Only one thread at a time may give new numbers.
pub struct Numbering {
    /// A heap that only a position has named is here with the complement of its number.
    number_of_heap: Py<PyDict>,
    heap_of_number: Py<PyList>,
}

/// Who names a heap. Equal heaps, such as 5 and 5.0, are one. The rules' own form of it is kept, so
/// that a position given in a form that they cannot read spoils no later question.
#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Position,
    Rules,
}

impl Numbering {
    pub fn new(py: Python) -> Self {
        Self {
            number_of_heap: PyDict::new(py).unbind(),
            heap_of_number: PyList::empty(py).unbind(),
        }
    }

    #[inline]
    fn entry(&self, heap: &Bound<PyAny>) -> PyResult<Option<(u64, Source)>> {
        let Some(entry) = self.number_of_heap.bind(heap.py()).get_item(heap)? else {
            return Ok(None);
        };
        Ok(Some(match entry.extract::<i64>()? {
            number @ 0.. => (number as u64, Source::Rules),
            complement => (!complement as u64, Source::Position),
        }))
    }

    pub fn find(&self, heap: &Bound<PyAny>) -> PyResult<Option<u64>> {
        Ok(self.entry(heap)?.map(|(number, _)| number))
    }

    /// The heaps' numbers, if all have one.
    pub fn known(&self, heaps: &Bound<PyList>) -> PyResult<Option<Vec<u64>>> {
        let mut numbers = Vec::new();
        for heap in heaps {
            let Some(number) = self.find(&heap)? else {
                return Ok(None);
            };
            numbers.try_reserve(1).map_err(error)?;
            numbers.push(number);
        }
        Ok(Some(numbers))
    }

    /// The heap is looked up by the last change here, so a failure or a fork at worst leaves a number
    /// unused.
    #[inline]
    pub fn number(&self, heap: &Bound<PyAny>, source: Source) -> PyResult<u64> {
        let py = heap.py();
        let heaps = self.heap_of_number.bind(py);
        let number = match self.entry(heap)? {
            Some((number, Source::Rules)) => return Ok(number),
            Some((number, Source::Position)) => {
                heaps.set_item(number as usize, heap)?;
                number
            }
            None => {
                heaps.append(heap)?;
                heaps.len() as u64 - 1
            }
        };
        let entry = match source {
            Source::Rules => number as i64,
            Source::Position => !(number as i64),
        };
        self.number_of_heap.bind(py).set_item(heap, entry)?;
        Ok(number)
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

    /// A heap may refer to its game. The collector breaks such a cycle by clearing these two.
    pub fn traverse(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(&self.number_of_heap)?;
        visit.call(&self.heap_of_number)
    }
}
