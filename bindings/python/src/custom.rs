//! What the class `Custom` in `_custom.py` is built on.

use crate::{
    asker::Asker,
    convert::{MemoryLimit, Number, Object, Seconds, collect, seed_or_random},
    errors::error,
    listing::{Item, Lister},
    searching::{Searched, Searcher, Step},
    shapes::may_be_a_split,
    support,
};
use nim::{Choice, Custom, Error, Forecast, Goal, Next, Outcome, Play};
use pyo3::{PyTraverseError, PyVisit, exceptions::PyValueError, prelude::*, types::PyList};
use std::time::Instant;

/// A game with the caller's rules. Only for `nim_heaps.Custom`.
#[pyclass(frozen, module = "nim_heaps._native", name = "_Custom")]
pub struct NativeCustom(Searcher<Custom>);

type List<'py> = Bound<'py, PyList>;

impl Searched for Custom {
    type Item = u64;
    const CYCLE: &str =
        "the heap {} can lead back to itself, so play need not end: forecast knows draws";
    const TOO_LARGE: &str =
        "a game may have 2^30 heaps, and the forecast of a sum 64 different heaps";
    const TO_NEED_LESS: &str =
        ". For a sum of heaps, can_win needs no whole positions, and so far less than a forecast";

    fn attend(&mut self, ticket: u64, bytes: u64) -> u64 {
        self.attend(ticket, bytes)
    }

    fn define(&mut self, heap: u64, list: &[u64]) -> Result<(), Error> {
        self.define(heap, list)
    }

    fn give_up(&mut self) {
        self.give_up();
    }

    fn listed(&self) -> u64 {
        self.heap_count()
    }
}

/// Each option is its number of parts, and then the parts.
impl Item for u64 {
    const RULES: &str = "options";
    const LIMIT: &str =
        "one heap's list may have 2^25 items in all, such as 2^24 options and 2^24 parts";

    #[inline]
    fn read<'py>(
        lister: &mut Lister<'_, 'py, u64>,
        heap: &Bound<'py, PyAny>,
        option: Bound<'py, PyAny>,
    ) -> PyResult<()> {
        let start = lister.list.len();
        lister.push(0)?;
        let mut push_part = |part: &Bound<'py, PyAny>| {
            lister.list[start] += 1;
            let number = lister.number(part)?;
            lister.push(number)
        };
        if let Ok(parts) = option.cast::<PyList>() {
            return parts.iter().try_for_each(|part| push_part(&part));
        }
        if may_be_a_split(&option, heap) {
            support::call(heap.py(), "refuse_tuple", (heap, &option))?;
        }
        push_part(&option)
    }
}

fn towards(goal: Goal) -> impl Step<Custom> {
    move |game: &mut Custom, numbers: &[u64]| game.work(numbers, goal)
}

impl NativeCustom {
    /// An answer that names no heap.
    fn answer<T: Send>(
        &self,
        heaps: &List,
        goal: Goal,
        question: fn(&Custom, &[u64]) -> Result<T, Error>,
    ) -> PyResult<T> {
        self.0
            .solve(heaps, towards(goal), Asker::question(), |numbers| {
                let answer = self.0.ask(heaps.py(), |game| question(game, numbers));
                answer.map_err(error)
            })
    }

    /// Searches for as long as any `seconds` allow. Gives the goal that is left to meet.
    fn search_in_time(&self, heaps: &List, goal: Goal, seconds: Option<Seconds>) -> PyResult<Goal> {
        let Some(Seconds(time)) = seconds else {
            return Ok(goal);
        };
        let begun = Instant::now();
        let step = |game: &mut Custom, numbers: &[u64]| match begun.elapsed() < time {
            true => game.work_in_time(numbers, goal),
            false => Ok(Next::Ready),
        };
        self.0.solve(heaps, step, Asker::Work(None), |_| Ok(()))?;
        Ok(Goal::Options)
    }

    /// The moves that `pick` gives, as a list of `Choice`, which is empty in a finished game.
    /// It gives None if they need more work than the goal's.
    fn choices<'py>(
        &self,
        heaps: &List<'py>,
        goal: Goal,
        pick: impl Fn(&Custom, &[u64]) -> Result<Vec<Choice>, Error> + Sync,
    ) -> PyResult<Option<List<'py>>> {
        let py = heaps.py();
        self.0
            .solve(heaps, towards(goal), Asker::question(), |numbers| {
                let picked = match self.0.ask(py, |game| pick(game, numbers)) {
                    Err(Error::GameOver) => Vec::new(),
                    Err(Error::OutOfReach) if goal == Goal::Options => return Ok(None),
                    picked => picked.map_err(error)?,
                };
                let choices = PyList::empty(py);
                for choice in picked {
                    choices.append(self.choice(py, numbers, choice)?)?;
                }
                Ok(Some(choices))
            })
    }

    fn choice<'py>(&self, py: Python<'py>, numbers: &[u64], choice: Choice) -> Object<'py> {
        let parts = self
            .0
            .ask(py, |game| collect(game.leaves(numbers, choice)?));
        let leaves = PyList::empty(py);
        for part in parts.map_err(error)? {
            leaves.append(self.0.heap(py, part))?;
        }
        let leaves = leaves.as_sequence().to_tuple()?;
        support::call(py, "make_choice", (choice.heap, leaves, choice.option))
    }

    fn to_python<'py>(&self, py: Python<'py>, numbers: &[u64], found: Forecast) -> Object<'py> {
        let outcome = match found.outcome {
            Outcome::Loss => "loss",
            Outcome::Win => "win",
            Outcome::Draw => "draw",
            Outcome::Unknown => "unknown",
        };
        let choice = found.choice.map(|choice| self.choice(py, numbers, choice));
        support::call(py, "Forecast", (outcome, found.length, choice.transpose()?))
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
        Some("grades") => Ok(Goal::Grades),
        Some(other) => Err(PyValueError::new_err(format!(
            r#"the goal is "winner", "move", "moves", "value", "forecast" or "grades", not {other:?}"#
        ))),
    }
}

