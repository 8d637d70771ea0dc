//! The class `Game`.

use crate::{
    convert::{Heaps, Number, Turn, error, numbers, zeros},
    moves::{List, Moves},
    shared::Shared,
};
use nim::{Error, MAX_TAKES, Move, Play, UNLIMITED};
use numpy::{PyArrayDyn, PyArrayMethods};
use pyo3::{
    prelude::*,
    types::{PyString, PyTuple, PyType},
};
use std::hash::{BuildHasher, RandomState};

/// A set of rules, made by `Game.range`, `Game.set`, `Game.octal` or `Game.grundy`.
///
/// A position is any iterable of heap sizes, and a turn changes one heap. A game computes as far as
/// its questions need, and threads may share it. With `misere`, whoever cannot move wins.
#[pyclass(frozen, module = "nim_heaps")]
pub struct Game {
    pub shared: Shared,
    /// The constructor and its arguments but for `misere`. Pickles hold these, so they never change.
    constructor: &'static str,
    rules: Py<PyTuple>,
    misere: bool,
}

impl Game {
    fn new(
        constructor: &'static str,
        rules: Bound<PyTuple>,
        misere: bool,
        make: impl FnOnce(Play) -> Result<nim::Game, Error> + Send,
    ) -> PyResult<Self> {
        let play = if misere { Play::Misere } else { Play::Normal };
        let shared = Shared::new(rules.py().detach(|| make(play)).map_err(error)?);
        Ok(Self {
            shared,
            constructor,
            rules: rules.unbind(),
            misere,
        })
    }

    fn moves(this: Bound<Self>, Heaps(heaps): Heaps, list: List) -> PyResult<Moves> {
        if !matches!(list, List::Legal) {
            this.get().shared.cover(this.py(), &heaps)?;
        }
        Ok(Moves::new(this.unbind(), heaps, list))
    }
}

fn unless_over(turn: Result<Move, Error>) -> PyResult<Option<Turn>> {
    match turn {
        Err(Error::GameOver) => Ok(None),
        turn => Ok(Some(Turn(turn.map_err(error)?))),
    }
}

#[pymethods]
impl Game {
    /// A turn takes from `min_take` to `max_take` stones. With no `max_take`, any number.
    #[classmethod]
    #[pyo3(signature = (min_take, max_take = None, misere = false))]
    fn range(
        class: &Bound<PyType>,
        min_take: Number,
        max_take: Option<Number>,
        misere: bool,
    ) -> PyResult<Self> {
        let min = min_take.0;
        let max = max_take.map(|max| max.0);
        let rules = (min, max).into_pyobject(class.py())?;
        Self::new("range", rules, misere, |play| {
            nim::Game::range(min, max.unwrap_or(UNLIMITED), play)
        })
    }

    /// A turn takes one of `takes`. List an endless set up to the largest heap that you ask about.
    #[classmethod]
    #[pyo3(signature = (takes, misere = false))]
    fn set(class: &Bound<PyType>, takes: &Bound<PyAny>, misere: bool) -> PyResult<Self> {
        let takes = numbers(takes, MAX_TAKES + 1, |Number(take)| take)?;
        let rules = (&takes,).into_pyobject(class.py())?;
        Self::new("set", rules, misere, |play| nim::Game::set(&takes, play))
    }

    /// The octal game with a code such as "0.77" (Kayles). Digit k after the point says what taking
    /// k stones may leave, as a sum: 1 for nothing, 2 for one heap, 4 for two heaps.
    ///
    /// In misere play many codes are solved only for small heaps; a larger one raises TooComplexError.
    #[classmethod]
    #[pyo3(signature = (code, misere = false))]
    fn octal(class: &Bound<PyType>, code: &Bound<PyString>, misere: bool) -> PyResult<Self> {
        let code = &*code.to_string_lossy();
        Self::new(
            "octal",
            (code,).into_pyobject(class.py())?,
            misere,
            |play| match play {
                Play::Normal => nim::Game::octal(code),
                Play::Misere => nim::Game::octal_misere(code),
            },
        )
    }

    /// Grundy's game: a turn splits a heap into two of unequal size.
    #[classmethod]
    #[pyo3(signature = (misere = false))]
    fn grundy(class: &Bound<PyType>, misere: bool) -> PyResult<Self> {
        Self::new(
            "grundy",
            PyTuple::empty(class.py()),
            misere,
            |play| match play {
                Play::Normal => nim::Game::grundy(),
                Play::Misere => nim::Game::grundy_misere(),
            },
        )
    }

    /// Whether the player to move can force a win.
    fn can_win(&self, py: Python, heaps: Heaps) -> PyResult<bool> {
        self.shared.cover(py, &heaps.0)?;
        self.shared
            .ask(py, &heaps.0, |game| game.can_win(&heaps.0))
            .map_err(error)
    }

    /// The first winning move, or from a lost position the first legal one. None in a finished game.
    fn best_move(&self, py: Python, heaps: Heaps) -> PyResult<Option<Turn>> {
        self.shared.cover(py, &heaps.0)?;
        unless_over(
            self.shared
                .ask(py, &heaps.0, |game| game.best_move(&heaps.0)),
        )
    }

