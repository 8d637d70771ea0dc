//! Turns heaps, which are any hashable objects, into the numbers that the library takes, and back.
//!
//! Equal heaps, such as 5 and 5.0, are one, and the rules get the form that is kept. That form is *on trial* if
//! only a position or a failed listing has named it, or if the rules have failed on it. It then gives way to the
//! next form that comes. So a heap in a form that the rules cannot read spoils no later question.
//!
//! A dict would do, but one of millions takes most of a second to grow or to be freed.

use crate::{
    errors::{error, too_large},
    shapes::Kept,
};
use nim::{Held, MAX_TABLE, Numbers, return_free_memory};
use pyo3::{PyTraverseError, PyVisit, prelude::*};
use std::{
    mem,
    ops::Range,
    sync::{Mutex, MutexGuard, PoisonError},
};

/// A heap's key is its hash. If another heap has that, it is the first that is free after steps of this size.
const KEY_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

const HEAPS_IN_A_PAGE: usize = 1 << 10;
/// A turn at work frees so many pages of what is forgotten, which is more than it adds.
const PAGES_IN_A_TURN: usize = 1 << 6;
/// The most that `Numbers` holds for a key.
const KEY_BYTES: u64 = 24;

/// Heaps are numbered from 0, as they are met. Only the thread whose turn it is may use this.
/// No Python code runs while it is locked, so the lock is free whenever the GIL changes hands.
#[derive(Default)]
pub struct Numbering(Mutex<Tables>);

#[derive(Default)]
struct Tables {
    current: Table,
    /// What is forgotten, but not yet freed.
    forgotten: Table,
}

#[derive(Default)]
struct Table {
    numbers: Numbers,
    pages: Vec<Vec<Form>>,
    bytes: u64,
    /// Whether any heap could refer to the game. Otherwise the collector need not pass them all.
    may_hold_cycle: bool,
}

struct Form {
    heap: Py<PyAny>,
    is_on_trial: bool,
}

pub struct Entry {
    pub number: u64,
    pub is_on_trial: bool,
}

impl Table {
    fn form(&mut self, number: u64) -> &mut Form {
        let number = number as usize;
        &mut self.pages[number / HEAPS_IN_A_PAGE][number % HEAPS_IN_A_PAGE]
    }

    /// A failure adds nothing.
    fn add(&mut self, key: u64, kept: &Kept) -> Result<u64, nim::Error> {
        let page = self.numbers.len() / HEAPS_IN_A_PAGE;
        if page == self.pages.len() {
            self.pages.try_reserve(1)?;
            self.pages.push(Vec::new());
        }
        self.pages[page].try_reserve(1)?;
        self.numbers.reserve(key)?;
        let number = self.numbers.push(key)?;
        self.pages[page].push(Form {
            heap: kept.heap.clone().unbind(),
            is_on_trial: false,
        });
        self.bytes += kept.bytes + KEY_BYTES + size_of::<Form>() as u64;
        self.may_hold_cycle |= !kept.is_plain;
        Ok(number.into())
    }
}

impl Numbering {
    fn lock(&self) -> MutexGuard<'_, Tables> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn len(&self) -> u64 {
        self.lock().current.numbers.len() as u64
    }

    /// What counts towards the game's limit.
    pub fn bytes(&self) -> u64 {
        self.lock().current.bytes
    }

    /// A new heap gets the next number.
    #[inline]
    pub fn entry(&self, heap: &Bound<PyAny>) -> PyResult<Entry> {
        let mut key = heap.hash()? as u64;
        loop {
            let mut tables = self.lock();
            let Some(number) = tables.current.numbers.find(key).map(u64::from) else {
                drop(tables);
                return self.add(key, heap);
            };
            let form = tables.current.form(number);
            let entry = Entry {
                number,
                is_on_trial: form.is_on_trial,
            };
            if form.heap.is(heap) {
                return Ok(entry);
            }
            let kept = form.heap.bind(heap.py()).clone();
            drop(tables);
            if kept.eq(heap)? {
                return Ok(entry);
            }
            key = key.wrapping_add(KEY_STEP);
        }
    }

    fn add(&self, key: u64, heap: &Bound<PyAny>) -> PyResult<Entry> {
        let kept = Kept::new(heap)?;
        let added = self.lock().current.add(key, &kept);
        let number = added.map_err(error)?;
        if number >= MAX_TABLE {
            return Err(too_large("a game may have 2^30 heaps"));
        }
        Ok(Entry {
            number,
            is_on_trial: false,
        })
    }

    /// The number of a heap that a position names.
    pub fn of_position(&self, heap: &Bound<PyAny>) -> PyResult<u64> {
        let next = self.len();
        let entry = self.entry(heap)?;
        if entry.is_on_trial {
            self.set_form(entry.number, heap, true)?;
        } else if entry.number == next {
            self.put_on_trial(next..next + 1);
        }
        Ok(entry.number)
    }

    /// Keeps this form of the heap that has the number.
    pub fn set_form(&self, number: u64, heap: &Bound<PyAny>, is_on_trial: bool) -> PyResult<()> {
        let kept = Kept::new(heap)?;
        let heap = kept.heap.unbind();
        let mut tables = self.lock();
        tables.current.may_hold_cycle |= !kept.is_plain;
        let earlier = mem::replace(tables.current.form(number), Form { heap, is_on_trial });
        drop(tables);
        drop(earlier);
        Ok(())
    }

    pub fn put_on_trial(&self, numbers: Range<u64>) {
        let table = &mut self.lock().current;
        numbers.for_each(|number| table.form(number).is_on_trial = true);
    }

    pub fn heap<'py>(&self, py: Python<'py>, number: u64) -> Bound<'py, PyAny> {
        self.lock().current.form(number).heap.bind(py).clone()
    }

    /// Takes back every number. Later calls free the heaps.
    pub fn forget(&self) {
        let mut tables = self.lock();
        let current = mem::take(&mut tables.current);
        let earlier = mem::replace(&mut tables.forgotten, current);
        drop(tables);
        drop(earlier);
    }

    pub fn free_a_little(&self) {
        for _ in 0..PAGES_IN_A_TURN {
            let mut tables = self.lock();
            let Some(page) = tables.forgotten.pages.pop() else {
                return;
            };
            tables.forgotten.numbers.shed();
            drop(tables);
            drop(page);
        }
    }

    /// Takes back every number, and frees the heaps now.
    pub fn clear(&self) {
        let tables = mem::take(&mut *self.lock());
        drop(tables);
        return_free_memory();
    }

    pub fn traverse(&self, visit: &PyVisit) -> Result<(), PyTraverseError> {
        let tables = self.lock();
        [&tables.current, &tables.forgotten]
            .into_iter()
            .filter(|table| table.may_hold_cycle)
            .flat_map(|table| table.pages.iter().flatten())
            .try_for_each(|form| visit.call(&form.heap))
    }
}