#[pymethods]
impl NativeCustom {
    #[new]
    fn new(options: Py<PyAny>, misere: bool, memory: MemoryLimit) -> PyResult<Self> {
        let play = if misere { Play::Misere } else { Play::Normal };
        let mut game = Custom::on_demand(play).map_err(error)?;
        game.limit_memory(memory.0).map_err(error)?;
        Ok(Self(Searcher::new(game, options, memory.0)))
    }

    fn prepare(
        &self,
        heaps: &List,
        goal: Option<&str>,
        progress: Option<&Bound<PyAny>>,
    ) -> PyResult<()> {
        let step = towards(read_goal(goal)?);
        self.0
            .solve(heaps, step, Asker::for_work(progress)?, |_| Ok(()))
    }

    fn value(&self, heaps: &List) -> PyResult<u64> {
        self.answer(heaps, Goal::Value, Custom::value)
    }

    fn can_win(&self, heaps: &List) -> PyResult<bool> {
        self.answer(heaps, Goal::Winner, Custom::can_win)
    }

    fn forecast<'py>(&self, heaps: &List<'py>, seconds: Option<Seconds>) -> Object<'py> {
        let py = heaps.py();
        let goal = self.search_in_time(heaps, Goal::Forecast, seconds)?;
        let question = match goal {
            Goal::Forecast => Custom::forecast,
            _ => Custom::forecast_so_far,
        };
        self.0
            .solve(heaps, towards(goal), Asker::question(), |numbers| {
                let found = self.0.ask(py, |game| question(game, numbers));
                self.to_python(py, numbers, found.map_err(error)?)
            })
    }

    fn grades<'py>(&self, heaps: &List<'py>, seconds: Option<Seconds>) -> PyResult<List<'py>> {
        let py = heaps.py();
        let goal = self.search_in_time(heaps, Goal::Grades, seconds)?;
        self.0
            .solve(heaps, towards(goal), Asker::question(), |numbers| {
                let grades = PyList::empty(py);
                for grade in self.0.ask(py, |game| game.grades(numbers)).map_err(error)? {
                    grades.append(self.to_python(py, numbers, grade)?)?;
                }
                Ok(grades)
            })
    }

    fn best_move<'py>(&self, heaps: &List<'py>) -> PyResult<Option<List<'py>>> {
        let pick = |game: &Custom, numbers: &[u64]| Ok(vec![game.best_move(numbers)?]);
        self.choices(heaps, Goal::Move, pick)
    }

    fn random_move<'py>(
        &self,
        heaps: &List<'py>,
        seed: Option<Number>,
    ) -> PyResult<Option<List<'py>>> {
        let seed = seed_or_random(seed);
        let pick = |game: &Custom, numbers: &[u64]| Ok(vec![game.random_move(numbers, seed)?]);
        self.choices(heaps, Goal::Options, pick)
    }

    /// So many of the winning moves, or of the legal ones, after the given one.
    fn page<'py>(
        &self,
        heaps: &List<'py>,
        winning: bool,
        after: Option<&Bound<PyAny>>,
        size: usize,
    ) -> PyResult<Option<List<'py>>> {
        let read = |choice: &Bound<PyAny>| {
            let [heap, option] = ["heap", "option"].map(|name| choice.getattr(name)?.extract());
            PyResult::Ok(Choice {
                heap: heap?,
                option: option?,
            })
        };
        let after = after.map(read).transpose()?;
        let pick = |game: &Custom, numbers: &[u64]| match winning {
            true => collect(game.page_of_winning_moves(numbers, after, size)?),
            false => collect(game.legal_moves(numbers, after)?.take(size)),
        };
        // Once every move is judged, a further page need not pass them all again, unless the game has forgotten.
        if (!winning || after.is_some())
            && let Some(page) = self.choices(heaps, Goal::Options, pick)?
        {
            return Ok(Some(page));
        }
        self.choices(heaps, Goal::Moves, pick)
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        self.0.traverse(visit)
    }
}
