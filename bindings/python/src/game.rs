//! The class `Game`.

use crate::{
    arrays,
    asker::Asker,
    convert::{
        Heaps, MaxTake, Number, Object, PyMove, collect, list, numbers, period, seed_or_random,
    },
    errors::{error, error_with_limit, raise},
    exit::GuardOnDrop,
    lost_heaps::lost_heaps,
    quotient::Quotient,
    shared::Shared,
    support,
};
use nim::{Error, MAX_TAKES, Move, Play, Rules, UNLIMITED};
use pyo3::{
    IntoPyObjectExt,
    exceptions::PyUnicodeEncodeError,
    prelude::*,
    types::{PyBytes, PyString, PyTuple, PyType},
};
use std::ops::Range;

/// A set of rules, made by `Game.range`, `Game.set`, `Game.octal` or `Game.grundy`.
///
/// A position is any iterable of heap sizes, and a turn changes one heap. A game computes as far as
/// its questions need, and threads may share it. With `misere`, whoever cannot move wins.
#[pyclass(frozen, weakref, module = "nim_heaps")]
pub struct Game {
    _guard: GuardOnDrop,
    shared: Shared<nim::Game>,
    /// The constructor and its arguments but for `misere`. Pickles hold these, so they never change.
    constructor: &'static str,
    rules: Py<PyTuple>,
    /// Whether the player who cannot move wins.
    #[pyo3(get)]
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
        let limit = match constructor {
            "set" => "a set may have 2^20 takes",
            _ => "an octal code may have 255 digits",
        };
        let game = rules.py().detach(|| make(play));
        let game = game.map_err(|failure| error_with_limit(failure, limit))?;
        Ok(Self {
            _guard: GuardOnDrop,
            shared: Shared::new(game),
            constructor,
            rules: rules.unbind(),
            misere,
        })
    }

    /// With the constructor and arguments that make the same rules.
    fn loaded(py: Python, game: nim::Game) -> PyResult<Self> {
        let (constructor, numbers) = kind_and_numbers(&game).map_err(error)?;
        let rules = support::call(py, "arguments_for", (constructor, list(py, &numbers)?))?;
        Self::new(constructor, rules.cast_into()?, game.is_misere(), |_| {
            Ok(game)
        })
    }
}

fn kind_and_numbers(game: &nim::Game) -> Result<(&'static str, Vec<u64>), Error> {
    Ok(match game.rules() {
        Rules::Range(bounds) => ("range", bounds.to_vec()),
        Rules::Set(takes) => ("set", collect(takes.iter().copied())?),
        Rules::Octal(digits) => ("octal", digits.iter().map(|&digit| digit.into()).collect()),
        _ => ("grundy", Vec::new()),
    })
}

fn load(data: &Bound<PyAny>) -> PyResult<nim::Game> {
    let bytes = support::call(data.py(), "as_bytes", (data,))?;
    let bytes = bytes.cast::<PyBytes>()?.as_bytes();
    data.py().detach(|| nim::Game::load(bytes)).map_err(error)
}

fn pages<'py>(
    game: &Bound<'py, Game>,
    heaps: Heaps,
    winning: bool,
    value: Option<u64>,
) -> Object<'py> {
    let (page, heaps) = (game.getattr("_page")?, list(game.py(), &heaps.0)?);
    support::call(game.py(), "Pages", (page, heaps, (winning, value)))
}

/// As Python's `range` reads one or two arguments.
fn range(start: Number, stop: Option<Number>) -> Range<u64> {
    stop.map_or(0..start.0, |stop| start.0..stop.0)
}

fn unless_over(turn: Result<Move, Error>) -> Result<Option<PyMove>, Error> {
    match turn {
        Ok(turn) => Ok(Some(PyMove(turn))),
        Err(Error::GameOver) => Ok(None),
        Err(failure) => Err(failure),
    }
}

