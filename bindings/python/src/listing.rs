//! Calls a `Custom` game's `options`, and writes what it gives as the list that the library takes.

use crate::{
    errors::{error, too_large},
    numbering::{Numbering, Source},
    support,
};
use nim::MAX_LIST;
use pyo3::{
    prelude::*,
    types::{PyBytes, PyInt, PyIterator, PyList, PyString, PyTuple},
};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A long list looks for Ctrl-C this often.
const NUMBERS_BETWEEN_SIGNALS: usize = 1 << 16;

/// The integers below this are small.
const SMALL: i64 = 1 << 12;

pub struct Lister<'a, 'py> {
    pub options: &'a Bound<'py, PyAny>,
    numbering: &'a Numbering,
    /// Whether the game has warned of a tuple that may be meant as a split.
    has_warned: &'a AtomicBool,
    pub list: Vec<u64>,
    /// The numbers of small integers, which are the commonest heaps. This is quicker than the dict.
    small_heaps: Vec<Option<u64>>,
    /// Whether it has met any other integer. The heaps are then likely to be masks, and are not tested.
    has_met_large: bool,
}

impl<'a, 'py> Lister<'a, 'py> {
    pub fn new(
        options: &'a Bound<'py, PyAny>,
        numbering: &'a Numbering,
        has_warned: &'a AtomicBool,
    ) -> Self {
        Self {
            options,
            numbering,
            has_warned,
            list: Vec::new(),
            small_heaps: Vec::new(),
            has_met_large: false,
        }
    }

    /// Fills `list`. It reads the options to their end, so no two calls of `options` overlap.
    pub fn read(&mut self, heap: u64) -> PyResult<()> {
        let py = self.options.py();
        let heap = self.numbering.heap(py, heap)?;
        let is_tuple = heap.is_instance_of::<PyTuple>();
        let options = self.options_of(&heap)?;
        self.list.clear();
        for option in options {
            let option = option?;
            if let Ok(parts) = option.cast::<PyList>() {
                self.push_parts(parts)?;
                continue;
            }
            if !is_tuple
                && option.is_instance_of::<PyTuple>()
                && !self.has_warned.swap(true, Relaxed)
            {
                support::call(py, "warn_of_tuple", (&heap, &option))?;
            }
            let number = self.number(&option)?;
            self.push(1)?;
            self.push(number)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn number(&mut self, heap: &Bound<'py, PyAny>) -> PyResult<u64> {
        let Some(size) = self.small_size(heap) else {
            return self.numbering.number(heap, Source::Rules);
        };
        if let Some(&Some(number)) = self.small_heaps.get(size) {
            return Ok(number);
        }
        let number = self.numbering.number(heap, Source::Rules)?;
        if self.small_heaps.len() <= size {
            self.small_heaps.try_reserve(size + 1).map_err(error)?;
            self.small_heaps.resize(size + 1, None);
        }
        self.small_heaps[size] = Some(number);
        Ok(number)
    }

    #[inline(always)]
    fn small_size(&mut self, heap: &Bound<'py, PyAny>) -> Option<usize> {
        if self.has_met_large || !heap.is_exact_instance_of::<PyInt>() {
            return None;
        }
        let size = heap
            .extract::<i64>()
            .ok()
            .filter(|size| (0..SMALL).contains(size));
        self.has_met_large = size.is_none();
        size.map(|size| size as usize)
    }

    fn options_of(&self, heap: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyIterator>> {
        let listed = self.options.call1((heap,))?;
        let is_text = listed.is_instance_of::<PyString>() || listed.is_instance_of::<PyBytes>();
        let options = listed.try_iter();
        if is_text || options.is_err() {
            support::call(heap.py(), "check_options", (heap, listed))?;
        }
        options
    }

    fn push_parts(&mut self, parts: &Bound<'py, PyList>) -> PyResult<()> {
        let start = self.list.len();
        self.push(0)?;
        for part in parts {
            let number = self.number(&part)?;
            self.push(number)?;
            self.list[start] += 1;
        }
        Ok(())
    }

    #[inline(always)]
    fn push(&mut self, number: u64) -> PyResult<()> {
        if self.list.len() == MAX_LIST {
            return Err(too_large(
                "one heap's list may have 2^25 items in all, such as 2^24 options and 2^24 parts",
            ));
        }
        self.list.try_reserve(1).map_err(error)?;
        self.list.push(number);
        if self.list.len().is_multiple_of(NUMBERS_BETWEEN_SIGNALS) {
            self.options.py().check_signals()?;
        }
        Ok(())
    }
}
