//! What the class `Scored` in `_scored.py` is built on.

use crate::{
    asker::Asker,
    convert::{MemoryLimit, Object},
    errors::{error, error_with_limit},
    listing::{Item, Lister},
    searching::{Searched, Searcher},
    support,
};
use nim::{Error, Goal, Grade, Scored, Turn};
use pyo3::{
    PyTraverseError, PyVisit,
    exceptions::PyValueError,
    prelude::*,
    types::{PyBool, PyList, PyTuple},
};

/// A game with points. Only for `nim_heaps.Scored`.
#[pyclass(frozen, module = "nim_heaps._native", name = "_Scored")]
pub struct NativeScored(Searcher<Scored>);

impl Searched for Scored {
    type Item = Turn;
    const CYCLE: &str =
        "the state {} can lead back to itself, but in a game with points play must end";
    const TOO_LARGE: &str = "a game may have 2^30 states";

    fn attend(&mut self, ticket: u64, bytes: u64) -> u64 {
        self.attend(ticket, bytes)
    }

    fn define(&mut self, state: u64, list: &[Turn]) -> Result<(), Error> {
        self.define(state, list)
    }

    fn give_up(&mut self) {
        self.give_up();
    }

    fn listed(&self) -> u64 {
        self.state_count()
    }
}

impl Item for Turn {
    const RULES: &str = "turns";
    const LIMIT: &str = "a state may have 2^25 turns";

    #[inline]
    fn read<'py>(
        lister: &mut Lister<'_, 'py, Turn>,
        state: &Bound<'py, PyAny>,
        given: Bound<'py, PyAny>,
    ) -> PyResult<()> {
        let (following, points, again) = match read_usual_turn(&given) {
            Some(turn) => turn,
            None => support::call(state.py(), "read_turn", (state, given))?.extract()?,
        };
        let state = lister.number(&following)?;
        lister.push(Turn {
            state,
            points,
            again,
        })
    }
}

/// A turn as nearly all rules write it. Python reads any other, or says what is wrong with it.
#[inline]
fn read_usual_turn<'py>(given: &Bound<'py, PyAny>) -> Option<(Bound<'py, PyAny>, i64, bool)> {
    let items = given.cast::<PyTuple>().ok()?;
    let again = match items.len() {
        2 => false,
        3 => items
            .get_borrowed_item(2)
            .ok()?
            .cast::<PyBool>()
            .ok()?
            .is_true(),
        _ => return None,
    };
    let points = items.get_borrowed_item(1).ok()?.extract().ok()?;
    Some((items.get_item(0).ok()?, points, again))
}

impl NativeScored {
    /// Works for the goal, asks the library, and converts its answer.
    fn answer<'py, A: Send, T>(
        &self,
        state: &Bound<'py, PyAny>,
        goal: Goal,
        asker: Asker,
        question: impl Fn(&Scored, u64) -> Result<A, Error> + Sync,
        convert: impl Fn(A) -> PyResult<T>,
    ) -> PyResult<T> {
        let py = state.py();
        let step = |game: &mut Scored, numbers: &[u64]| game.work(numbers[0], goal);
        self.0
            .solve(&PyList::new(py, [state])?, step, asker, |numbers| {
                let answer = self.0.ask(py, |game| question(game, numbers[0]));
                let limit = "a margin must be from -2**63 to 2**63 - 1";
                convert(answer.map_err(|failure| error_with_limit(failure, limit))?)
            })
    }

    fn to_python<'py>(&self, py: Python<'py>, grade: Grade) -> Object<'py> {
        let Turn {
            state,
            points,
            again,
        } = grade.turn;
        let fields = (
            grade.option,
            self.0.heap(py, state),
            points,
            again,
            grade.margin,
        );
        support::call(py, "Turn", fields)
    }
}

#[pymethods]
impl NativeScored {
    #[new]
    fn new(turns: Py<PyAny>, memory: MemoryLimit) -> PyResult<Self> {
        let mut game = Scored::new().map_err(error)?;
        game.limit_memory(memory.0);
        Ok(Self(Searcher::new(game, turns, memory.0)))
    }

    fn prepare(
        &self,
        state: &Bound<PyAny>,
        goal: &str,
        progress: Option<&Bound<PyAny>>,
    ) -> PyResult<()> {
        let goal = match goal {
            "margin" => Goal::Value,
            "move" => Goal::Move,
            "grades" => Goal::Grades,
            other => {
                let message = format!(r#"the goal is "margin", "move" or "grades", not {other:?}"#);
                return Err(PyValueError::new_err(message));
            }
        };
        self.answer(state, goal, Asker::for_work(progress)?, |_, _| Ok(()), Ok)
    }

    fn margin(&self, state: &Bound<PyAny>) -> PyResult<i64> {
        self.answer(state, Goal::Value, Asker::question(), Scored::margin, Ok)
    }

    fn best_move<'py>(&self, state: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let question = |game: &Scored, number| match game.best_move(number) {
            Err(Error::GameOver) => Ok(None),
            best => best.map(Some),
        };
        self.answer(state, Goal::Move, Asker::question(), question, |best| {
            best.map(|grade| self.to_python(state.py(), grade))
                .transpose()
        })
    }

    fn grades<'py>(&self, state: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyList>> {
        self.answer(
            state,
            Goal::Grades,
            Asker::question(),
            Scored::grades,
            |grades| {
                let turns = PyList::empty(state.py());
                for grade in grades {
                    turns.append(self.to_python(state.py(), grade)?)?;
                }
                Ok(turns)
            },
        )
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        self.0.traverse(visit)
    }
}