    /// One of the legal moves, each as likely, and the same for the same seed. None in a finished game.
    #[pyo3(signature = (heaps, seed = None))]
    fn random_move(
        &self,
        py: Python,
        heaps: Heaps,
        seed: Option<Number>,
    ) -> PyResult<Option<Turn>> {
        // The process is hashed in, since forked workers inherit the hasher's keys.
        let seed = seed.map_or_else(
            || RandomState::new().hash_one(std::process::id()),
            |seed| seed.0,
        );
        unless_over(
            self.shared
                .ask(py, &heaps.0, |game| game.random_move(&heaps.0, seed)),
        )
    }

    /// An iterator over the moves that leave the opponent lost, in order.
    fn winning_moves(this: Bound<Self>, heaps: Heaps) -> PyResult<Moves> {
        Self::moves(this, heaps, List::Winning)
    }

    /// An iterator over the legal moves, in order.
    fn legal_moves(this: Bound<Self>, heaps: Heaps) -> PyResult<Moves> {
        Self::moves(this, heaps, List::Legal)
    }

    /// An iterator over the moves after which the position's normal-play nim-value is `value`.
    fn moves_to(this: Bound<Self>, heaps: Heaps, value: Number) -> PyResult<Moves> {
        Self::moves(this, heaps, List::To(value.0))
    }

    /// Whether the rules allow the move. If it leaves two parts, its split may name either.
    fn is_legal(&self, py: Python, heaps: Heaps, r#move: Turn) -> bool {
        self.shared
            .ask(py, &[], |game| game.check_move(&heaps.0, r#move.0).is_ok())
    }

    /// The position after a move, as a new list. A part that is split off goes last.
    fn play(&self, py: Python, heaps: Heaps, r#move: Turn) -> PyResult<Vec<u64>> {
        let Heaps(mut heaps) = heaps;
        let Turn(turn) = r#move;
        self.shared
            .ask(py, &[], |game| game.check_move(&heaps, turn))
            .map_err(error)?;
        heaps[turn.heap as usize] -= turn.take + turn.split;
        if turn.split > 0 {
            heaps.push(turn.split);
        }
        Ok(heaps)
    }

    /// The normal-play nim-values of the heaps in range(start) or range(start, stop), as a NumPy array.
    #[pyo3(signature = (start, stop = None))]
    fn values<'py>(
        &self,
        py: Python<'py>,
        start: Number,
        stop: Option<Number>,
    ) -> PyResult<Bound<'py, PyArrayDyn<u64>>> {
        const PIECE: usize = 1 << 20;
        let heaps = stop.map_or(0..start.0, |stop| start.0..stop.0);
        let count = usize::try_from(heaps.end.saturating_sub(heaps.start)).unwrap_or(usize::MAX);
        let array = zeros(py, &[count]).map_err(|_| error(Error::NoMemory))?;
        self.shared
            .cover(py, heaps.clone().next_back().as_slice())?;
        for (slots, first) in array
            .try_readwrite()?
            .as_slice_mut()?
            .chunks_mut(PIECE)
            .zip(heaps.step_by(PIECE))
        {
            let fill = |game: &nim::Game| {
                (game.values(first, slots.len())?.zip(slots))
                    .for_each(|(value, slot)| *slot = value);
                Ok(())
            };
            self.shared.read(py, fill).map_err(error)?;
            py.check_signals()?;
        }
        Ok(array)
    }

    /// The least period of the normal-play nim-values, or None if none is proved so far. Misere play
    /// may repeat otherwise.
    #[getter]
    fn period<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let period = self.shared.ask(py, &[], nim::Game::period);
        let types = py.import("nim_heaps._types")?;
        period
            .map(|found| types.call_method1("Period", (found.preperiod, found.period)))
            .transpose()
    }

    /// The largest heap that the game can answer for with no more work: UNLIMITED once that is every heap.
    #[getter]
    fn reach(&self, py: Python) -> u64 {
        self.shared.reach(py)
    }

    /// Computes until `heap`, which may be any size, is in reach, and calls `progress(reach)` between
    /// steps. Ctrl-C or an exception from `progress` stops it, and the work is kept.
    #[pyo3(signature = (heap, progress = None))]
    fn extend(&self, py: Python, heap: Number, progress: Option<&Bound<PyAny>>) -> PyResult<()> {
        self.shared.step_to(py, heap.0, heap.0, progress)?;
        // Earlier steps may have passed the heap without looking for a period.
        self.shared
            .write(py, |game| game.extend(heap.0))
            .map_err(error)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyAny>)> {
        let mut arguments = self.rules.bind(py).clone().into_any();
        if self.misere {
            arguments = arguments.add((true,))?;
        }
        Ok((py.get_type::<Self>().getattr(self.constructor)?, arguments))
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        let rules = self.rules.bind(py).iter().filter(|rule| !rule.is_none());
        let mut arguments = rules
            .map(|rule| Ok(rule.repr()?.to_string()))
            .collect::<PyResult<Vec<_>>>()?;
        if self.misere {
            arguments.push("misere=True".into());
        }
        Ok(format!(
            "Game.{}({})",
            self.constructor,
            arguments.join(", ")
        ))
    }
}
