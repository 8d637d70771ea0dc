//! Numbers the heaps of a `Custom` game, each after all that it can lead to.

use crate::{
    callback,
    errors::{error, error_with_limit, raise, too_large},
    shared::Shared,
};
use nim::{Custom, END};
use pyo3::{
    prelude::*,
    types::{PyDict, PyIterator, PyList},
};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// These stop a game that never ends, and a list that never does.
const MOST_MOVES: usize = 1 << 21;
const MOST_PARTS: usize = 1 << 24;
/// After so many heaps and parts, other threads, Ctrl-C and `progress` get in.
const WORK_BETWEEN_PAUSES: usize = 1 << 16;

/// The options of each numbered heap. The library keeps only what judging needs.
#[derive(Default)]
pub struct Lists {
    /// Where each heap's options end in `options`, and each option's parts in `parts`.
    heaps: Vec<u32>,
    options: Vec<u32>,
    parts: Vec<u32>,
}

impl Lists {
    pub fn len(&self) -> usize {
        self.heaps.len()
    }

    pub fn count_options(&self, heap: usize) -> usize {
        span(&self.heaps, heap).len()
    }

    pub fn parts(&self, heap: usize, option: usize) -> &[u32] {
        let option = span(&self.heaps, heap).start + option;
        &self.parts[span(&self.options, option)]
    }

    /// Makes room for a heap's list, of which `parts` numbers are parts.
    fn reserve(&mut self, list: &[u64], parts: usize) -> PyResult<()> {
        if u32::try_from(self.options.len() + self.parts.len() + list.len()).is_err() {
            return Err(too_large("a game may have 2^32 options and parts in all"));
        }
        self.heaps.try_reserve(1).map_err(error)?;
        self.options
            .try_reserve(list.len() - parts)
            .map_err(error)?;
        self.parts.try_reserve(parts).map_err(error)
    }

    fn push(&mut self, list: &[u64]) {
        for &number in list {
            match number {
                END => self.options.push(self.parts.len() as u32),
                part => self.parts.push(part as u32),
            }
        }
        self.heaps.push(self.options.len() as u32);
    }
}

fn span(ends: &[u32], index: usize) -> std::ops::Range<usize> {
    let start = if index == 0 { 0 } else { ends[index - 1] };
    start as usize..ends[index] as usize
}

/// What is known of a game's finished heaps.
pub struct Known {
    pub game: Shared<Custom>,
    pub number_of_heap: Py<PyDict>,
    pub heap_of_number: Py<PyList>,
    /// Locked only with the GIL held, and never while Python code runs.
    pub lists: Mutex<Lists>,
}

impl Known {
    pub fn lists(&self) -> MutexGuard<'_, Lists> {
        self.lists.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    pub fn number(&self, heap: &Bound<PyAny>) -> PyResult<Option<u64>> {
        let number = callback::get(self.number_of_heap.bind(heap.py()), heap)?;
        number.map(|number| number.extract()).transpose()
    }

    /// Between two steps of long work.
    pub fn pause(&self, py: Python, progress: Option<&Bound<PyAny>>) -> PyResult<()> {
        py.check_signals()?;
        if let Some(progress) = progress {
            let heaps_known = self.lists().len();
            callback::call(progress, (heaps_known,))?;
        }
        Ok(())
    }

    /// The heap is looked up by the last change here, so a failure at worst leaves a number unused.
    fn add(&self, frame: &Frame) -> PyResult<u64> {
        let py = frame.heap.py();
        let number = self.lists().len();
        self.lists().reserve(&frame.list, frame.parts)?;
        let heaps = self.heap_of_number.bind(py);
        heaps.del_slice(number, heaps.len())?;
        heaps.append(&frame.heap)?;

        let list = &frame.list;
        let added = self.game.write_quickly(py, |game| game.add(list));
        added.map_err(|failure| error_with_limit(failure, "a game may have 2^30 heaps"))?;
        self.lists().push(&frame.list);
        callback::set(
            self.number_of_heap.bind(py),
            &frame.heap,
            &number.into_pyobject(py)?.into_any(),
        )?;
        Ok(number as u64)
    }
}

/// A heap whose options have been listed, but lead to heaps that have no number yet.
struct Frame<'py> {
    heap: Bound<'py, PyAny>,
    /// As the library takes it, with a blank for each of `unnumbered`.
    list: Vec<u64>,
    parts: usize,
    /// Those parts, each with its index in `list`, the first last.
    unnumbered: Vec<(usize, Bound<'py, PyAny>)>,
}

