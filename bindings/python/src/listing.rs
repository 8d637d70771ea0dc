//! Calls a `Custom` game's `options`, and writes what it gives as the list that the library takes.

use crate::{
    errors::{error, too_large},
    numbering::Numbering,
    shapes::may_be_a_split,
    support,
};
use nim::MAX_LIST;
use pyo3::{
    prelude::*,
    types::{PyBytes, PyInt, PyIterator, PyList, PyString},
};

/// A long list looks for Ctrl-C this often.
const NUMBERS_BETWEEN_SIGNALS: usize = 1 << 16;

/// The integers below this are small.
const SMALL: i64 = 1 << 12;

pub struct Lister<'a, 'py> {
    options: &'a Bound<'py, PyAny>,
    numbering: &'a Numbering,
    list: Vec<u64>,
    /// The heaps of this list that were on trial, in the form that the list has them in.
    better_forms: Vec<Bound<'py, PyAny>>,
    /// The numbers of small integers, which are the commonest heaps. This is quicker than the dict.
    small_heaps: Vec<Option<u64>>,
    /// Whether it has met any other integer. The heaps are then likely to be masks, and are not tested.
    has_met_large: bool,
}

impl<'a, 'py> Lister<'a, 'py> {
    pub fn new(options: &'a Bound<'py, PyAny>, numbering: &'a Numbering) -> Self {
        Self {
            options,
            numbering,
            list: Vec::new(),
            better_forms: Vec::new(),
            small_heaps: Vec::new(),
            has_met_large: false,
        }
    }

    /// A listing that fails leaves no heap behind, and this lister must not be used again.
    pub fn read(&mut self, heap: u64) -> PyResult<&[u64]> {
        let py = self.options.py();
        let heap = self.numbering.heap(py, heap)?;
        let numbered = self.numbering.len(py);
        if let Err(failure) = self.read_options(&heap) {
            self.numbering.truncate(py, numbered)?;
            self.numbering.set_form(&heap, true)?;
            return Err(failure);
        }
        for heap in self.better_forms.drain(..) {
            self.numbering.set_form(&heap, false)?;
        }
        Ok(&self.list)
    }

    /// It reads the options to their end, so no two calls of `options` overlap.
    fn read_options(&mut self, heap: &Bound<'py, PyAny>) -> PyResult<()> {
        self.list.clear();
        for option in self.options_of(heap)? {
            let option = option?;
            if let Ok(parts) = option.cast::<PyList>() {
                self.push_parts(parts)?;
                continue;
            }
            if may_be_a_split(&option, heap) {
                support::call(heap.py(), "refuse_tuple", (heap, &option))?;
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
            return self.look_up(heap);
        };
        if let Some(&Some(number)) = self.small_heaps.get(size) {
            return Ok(number);
        }
        let number = self.look_up(heap)?;
        if self.small_heaps.len() <= size {
            self.small_heaps.try_reserve(size + 1).map_err(error)?;
            self.small_heaps.resize(size + 1, None);
        }
        self.small_heaps[size] = Some(number);
        Ok(number)
    }

    #[inline(always)]
    fn look_up(&mut self, heap: &Bound<'py, PyAny>) -> PyResult<u64> {
        let entry = self.numbering.entry(heap)?;
        if entry.is_on_trial {
            self.better_forms.try_reserve(1).map_err(error)?;
            self.better_forms.push(heap.clone());
        }
        Ok(entry.number)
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
