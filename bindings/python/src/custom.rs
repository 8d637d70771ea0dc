//! What the class `Custom` in `_custom.py` is built on. It runs the library's loop of work.

use crate::{
    convert::{Heaps, list},
    errors::{error, error_with_limit, raise},
    exit::{self, GuardOnDrop},
    listing::Lister,
    numbering::{Numbering, Source},
    shared::Shared,
    support,
    turns::Turns,
};
use nim::{Custom, Error, Goal, Next, Play};
use pyo3::{PyTraverseError, PyVisit, exceptions::PyValueError, prelude::*, types::PyList};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

/// After lists of so many numbers, other threads, Ctrl-C and `progress` get in.
const NUMBERS_BETWEEN_PAUSES: usize = 1 << 16;

/// A game with the caller's rules. Only for `nim_heaps.Custom`, which passes them to each call.
#[pyclass(frozen, module = "nim_heaps._native", name = "_Numbered")]
pub struct Numbered {
    _guard: GuardOnDrop,
    game: Shared<Custom>,
    numbering: Numbering,
    heaps_listed: AtomicUsize,
    has_warned: AtomicBool,
    /// Whose turn it is to work on the game, and whether that thread is inside `options`.
    working: Turns,
    listing: Turns,
}

impl Numbered {
    /// Every question begins here.
    fn enter(&self) -> PyResult<()> {
        exit::guard_thread();
        if self.listing.is_mine() {
            let message = "a game cannot be asked while it is calling its own options";
            return Err(raise("RulesError", message));
        }
        Ok(())
    }

    /// Asks about a position. If the answer is not known, it runs `work` first, in a turn of its own.
    fn answer<T: Send>(
        &self,
        heaps: &Bound<PyList>,
        work: impl FnOnce(&[u64]) -> PyResult<()>,
        question: impl Fn(&Custom, &[u64]) -> Result<T, Error> + Sync,
    ) -> PyResult<T> {
        let py = heaps.py();
        let ask = |numbers: &[u64]| self.game.ask(py, numbers, |game| question(game, numbers));
        self.enter()?;
        if let Some(numbers) = self.numbering.known(heaps)? {
            match ask(&numbers) {
                Err(Error::OutOfReach) => {}
                answer => return answer.map_err(error),
            }
        }
        let _turn = self.working.take(py)?;
        let numbers = self.number(heaps)?;
        work(&numbers)?;
        ask(&numbers).map_err(error)
    }

    fn number(&self, heaps: &Bound<PyList>) -> PyResult<Vec<u64>> {
        let mut numbers = Vec::new();
        for heap in heaps {
            numbers.try_reserve(1).map_err(error)?;
            numbers.push(self.numbering.number(&heap, Source::Position)?);
        }
        Ok(numbers)
    }

    /// Works until the goal is met. It must be this thread's turn.
    fn solve(
        &self,
        numbers: &[u64],
        goal: Goal,
        options: &Bound<PyAny>,
        progress: Option<&Bound<PyAny>>,
    ) -> PyResult<()> {
        let py = options.py();
        let mut lister = self.lister(options);
        let mut listed_since_pause = 0;
        let mut next = Next::Work;
        loop {
            // The step after a listing is nearly always short, and so is not worth letting go of the GIL.
            let work = |game: &mut Custom| game.work(numbers, goal);
            let worked = match next {
                Next::Options(_) => self.game.write_quickly(py, work),
                _ => self.game.write(py, work),
            };
            next = worked.map_err(refusal)?;
            match next {
                Next::Ready => return Ok(()),
                Next::Cycle(heap) => return Err(self.cycle(py, heap)?),
                Next::Options(heap) if listed_since_pause < NUMBERS_BETWEEN_PAUSES => {
                    self.define(heap, &mut lister)?;
                    listed_since_pause += 1 + lister.list.len();
                }
                Next::Options(_) | Next::Work => {
                    py.check_signals()?;
                    if let Some(progress) = progress {
                        progress.call1((self.heaps_listed.load(Relaxed),))?;
                    }
                    listed_since_pause = 0;
                    next = Next::Work;
                }
            }
        }
    }

    fn lister<'a, 'py>(&'a self, options: &'a Bound<'py, PyAny>) -> Lister<'a, 'py> {
        Lister::new(options, &self.numbering, &self.has_warned)
    }

    fn define(&self, heap: u64, lister: &mut Lister) -> PyResult<()> {
        let py = lister.options.py();
        let _listing = self.listing.take(py)?;
        lister.read(heap)?;
        let list = &lister.list;
        let defined = self.game.write_quickly(py, |game| game.define(heap, list));
        defined.map_err(|failure| error_with_limit(failure, "a game may have 2^30 heaps"))?;
        self.heaps_listed.fetch_add(1, Relaxed);
        Ok(())
    }

    /// Lists those of the heaps that are not listed yet.
    fn define_each(&self, numbers: &[u64], options: &Bound<PyAny>) -> PyResult<()> {
        let py = options.py();
        let mut lister = self.lister(options);
        for &heap in numbers {
            if self.game.ask(py, &[], |game| game.options(heap).is_err()) {
                self.define(heap, &mut lister)?;
                py.check_signals()?;
            }
        }
        Ok(())
    }