/// A walk, depth first, on a stack of its own.
pub struct Numbering<'a, 'py> {
    known: &'a Known,
    options: &'a Bound<'py, PyAny>,
    progress: Option<&'a Bound<'py, PyAny>>,
    /// Its keys are the heaps that have been listed. One that has no number yet is on the stack.
    listed: Bound<'py, PyDict>,
    work: usize,
}

impl<'a, 'py> Numbering<'a, 'py> {
    pub fn new(
        known: &'a Known,
        options: &'a Bound<'py, PyAny>,
        progress: Option<&'a Bound<'py, PyAny>>,
    ) -> Self {
        let listed = PyDict::new(options.py());
        Self {
            known,
            options,
            progress,
            listed,
            work: 0,
        }
    }

    /// The number of `heap`. After a failure, the heaps that were finished keep theirs.
    pub fn number(&mut self, heap: Bound<'py, PyAny>) -> PyResult<u64> {
        if let Some(number) = self.known.number(&heap)? {
            return Ok(number);
        }
        let mut stack = Vec::new();
        let mut frame = self.list(heap)?;
        loop {
            self.count_work()?;
            let number = if let Some((_, part)) = frame.unnumbered.last() {
                let Some(number) = self.known.number(part)? else {
                    if stack.len() == MOST_MOVES {
                        return Err(too_large(
                            "play may last 2^21 moves, so perhaps this game never ends",
                        ));
                    }
                    stack.try_reserve(1).map_err(error)?;
                    let next = self.list(part.clone())?;
                    stack.push(std::mem::replace(&mut frame, next));
                    continue;
                };
                number
            } else {
                let number = self.known.add(&frame)?;
                let Some(waiting) = stack.pop() else {
                    return Ok(number);
                };
                frame = waiting;
                number
            };
            if let Some((index, _)) = frame.unnumbered.pop() {
                frame.list[index] = number;
            }
        }
    }

    /// Calls `options` for a heap that has no number.
    fn list(&mut self, heap: Bound<'py, PyAny>) -> PyResult<Frame<'py>> {
        let py = heap.py();
        if callback::get(&self.listed, &heap)?.is_some() {
            let name = callback::support(py, "brief", (&heap,))?;
            return Err(raise(
                "RulesError",
                format!("the heap {name} can lead back to itself, so play need not end"),
            ));
        }
        callback::set(&self.listed, &heap, &py.None().into_bound(py))?;

        let options = callback::support(py, "options_of", (self.options, &heap))?;
        let options: Bound<PyIterator> = options.cast_into()?;
        let mut frame = Frame {
            heap,
            list: Vec::new(),
            parts: 0,
            unnumbered: Vec::new(),
        };
        while let Some(option) = callback::next(&options)? {
            if option.is_instance_of::<PyList>() {
                for part in option.cast_into::<PyList>()? {
                    self.append_part(&mut frame, part)?;
                }
            } else {
                self.append_part(&mut frame, option)?;
            }
            if frame.list.len() - frame.parts == MOST_PARTS {
                return Err(too_large("one heap's list may have 2^24 options"));
            }
            self.append(&mut frame, END)?;
        }
        frame.unnumbered.reverse();
        Ok(frame)
    }

    #[inline]
    fn append_part(&mut self, frame: &mut Frame<'py>, part: Bound<'py, PyAny>) -> PyResult<()> {
        if frame.parts == MOST_PARTS {
            return Err(too_large("one heap's list may have 2^24 parts"));
        }
        frame.parts += 1;
        let number = self.known.number(&part)?;
        if number.is_none() {
            frame.unnumbered.try_reserve(1).map_err(error)?;
            frame.unnumbered.push((frame.list.len(), part));
        }
        self.append(frame, number.unwrap_or(0))
    }

    #[inline]
    fn append(&mut self, frame: &mut Frame, number: u64) -> PyResult<()> {
        frame.list.try_reserve(1).map_err(error)?;
        frame.list.push(number);
        self.count_work()
    }

    #[inline]
    fn count_work(&mut self) -> PyResult<()> {
        self.work += 1;
        if !self.work.is_multiple_of(WORK_BETWEEN_PAUSES) {
            return Ok(());
        }
        let py = self.options.py();
        py.detach(|| ());
        self.known.pause(py, self.progress)
    }
}