#[pymethods]
impl Game {
    /// A turn takes from `min_take` to `max_take` stones, and None is no limit. `range(1)` is Nim proper.
    /// Any other lone take is refused, since it could mean "up to" or "at least".
    #[classmethod]
    #[pyo3(signature = (min_take, max_take = MaxTake::LeftOut, misere = false))]
    fn range(
        class: &Bound<PyType>,
        min_take: Number,
        max_take: MaxTake,
        misere: bool,
    ) -> PyResult<Self> {
        let min = min_take.0;
        let max = match max_take {
            MaxTake::Given(max) => max,
            MaxTake::LeftOut if min <= 1 => None,
            MaxTake::LeftOut => {
                let message = format!(
                    "write Game.range(1, {min}) to take up to {min}, or Game.range({min}, None) to take at least {min}"
                );
                return Err(raise("RulesError", message));
            }
        };
        let rules = (min, max).into_pyobject(class.py())?;
        Self::new("range", rules, misere, |play| {
            nim::Game::range(min, max.unwrap_or(UNLIMITED), play)
        })
    }

    /// A turn takes one of `takes`. List an endless set up to the largest heap that you ask about.
    #[classmethod]
    #[pyo3(signature = (takes, misere = false))]
    fn set(class: &Bound<PyType>, takes: &Bound<PyAny>, misere: bool) -> PyResult<Self> {
        let py = class.py();
        let takes = support::call(py, "keys_of_takes", (takes,))?;
        let takes = numbers(&takes, MAX_TAKES + 1, |Number(take)| take)?;
        let rules = (list(py, &takes)?,).into_pyobject(py)?;
        Self::new("set", rules, misere, |play| nim::Game::set(&takes, play))
    }

    /// The octal game with a code such as "0.77" (Kayles). Digit k after the point says what taking
    /// k stones may leave, as a sum: 1 for nothing, 2 for one heap, 4 for two heaps.
    ///
    /// In misere play many codes are solved only for small heaps. Past those a position is searched,
    /// and one that is too large for that raises TooComplexError.
    #[classmethod]
    #[pyo3(signature = (code, misere = false))]
    fn octal(class: &Bound<PyType>, code: &Bound<PyString>, misere: bool) -> PyResult<Self> {
        let py = class.py();
        let code = match code.to_str() {
            Err(failure) if failure.is_instance_of::<PyUnicodeEncodeError>(py) => {
                return Err(error(Error::BadCode));
            }
            text => text?,
        };
        let make = if misere {
            nim::Game::octal_misere
        } else {
            nim::Game::octal
        };
        Self::new("octal", (code,).into_pyobject(py)?, misere, |_| make(code))
    }

    /// Grundy's game: a turn splits a heap into two of unequal size.
    #[classmethod]
    #[pyo3(signature = (misere = false))]
    fn grundy(class: &Bound<PyType>, misere: bool) -> PyResult<Self> {
        let make = if misere {
            nim::Game::grundy_misere
        } else {
            nim::Game::grundy
        };
        Self::new("grundy", PyTuple::empty(class.py()), misere, |_| make())
    }

    /// The game that `to_bytes` gave these bytes for, with its tables.
    #[classmethod]
    fn from_bytes(_class: &Bound<PyType>, data: &Bound<PyAny>) -> PyResult<Self> {
        Self::loaded(data.py(), load(data)?)
    }