    fn cycle(&self, py: Python, heap: u64) -> PyResult<PyErr> {
        let name = support::call(py, "brief", (self.numbering.heap(py, heap)?,))?;
        let message = format!("the heap {name} can lead back to itself, so play need not end");
        Ok(raise("RulesError", message))
    }
}

fn refusal(failure: Error) -> PyErr {
    match failure {
        Error::TooComplex => raise(
            "TooComplexError",
            "misere play of this position is too complex: smaller ones are still answered",
        ),
        _ => error_with_limit(failure, "a game may have 2^32 options and parts in all"),
    }
}

fn read_goal(name: Option<&str>) -> PyResult<Goal> {
    match name {
        None => Ok(Goal::Everything),
        Some("winner") => Ok(Goal::Winner),
        Some("move") => Ok(Goal::Move),
        Some("moves") => Ok(Goal::Moves),
        Some("value") => Ok(Goal::Value),
        Some(other) => Err(PyValueError::new_err(format!(
            r#"the goal is "winner", "move", "moves" or "value", not {other:?}"#
        ))),
    }
}

fn collect(numbers: impl Iterator<Item = u64>) -> Result<Vec<u64>, Error> {
    let mut all = Vec::new();
    for number in numbers {
        all.try_reserve(1)?;
        all.push(number);
    }
    Ok(all)
}

#[pymethods]
impl Numbered {
    #[new]
    fn new(py: Python, misere: bool) -> PyResult<Self> {
        let play = if misere { Play::Misere } else { Play::Normal };
        Ok(Self {
            _guard: GuardOnDrop,
            game: Shared::new(Custom::on_demand(play).map_err(error)?),
            numbering: Numbering::new(py),
            heaps_listed: AtomicUsize::new(0),
            has_warned: AtomicBool::new(false),
            working: Turns::default(),
            listing: Turns::default(),
        })
    }

    fn prepare(
        &self,
        heaps: &Bound<PyList>,
        options: &Bound<PyAny>,
        goal: Option<&str>,
        progress: Option<&Bound<PyAny>>,
    ) -> PyResult<()> {
        let goal = read_goal(goal)?;
        self.enter()?;
        let _turn = self.working.take(heaps.py())?;
        self.solve(&self.number(heaps)?, goal, options, progress)
    }

    fn value(&self, heaps: &Bound<PyList>, options: &Bound<PyAny>) -> PyResult<u64> {
        let work = |numbers: &[u64]| self.solve(numbers, Goal::Value, options, None);
        self.answer(heaps, work, Custom::value)
    }

    fn can_win(&self, heaps: &Bound<PyList>, options: &Bound<PyAny>) -> PyResult<bool> {
        let work = |numbers: &[u64]| self.solve(numbers, Goal::Winner, options, None);
        self.answer(heaps, work, Custom::can_win)
    }

    /// The heap and the option of the first winning move.
    fn first_winning_move(
        &self,
        heaps: &Bound<PyList>,
        options: &Bound<PyAny>,
    ) -> PyResult<Option<(u64, u64)>> {
        let work = |numbers: &[u64]| self.solve(numbers, Goal::Move, options, None);
        let first = self.answer(heaps, work, Custom::first_winning_move)?;
        Ok(first.map(|choice| (choice.heap, choice.option)))
    }

    /// The heap and the option of each winning move, in one flat list.
    fn winning_moves<'py>(
        &self,
        heaps: &Bound<'py, PyList>,
        options: &Bound<PyAny>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let work = |numbers: &[u64]| self.solve(numbers, Goal::Moves, options, None);
        let flat = self.answer(heaps, work, |game, numbers| {
            let moves = game.winning_moves(numbers, None)?;
            collect(moves.flat_map(|choice| [choice.heap, choice.option]))
        })?;
        list(heaps.py(), &flat)
    }

    /// How many options each heap has.
    fn count_options<'py>(
        &self,
        heaps: &Bound<'py, PyList>,
        options: &Bound<PyAny>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let work = |numbers: &[u64]| self.define_each(numbers, options);
        let counts = self.answer(heaps, work, |game, numbers| {
            let mut counts = collect(numbers.iter().copied())?;
            for entry in &mut counts {
                *entry = game.options(*entry)?.count() as u64;
            }
            Ok(counts)
        })?;
        list(heaps.py(), &counts)
    }

    /// What some options of a listed heap leave, each as a tuple. Their numbers, `picks`, ascend.
    fn leaves<'py>(&self, heap: &Bound<'py, PyAny>, picks: Heaps) -> PyResult<Bound<'py, PyList>> {
        let py = heap.py();
        let number = self.numbering.find(heap)?;
        let counted = self.game.ask(py, &[], |game| {
            let mut picks = picks.0.iter().peekable();
            let options = game.options(number.ok_or(Error::OutOfReach)?)?;
            let picked = (0..)
                .zip(options)
                .filter(|(option, _)| picks.next_if_eq(&option).is_some());
            collect(picked.flat_map(|(_, parts)| [parts.len() as u64].into_iter().chain(parts)))
        });

        let counted = counted.map_err(error)?;
        let mut rest = counted.as_slice();
        let leaves = PyList::empty(py);
        while let Some((&count, after)) = rest.split_first() {
            let parts;
            (parts, rest) = after.split_at(count as usize);
            leaves.append(self.numbering.heaps(py, parts)?)?;
        }
        Ok(leaves)
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        self.numbering.traverse(visit)
    }
}
