//! What the class `Custom` in `_custom.py` is built on. It runs the library's loop of work.

use crate::{
    asker::Asker,
    convert::{Number, collect, seed_or_random},
    errors::{error, error_with_limit, raise},
    exit::GuardOnDrop,
    listing::Lister,
    numbering::Numbering,
    shared::Shared,
    support,
    turns::Turns,
};
use nim::{Choice, Custom, Error, Goal, Next, Outcome, Play};
use pyo3::{
    PyTraverseError, PyVisit,
    exceptions::{PyMemoryError, PyValueError},
    prelude::*,
    types::PyList,
};
use std::time::{Duration, Instant};

/// A turn ends after lists of so many numbers, or after so long.
const NUMBERS_IN_A_TURN: usize = 1 << 16;
const LONGEST_TURN: Duration = Duration::from_millis(50);

/// A game with the caller's rules. Only for `nim_heaps.Custom`.
#[pyclass(frozen, module = "nim_heaps._native", name = "_Numbered")]
pub struct Numbered {
    _guard: GuardOnDrop,
    game: Shared<Custom>,
    options: Py<PyAny>,
    numbering: Numbering,
    turns: Turns,
}

type List<'py> = Bound<'py, PyList>;

impl Numbered {
    /// Works until the goal is met, and then asks. With no goal, it lists only the position's own heaps.
    /// Between two turns, other threads, Ctrl-C and `progress` get in.
    fn solve<T>(
        &self,
        heaps: &List,
        goal: Option<Goal>,
        mut asker: Asker,
        question: impl Fn(&[u64]) -> T,
    ) -> PyResult<T> {
        let py = heaps.py();
        let take_turn = || {
            let mut numbers = Vec::new();
            numbers.try_reserve_exact(heaps.len()).map_err(error)?;
            for heap in heaps {
                numbers.push(self.numbering.of_position(&heap)?);
            }
            let is_met = self.work(py, &numbers, goal)?;
            PyResult::Ok(is_met.then(|| question(&numbers)))
        };
        loop {
            let turn = self.turns.take(py)?;
            match take_turn() {
                Ok(Some(answer)) => return Ok(answer),
                Ok(None) => drop(turn),
                Err(failure) if failure.is_instance_of::<PyMemoryError>(py) => {
                    return self.give_up(py).and(Err(failure));
                }
                Err(failure) => return Err(failure),
            }
            self.turns.give_way(py)?;
            let listed = self.game.ask(py, &[], Custom::heap_count);
            asker.pause(py, listed, || {
                format!("still searching, with {listed} heaps listed so far. Some games are too large to solve")
            })?;
        }
    }

    /// Does one turn's work, and says whether the goal is met.
    fn work(&self, py: Python, numbers: &[u64], goal: Option<Goal>) -> PyResult<bool> {
        let mut lister = Lister::new(self.options.bind(py), &self.numbering);
        let mut unlisted = numbers.iter();
        let mut step = |game: &mut Custom| match goal {
            Some(goal) => game.work(numbers, goal),
            None => Ok(unlisted
                .find(|&&heap| game.options(heap).is_err())
                .map_or(Next::Ready, |&heap| Next::Options(heap))),
        };
        let begun = Instant::now();
        let mut listed = 0;
        // A step is nearly always short, unless the one before it was long. Only then is the GIL let go.
        let mut next = self.game.write_quickly(py, &mut step);
        if next == Ok(Next::Work) {
            next = self.game.write(py, &mut step);
        }
        loop {
            match next.map_err(refusal)? {
                Next::Ready => return Ok(true),
                Next::Cycle(heap) => return Err(self.cycle(py, heap)?),
                Next::Options(heap)
                    if listed < NUMBERS_IN_A_TURN && begun.elapsed() < LONGEST_TURN =>
                {
                    let list = lister.read(heap)?;
                    listed += 1 + list.len();
                    next = self.game.write_quickly(py, |game| {
                        game.define(heap, list).and_then(|()| step(game))
                    });
                }
                Next::Options(_) | Next::Work => return Ok(false),
            }
        }
    }

    fn give_up(&self, py: Python) -> PyResult<()> {
        self.game.write(py, Custom::give_up);
        self.numbering.truncate(py, 0)
    }

    /// An answer that names no heap.
    fn answer<T: Send>(
        &self,
        heaps: &List,
        goal: Goal,
        question: fn(&Custom, &[u64]) -> Result<T, Error>,
    ) -> PyResult<T> {
        let ask = |numbers: &[u64]| {
            self.game
                .ask(heaps.py(), &[], |game| question(game, numbers))
        };
        self.solve(heaps, Some(goal), Asker::question(), ask)?
            .map_err(error)
    }

