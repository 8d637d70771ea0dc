//! What the class `Custom` in `_custom.py` is built on. It runs the library's loop of work.

use crate::{
    asker::Asker,
    convert::{Heaps, collect, list},
    errors::{error, error_with_limit, raise},
    exit::GuardOnDrop,
    listing::Lister,
    numbering::Numbering,
    shared::Shared,
    support,
    turns::Turns,
};
use nim::{Custom, Error, Goal, Next, Play};
use pyo3::{PyTraverseError, PyVisit, exceptions::PyValueError, prelude::*, types::PyList};
use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::{Duration, Instant},
};

/// A turn ends after lists of so many numbers, or after so long.
const NUMBERS_IN_A_TURN: usize = 1 << 16;
const LONGEST_TURN: Duration = Duration::from_millis(50);

/// A game with the caller's rules. Only for `nim_heaps.Custom`, which passes them to each call.
#[pyclass(frozen, module = "nim_heaps._native", name = "_Numbered")]
pub struct Numbered {
    _guard: GuardOnDrop,
    game: Shared<Custom>,
    numbering: Numbering,
    heaps_listed: AtomicU64,
    turns: Turns,
}

impl Numbered {
    /// Asks about a position, and works towards the goal first if the answer is not known.
    fn answer<T: Send>(
        &self,
        heaps: &Bound<PyList>,
        options: &Bound<PyAny>,
        goal: Goal,
        question: impl Fn(&Custom, &[u64]) -> Result<T, Error> + Sync,
    ) -> PyResult<T> {
        self.run(heaps, Asker::question(), |numbers| {
            let ask = || {
                self.game
                    .ask(heaps.py(), numbers, |game| question(game, numbers))
            };
            let answer = match ask() {
                Err(Error::OutOfReach) if self.work(numbers, goal, options)? => ask(),
                Err(Error::OutOfReach) => return Ok(None),
                answer => answer,
            };
            answer.map(Some).map_err(error)
        })
    }

    /// Takes turns until `step` gives a result. Between two, other threads, Ctrl-C and `progress` get in.
    fn run<T>(
        &self,
        heaps: &Bound<PyList>,
        mut asker: Asker,
        step: impl Fn(&[u64]) -> PyResult<Option<T>>,
    ) -> PyResult<T> {
        let py = heaps.py();
        loop {
            let turn = self.turns.take(py)?;
            let mut numbers = Vec::new();
            for heap in heaps {
                numbers.try_reserve(1).map_err(error)?;
                numbers.push(self.numbering.of_position(&heap)?);
            }
            if let Some(result) = step(&numbers)? {
                return Ok(result);
            }
            drop(turn);
            self.turns.give_way(py);
            let listed = self.heaps_listed.load(Relaxed);
            asker.pause(py, listed, || {
                format!("still searching, with {listed} heaps listed so far. Some games are too large to solve")
            })?;
        }
    }

    /// Does one turn's work, and says whether the goal is met.
    fn work(&self, numbers: &[u64], goal: Goal, options: &Bound<PyAny>) -> PyResult<bool> {
        let py = options.py();
        let mut lister = Lister::new(options, &self.numbering);
        let begun = Instant::now();
        let mut listed = 0;
        let work = |game: &mut Custom| game.work(numbers, goal);
        let mut next = self.game.write(py, work);
        loop {
            match next.map_err(refusal)? {
                Next::Ready => return Ok(true),
                Next::Cycle(heap) => return Err(self.cycle(py, heap)?),
                Next::Options(heap)
                    if listed < NUMBERS_IN_A_TURN && begun.elapsed() < LONGEST_TURN =>
                {
                    self.define(heap, &mut lister)?;
                    listed += 1 + lister.list.len();
                }
                Next::Options(_) | Next::Work => return Ok(false),
            }
            // The step after a listing is nearly always short, and so is not worth letting go of the GIL.
            next = self.game.write_quickly(py, work);
        }
    }

    fn define(&self, heap: u64, lister: &mut Lister) -> PyResult<()> {
        lister.read(heap)?;
        let list = &lister.list;
        let defined = self
            .game
            .write_quickly(lister.options.py(), |game| game.define(heap, list));
        defined.map_err(|failure| error_with_limit(failure, "a game may have 2^30 heaps"))?;
        self.heaps_listed.fetch_add(1, Relaxed);
        Ok(())
    }

    /// Lists those of the heaps that are not listed yet.
    fn define_each(&self, numbers: &[u64], options: &Bound<PyAny>) -> PyResult<()> {
        let py = options.py();
        let mut lister = Lister::new(options, &self.numbering);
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

#[pymethods]
impl Numbered {
    #[new]
    fn new(py: Python, misere: bool) -> PyResult<Self> {
        let play = if misere { Play::Misere } else { Play::Normal };
        Ok(Self {
            _guard: GuardOnDrop,
            game: Shared::new(Custom::on_demand(play).map_err(error)?),
            numbering: Numbering::new(py)?,
            heaps_listed: AtomicU64::new(0),
            turns: Turns::default(),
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
        self.run(heaps, Asker::for_work(progress)?, |numbers| {
            Ok(self.work(numbers, goal, options)?.then_some(()))
        })
    }

    fn value(&self, heaps: &Bound<PyList>, options: &Bound<PyAny>) -> PyResult<u64> {
        self.answer(heaps, options, Goal::Value, Custom::value)
    }

    fn can_win(&self, heaps: &Bound<PyList>, options: &Bound<PyAny>) -> PyResult<bool> {
        self.answer(heaps, options, Goal::Winner, Custom::can_win)
    }

    /// The heap and the option of the first winning move.
    fn first_winning_move(
        &self,
        heaps: &Bound<PyList>,
        options: &Bound<PyAny>,
    ) -> PyResult<Option<(u64, u64)>> {
        let first = self.answer(heaps, options, Goal::Move, Custom::first_winning_move)?;
        Ok(first.map(|choice| (choice.heap, choice.option)))
    }

    /// The heap and the option of each winning move, in one flat list.
    fn winning_moves<'py>(
        &self,
        heaps: &Bound<'py, PyList>,
        options: &Bound<PyAny>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let flat = self.answer(heaps, options, Goal::Moves, |game, numbers| {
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
        let counts = self.run(heaps, Asker::question(), |numbers| {
            self.define_each(numbers, options)?;
            let counts = self.game.ask(heaps.py(), numbers, |game| {
                let count = |&heap| game.options(heap).map_or(0, Iterator::count) as u64;
                collect(numbers.iter().map(count))
            });
            counts.map(Some).map_err(error)
        })?;
        list(heaps.py(), &counts)
    }

    /// What some options of a listed heap leave, each as a tuple. Their numbers, `picks`, ascend.
    fn leaves<'py>(&self, heap: &Bound<'py, PyAny>, picks: Heaps) -> PyResult<Bound<'py, PyList>> {
        let py = heap.py();
        let _turn = self.turns.take(py)?;
        let number = self.numbering.of_position(heap)?;
        let counted = self.game.ask(py, &[], |game| {
            let mut picks = picks.0.iter().peekable();
            let options = game.options(number)?;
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
