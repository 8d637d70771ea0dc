//! Calls the caller's rules, and writes what they give as the list that the library takes.

use crate::{
    errors::{error, too_large},
    numbering::Numbering,
    overflow::Strictness,
    support,
};
use nim::MAX_LIST;
use pyo3::{
    prelude::*,
    types::{PyBytes, PyIterator, PyString},
};

/// A long list looks for Ctrl-C, and at the memory, this often.
const ITEMS_BETWEEN_LOOKS: usize = 1 << 10;

/// What the library's list is made of: numbers for a `Custom`, and turns for a `Scored`.
pub trait Item: Sized + Sync {
    /// What the caller's function is called, and the limit on what it gives.
    const RULES: &str;
    const LIMIT: &str;

    /// Adds one of the things that the rules gave for a heap.
    fn read<'py>(
        lister: &mut Lister<'_, 'py, Self>,
        heap: &Bound<'py, PyAny>,
        given: Bound<'py, PyAny>,
    ) -> PyResult<()>;
}

pub struct Lister<'a, 'py, T> {
    rules: &'a Bound<'py, PyAny>,
    numbering: &'a Numbering,
    memory_limit: u64,
    strictness: Option<Strictness<'py>>,
    pub list: Vec<T>,
    /// The heaps of this list that were on trial, in the form that the list has them in.
    better_forms: Vec<(u64, Bound<'py, PyAny>)>,
}

impl<'a, 'py, T: Item> Lister<'a, 'py, T> {
    pub fn new(rules: &'a Bound<'py, PyAny>, numbering: &'a Numbering, memory_limit: u64) -> Self {
        Self {
            rules,
            numbering,
            memory_limit,
            strictness: None,
            list: Vec::new(),
            better_forms: Vec::new(),
        }
    }

    /// The memory that the package holds for the game.
    pub fn bytes(&self) -> u64 {
        self.numbering.bytes() + size_of_val(&self.list[..]) as u64
    }

    /// Fills the list, and says whether it is whole. It is not if the memory passed the limit on the way.
    pub fn read(&mut self, number: u64) -> PyResult<bool> {
        let py = self.rules.py();
        let heap = self.numbering.heap(py, number);
        let numbered = self.numbering.len();
        match &mut self.strictness {
            Some(strictness) => strictness.enter()?,
            none => none.insert(Strictness::new(py)?).enter()?,
        }
        let is_whole = self.read_all(&heap).inspect_err(|_| {
            self.numbering.put_on_trial(number..number + 1);
            self.numbering.put_on_trial(numbered..self.numbering.len());
        })?;
        for (number, heap) in self.better_forms.drain(..) {
            self.numbering.set_form(number, &heap, false)?;
        }
        Ok(is_whole)
    }

    /// Call this after the last listing, even if that failed.
    pub fn close(self) -> PyResult<()> {
        self.strictness.map_or(Ok(()), Strictness::leave)
    }

    /// It reads the rules to their end even if it keeps no more, so no two calls of them overlap.
    fn read_all(&mut self, heap: &Bound<'py, PyAny>) -> PyResult<bool> {
        self.list.clear();
        let mut is_whole = true;
        for (given, count) in self.call_rules(heap)?.zip(1_usize..) {
            let given = given?;
            if is_whole {
                T::read(self, heap, given)?;
            }
            if count.is_multiple_of(ITEMS_BETWEEN_LOOKS) {
                heap.py().check_signals()?;
                is_whole &= self.bytes() <= self.memory_limit;
                if count > MAX_LIST {
                    return Err(too_large(T::LIMIT));
                }
            }
        }
        Ok(is_whole)
    }

    fn call_rules(&self, heap: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyIterator>> {
        let listed = self.rules.call1((heap,))?;
        let is_text = listed.is_instance_of::<PyString>() || listed.is_instance_of::<PyBytes>();
        let items = listed.try_iter();
        if is_text || items.is_err() {
            support::call(heap.py(), "check_listed", (T::RULES, heap, listed))?;
        }
        items
    }

    #[inline]
    pub fn number(&mut self, heap: &Bound<'py, PyAny>) -> PyResult<u64> {
        let entry = self.numbering.entry(heap)?;
        if entry.is_on_trial {
            self.better_forms.try_reserve(1).map_err(error)?;
            self.better_forms.push((entry.number, heap.clone()));
        }
        Ok(entry.number)
    }

    #[inline]
    pub fn push(&mut self, item: T) -> PyResult<()> {
        if self.list.len() == MAX_LIST {
            return Err(too_large(T::LIMIT));
        }
        self.list.try_reserve(1).map_err(error)?;
        self.list.push(item);
        Ok(())
    }
}