    /// The moves that `pick` gives, as a list of `Choice`. In a finished game it is empty.
    fn choices<'py>(
        &self,
        heaps: &List<'py>,
        goal: Option<Goal>,
        pick: impl Fn(&Custom, &[u64]) -> Result<Vec<Choice>, Error> + Sync,
    ) -> PyResult<List<'py>> {
        let py = heaps.py();
        self.solve(heaps, goal, Asker::question(), |numbers| {
            let picked = match self.game.ask(py, &[], |game| pick(game, numbers)) {
                Err(Error::GameOver) => Vec::new(),
                picked => picked.map_err(error)?,
            };
            let choices = PyList::empty(py);
            for choice in picked {
                choices.append(self.choice(py, numbers, choice)?)?;
            }
            Ok(choices)
        })?
    }

    fn choice<'py>(
        &self,
        py: Python<'py>,
        numbers: &[u64],
        choice: Choice,
    ) -> PyResult<Bound<'py, PyAny>> {
        let parts = self
            .game
            .ask(py, &[], |game| collect(game.leaves(numbers, choice)?));
        let leaves = self.numbering.heaps(py, &parts.map_err(error)?)?;
        support::call(py, "make_choice", (choice.heap, leaves, choice.option))
    }

    fn cycle(&self, py: Python, heap: u64) -> PyResult<PyErr> {
        let name = support::call(py, "brief", (self.numbering.heap(py, heap)?,))?;
        Ok(raise(
            "RulesError",
            format!(
                "the heap {name} can lead back to itself, so play need not end: forecast knows draws"
            ),
        ))
    }
}

fn refusal(failure: Error) -> PyErr {
    match failure {
        Error::TooComplex => raise(
            "TooComplexError",
            "misere play of this position is too complex: smaller ones are still answered",
        ),
        _ => error_with_limit(
            failure,
            "a game may have 2^30 heaps, and the forecast of a sum 2^22 positions, 2^25 moves and 64 different heaps",
        ),
    }
}

fn read_goal(name: Option<&str>) -> PyResult<Goal> {
    match name {
        None => Ok(Goal::Everything),
        Some("winner") => Ok(Goal::Winner),
        Some("move") => Ok(Goal::Move),
        Some("moves") => Ok(Goal::Moves),
        Some("value") => Ok(Goal::Value),
        Some("forecast") => Ok(Goal::Forecast),
        Some(other) => Err(PyValueError::new_err(format!(
            r#"the goal is "winner", "move", "moves", "value" or "forecast", not {other:?}"#
        ))),
    }
}

#[pymethods]
impl Numbered {
    #[new]
    fn new(py: Python, options: Py<PyAny>, misere: bool) -> PyResult<Self> {
        let play = if misere { Play::Misere } else { Play::Normal };
        Ok(Self {
            _guard: GuardOnDrop,
            game: Shared::new(Custom::on_demand(play).map_err(error)?),
            options,
            numbering: Numbering::new(py)?,
            turns: Turns::default(),
        })
    }

    fn prepare(
        &self,
        heaps: &List,
        goal: Option<&str>,
        progress: Option<&Bound<PyAny>>,
    ) -> PyResult<()> {
        let goal = Some(read_goal(goal)?);
        self.solve(heaps, goal, Asker::for_work(progress)?, |_| ())
    }

    fn value(&self, heaps: &List) -> PyResult<u64> {
        self.answer(heaps, Goal::Value, Custom::value)
    }

    fn can_win(&self, heaps: &List) -> PyResult<bool> {
        self.answer(heaps, Goal::Winner, Custom::can_win)
    }

    fn forecast<'py>(&self, heaps: &List<'py>) -> PyResult<Bound<'py, PyAny>> {
        let py = heaps.py();
        self.solve(heaps, Some(Goal::Forecast), Asker::question(), |numbers| {
            let found = self
                .game
                .ask(py, &[], |game| game.forecast(numbers))
                .map_err(error)?;
            let outcome = match found.outcome {
                Outcome::Loss => "loss",
                Outcome::Win => "win",
                Outcome::Draw => "draw",
                Outcome::Unknown => "unknown",
            };
            let choice = found.choice.map(|choice| self.choice(py, numbers, choice));
            support::call(py, "Forecast", (outcome, found.length, choice.transpose()?))
        })?
    }

    fn best_move<'py>(&self, heaps: &List<'py>) -> PyResult<List<'py>> {
        let pick = |game: &Custom, numbers: &[u64]| Ok(vec![game.best_move(numbers)?]);
        self.choices(heaps, Some(Goal::Move), pick)
    }

    fn random_move<'py>(&self, heaps: &List<'py>, seed: Option<Number>) -> PyResult<List<'py>> {
        let seed = seed_or_random(seed);
        let pick = |game: &Custom, numbers: &[u64]| Ok(vec![game.random_move(numbers, seed)?]);
        self.choices(heaps, None, pick)
    }

    /// So many of the winning moves, or of the legal ones, after the given one.
    fn page<'py>(
        &self,
        heaps: &List<'py>,
        winning: bool,
        after: Option<&Bound<PyAny>>,
        size: usize,
    ) -> PyResult<List<'py>> {
        let read = |choice: &Bound<PyAny>| {
            let [heap, option] = ["heap", "option"].map(|name| choice.getattr(name)?.extract());
            PyResult::Ok(Choice {
                heap: heap?,
                option: option?,
            })
        };
        let after = after.map(read).transpose()?;
        // Once every move is judged, each further page need not pass them all again.
        let goal = (winning && after.is_none()).then_some(Goal::Moves);
        self.choices(heaps, goal, |game, numbers| match winning {
            true => collect(game.page_of_winning_moves(numbers, after, size)?),
            false => collect(game.legal_moves(numbers, after)?.take(size)),
        })
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(&self.options)?;
        self.numbering.traverse(visit)
    }
}
