//! What the class `Custom` in `_custom.py` is built on.

use crate::{
    convert::{Heaps, list},
    errors::{error, raise},
    numbering::{Known, Numbering},
    shared::Shared,
    turns::Turns,
};
use nim::{Custom, Error, Play};
use pyo3::{
    PyTraverseError, PyVisit,
    exceptions::PyIndexError,
    prelude::*,
    types::{PyDict, PyList},
};

/// A game with the caller's rules, whose heaps it numbers. Only for `nim_heaps.Custom`.
#[pyclass(frozen, module = "nim_heaps._native", name = "_Numbered")]
pub struct Numbered {
    known: Known,
    numbering: Turns,
}

impl Numbered {
    /// Prepares a position, and asks before any other thread can prepare another.
    fn answer<T: Send>(
        &self,
        py: Python,
        heaps: &[u64],
        progress: Option<&Bound<PyAny>>,
        question: impl Fn(&Custom) -> Result<T, Error> + Sync,
    ) -> PyResult<T> {
        let shared = &self.known.game;
        match shared.ask(py, heaps, &question) {
            Err(Error::OutOfReach) => {}
            answer => return answer.map_err(error),
        }
        let _turn = shared.searching.take(py)?;
        loop {
            let step = shared.write(py, |game| {
                if game.prepare(heaps)? {
                    question(game).map(Some)
                } else {
                    Ok(None)
                }
            });
            match step {
                Ok(Some(answer)) => return Ok(answer),
                Ok(None) => self.known.pause(py, progress)?,
                Err(Error::TooComplex) => {
                    let message = "misere play of this position is too complex: smaller ones are still answered";
                    return Err(raise("TooComplexError", message));
                }
                Err(failure) => return Err(error(failure)),
            }
        }
    }
}

#[pymethods]
impl Numbered {
    #[new]
    fn new(py: Python, misere: bool) -> PyResult<Self> {
        let play = if misere { Play::Misere } else { Play::Normal };
        let known = Known {
            game: Shared::new(Custom::new(play).map_err(error)?),
            number_of_heap: PyDict::new(py).unbind(),
            heap_of_number: PyList::empty(py).unbind(),
            lists: Default::default(),
        };
        let numbering = Turns::default();
        Ok(Self { known, numbering })
    }

    /// The numbers of `heaps`. Calls `options` for each new heap that they can lead to.
    fn numbers<'py>(
        &self,
        heaps: &Bound<'py, PyList>,
        options: &Bound<'py, PyAny>,
        progress: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let py = heaps.py();
        if self.numbering.is_mine() {
            return Err(raise(
                "RulesError",
                "a game cannot be asked while it is calling its own options",
            ));
        }
        let mut numbers = Vec::new();
        for heap in heaps {
            let number = match self.known.number(&heap)? {
                Some(number) => number,
                None => {
                    let _turn = self.numbering.take(py)?;
                    Numbering::new(&self.known, options, progress).number(heap)?
                }
            };
            numbers.try_reserve(1).map_err(error)?;
            numbers.push(number);
        }
        list(py, &numbers)
    }

    fn count_options(&self, number: usize) -> PyResult<usize> {
        let lists = self.known.lists();
        if number >= lists.len() {
            return Err(PyIndexError::new_err("no heap has that number"));
        }
        Ok(lists.count_options(number))
    }

    /// The heaps that an option leaves.
    fn leaves<'py>(
        &self,
        py: Python<'py>,
        number: usize,
        option: usize,
    ) -> PyResult<Bound<'py, PyList>> {
        if option >= self.count_options(number)? {
            return Err(PyIndexError::new_err("no option has that number"));
        }
        let heaps = self.known.heap_of_number.bind(py);
        let leaves = PyList::empty(py);
        for &part in self.known.lists().parts(number, option) {
            leaves.append(heaps.get_item(part as usize)?)?;
        }
        Ok(leaves)
    }

    fn value(&self, py: Python, numbers: Heaps) -> PyResult<u64> {
        self.answer(py, &numbers.0, None, |game| game.value(&numbers.0))
    }

    fn can_win(
        &self,
        py: Python,
        numbers: Heaps,
        progress: Option<&Bound<PyAny>>,
    ) -> PyResult<bool> {
        self.answer(py, &numbers.0, progress, |game| game.can_win(&numbers.0))
    }

    /// The heap and the option of each of the first `most` winning moves, in one flat list.
    fn winning_moves<'py>(
        &self,
        py: Python<'py>,
        numbers: Heaps,
        most: usize,
    ) -> PyResult<Bound<'py, PyAny>> {
        let flat = self.answer(py, &numbers.0, None, |game| {
            let mut flat = Vec::new();
            for choice in game.winning_moves(&numbers.0, None)?.take(most) {
                flat.try_reserve(2)?;
                flat.extend([choice.heap, choice.option]);
            }
            Ok(flat)
        })?;
        list(py, &flat)
    }

    /// A heap may refer to its game. The collector breaks such a cycle by clearing these two.
    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(&self.known.number_of_heap)?;
        visit.call(&self.known.heap_of_number)
    }
}