    /// The rules and the tables, in the same bytes on every platform and in every language.
    fn to_bytes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        let mut size = 0;
        // Another thread may extend the game between the calls that give its size and its bytes.
        loop {
            let room = size;
            let bytes = PyBytes::new_with(py, room, |bytes| {
                size = self.shared.read(py, |game| game.save(bytes));
                Ok(())
            })?;
            if size == room {
                return Ok(bytes);
            }
        }
    }

    /// Whether the player to move can force a win.
    fn can_win(&self, py: Python, heaps: Heaps) -> PyResult<bool> {
        self.shared
            .answer(py, &heaps.0, Shared::prepare_winner, |game| {
                game.can_win(&heaps.0)
            })
    }

    /// The first winning move, or from a lost position the first legal one. None in a finished game.
    fn best_move(&self, py: Python, heaps: Heaps) -> PyResult<Option<PyMove>> {
        self.shared
            .answer(py, &heaps.0, Shared::prepare_winner, |game| {
                unless_over(game.best_move(&heaps.0))
            })
    }

    /// One of the legal moves, each as likely, and the same for the same seed. None in a finished game.
    #[pyo3(signature = (heaps, seed = None))]
    fn random_move(
        &self,
        py: Python,
        heaps: Heaps,
        seed: Option<Number>,
    ) -> PyResult<Option<PyMove>> {
        let seed = seed_or_random(seed);
        let pick = |game: &nim::Game| unless_over(game.random_move(&heaps.0, seed));
        self.shared.ask(py, &heaps.0, pick).map_err(error)
    }

    /// An iterator over the moves that leave the opponent lost, in order.
    fn winning_moves<'py>(this: &Bound<'py, Self>, heaps: Heaps) -> Object<'py> {
        pages(this, heaps, true, None)
    }

    /// An iterator over the legal moves, in order.
    fn legal_moves<'py>(this: &Bound<'py, Self>, heaps: Heaps) -> Object<'py> {
        pages(this, heaps, false, None)
    }

    /// An iterator over the moves after which the position's normal-play nim-value is `value`.
    fn moves_to<'py>(this: &Bound<'py, Self>, heaps: Heaps, value: Number) -> Object<'py> {
        pages(this, heaps, false, Some(value.0))
    }

    /// So many of those moves, after the given one.
    fn _page(
        &self,
        py: Python,
        heaps: Heaps,
        list: (bool, Option<u64>),
        after: Option<PyMove>,
        size: usize,
    ) -> PyResult<Vec<PyMove>> {
        let (heaps, after) = (&heaps.0, after.map(|turn| turn.0));
        match list {
            (true, _) => self
                .shared
                .answer(py, heaps, Shared::prepare_winner, |game| {
                    collect(game.winning_moves(heaps, after)?.take(size).map(PyMove))
                }),
            (false, None) => self
                .shared
                .ask(py, heaps, |game| {
                    collect(game.legal_moves(heaps, after).take(size).map(PyMove))
                })
                .map_err(error),
            (false, Some(value)) => self
                .shared
                .answer(py, heaps, Shared::prepare_values, |game| {
                    collect(game.moves_to(heaps, value, after)?.take(size).map(PyMove))
                }),
        }
    }

    /// Whether the rules allow the move. If it leaves two parts, its split may name either.
    fn is_legal(&self, py: Python, heaps: Heaps, r#move: &Bound<PyAny>) -> PyResult<bool> {
        match r#move.extract() {
            Ok(PyMove(turn)) => Ok(self
                .shared
                .ask(py, &[], |game| game.check_move(&heaps.0, turn).is_ok())),
            // No move has a negative number, or one past 64 bits.
            Err(failure) if failure.is_instance(py, &support::find(py, "NumberError")?) => {
                Ok(false)
            }
            Err(failure) => Err(failure),
        }
    }

    /// The position after a move, as a new list. A part that is split off goes last.
    fn play<'py>(&self, py: Python<'py>, heaps: Heaps, r#move: PyMove) -> Object<'py> {
        let PyMove(turn) = r#move;
        let after = self.shared.ask(py, &[], |game| {
            let mut after = Vec::new();
            after.try_reserve_exact(heaps.0.len() + 1)?;
            after.extend(&heaps.0);
            game.play(&mut after, turn).and(Ok(after))
        });
        list(py, &after.map_err(error)?)
    }

    /// The position's normal-play nim-value: the XOR of its heaps' values.
    fn value(&self, py: Python, heaps: Heaps) -> PyResult<u64> {
        self.shared
            .answer(py, &heaps.0, Shared::prepare_values, |game| {
                game.value(&heaps.0)
            })
    }

    /// The normal-play nim-values of the heaps in range(start) or range(start, stop), as a NumPy array.
    /// They are int64, unless you give a `dtype`. One that cannot hold them raises NumberError.
    /// In misere play a value of 0 does not mean a loss: use `lost_heaps`.
    #[pyo3(signature = (start, stop = None, dtype = None))]
    fn values<'py>(
        &self,
        py: Python<'py>,
        start: Number,
        stop: Option<Number>,
        dtype: Option<&Bound<'py, PyAny>>,
    ) -> Object<'py> {
        arrays::values(py, &self.shared, range(start, stop), dtype)
    }

    /// The single heaps in range(start) or range(start, stop) that are lost for the player to move, in
    /// this game's own play.
    #[pyo3(signature = (start, stop = None))]
    fn lost_heaps<'py>(&self, py: Python<'py>, start: Number, stop: Option<Number>) -> Object<'py> {
        list(py, &lost_heaps(py, &self.shared, range(start, stop))?)
    }

    /// The misere quotient, as far as the game has got: `extend` takes it further. Only octal games and
    /// Grundy's game have one, and only in misere play.
    fn quotient(&self, py: Python) -> PyResult<Quotient> {
        let copy = self.shared.read(py, |game| game.quotient()?.try_clone());
        copy.map(Quotient).map_err(error)
    }

    /// The rules as the library read them. A game from `from_bytes` tells you this way what it is.
    #[getter(rules)]
    fn read_rules<'py>(&self, py: Python<'py>) -> Object<'py> {
        let (kind, numbers) = self.shared.read(py, kind_and_numbers).map_err(error)?;
        let may_prove = self.shared.ask(py, &[], nim::Game::may_prove_period);
        let fields = (kind, list(py, &numbers)?, self.misere, may_prove);
        support::call(py, "Rules", fields)
    }

    /// The least period of the normal-play nim-values, or None if none is proved so far. Misere play
    /// may repeat otherwise.
    #[getter]
    fn period<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        period(py, self.shared.ask(py, &[], nim::Game::period))
    }

    /// The largest heap that the game can answer for with no more work: UNLIMITED once that is every heap.
    #[getter]
    fn reach(&self, py: Python) -> u64 {
        self.shared.reach(py)
    }

    /// The same as `reach`, but for `lost_heaps`.
    #[getter]
    fn lost_heaps_reach(&self, py: Python) -> u64 {
        self.shared.ask(py, &[], nim::Game::lost_heaps_reach)
    }

    /// Computes until `heap`, which may be any size, is in reach, and calls `progress(reach)` between
    /// steps. Ctrl-C or an exception from `progress` stops it, and the work is kept.
    #[pyo3(signature = (heap, progress = None))]
    fn extend(&self, py: Python, heap: Number, progress: Option<&Bound<PyAny>>) -> PyResult<()> {
        self.shared.extend(py, heap.0, Asker::for_work(progress)?)
    }

    /// Does the work for every question about the position, and calls `progress(reach)` between
    /// steps. Ctrl-C or an exception from `progress` stops it, and the work is kept.
    #[pyo3(signature = (heaps, progress = None))]
    fn prepare(&self, py: Python, heaps: Heaps, progress: Option<&Bound<PyAny>>) -> PyResult<()> {
        self.shared
            .prepare(py, &heaps.0, Asker::for_work(progress)?)
    }

    /// As `prepare`, but only for the winner and the winning moves. For one heap of a set game that is far less work.
    #[pyo3(signature = (heaps, progress = None))]
    fn prepare_winner(
        &self,
        py: Python,
        heaps: Heaps,
        progress: Option<&Bound<PyAny>>,
    ) -> PyResult<()> {
        self.shared
            .prepare_winner_for(py, &heaps.0, Asker::for_work(progress)?)
    }

    /// As `prepare`, but for `lost_heaps` up to `heap`, and `progress` is told how far those are known. In a
    /// set game that is far less work, and also serves the winner and the moves of each such heap alone.
    #[pyo3(signature = (heap, progress = None))]
    fn prepare_lost_heaps(
        &self,
        py: Python,
        heap: Number,
        progress: Option<&Bound<PyAny>>,
    ) -> PyResult<()> {
        self.shared
            .prepare_lost_heaps(py, heap.0, Asker::for_work(progress)?)
    }

    /// A pickle is the constructor, its arguments, and as its state the saved game.
    fn __reduce__<'py>(&self, py: Python<'py>) -> Object<'py> {
        let constructor = py.get_type::<Self>().getattr(self.constructor)?;
        let mut arguments = self.rules.bind(py).clone().into_any();
        if self.misere {
            arguments = arguments.add((true,))?;
        }
        (constructor, arguments, self.to_bytes(py)?).into_bound_py_any(py)
    }

    fn __setstate__(&self, state: &Bound<PyAny>) -> PyResult<()> {
        let loaded = load(state)?;
        self.shared.write(state.py(), |game| *game = loaded);
        Ok(())
    }

    /// A pickle would have to work a misere quotient out again.
    fn __copy__(&self, py: Python) -> PyResult<Self> {
        let copy = self.shared.read(py, nim::Game::try_clone);
        let rules = self.rules.bind(py).clone();
        Self::new(self.constructor, rules, self.misere, |_| copy)
    }

    fn __deepcopy__(&self, memo: &Bound<PyAny>) -> PyResult<Self> {
        self.__copy__(memo.py())
    }

    fn __repr__<'py>(&self, py: Python<'py>) -> Object<'py> {
        support::call(py, "describe", (self.constructor, &self.rules, self.misere))
    }
}
