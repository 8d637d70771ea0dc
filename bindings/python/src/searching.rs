//! Runs the library's loop of work for a game with the caller's rules, which is a `Custom` or a `Scored`.

use crate::{
    asker::Asker,
    errors::{error, error_with_limit, raise},
    exit::GuardOnDrop,
    listing::{Item, Lister},
    numbering::Numbering,
    overflow::is_overflow,
    shared::Shared,
    support,
    turns::Turns,
};
use nim::{Error, Next};
use pyo3::{PyTraverseError, PyVisit, exceptions::PyMemoryError, prelude::*, types::PyList};
use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::{Duration, Instant},
};

/// A turn ends after lists of so many items, or after so long.
const ITEMS_IN_A_TURN: usize = 1 << 16;
const LONGEST_TURN: Duration = Duration::from_millis(50);

/// The calls that the library's two kinds of game have in common, and what differs in their refusals.
pub trait Searched: Send + Sync {
    type Item: Item;
    /// The message for a cycle, with `{}` for a heap on it.
    const CYCLE: &str;
    const TOO_LARGE: &str;
    /// Any advice for a question that does not fit the memory.
    const TO_NEED_LESS: &str = "";

    fn attend(&mut self, ticket: u64, bytes: u64) -> u64;
    fn define(&mut self, heap: u64, list: &[Self::Item]) -> Result<(), Error>;
    fn give_up(&mut self);
    fn listed(&self) -> u64;
}

/// One step of work on a position, which is given as numbers.
pub trait Step<G>: Fn(&mut G, &[u64]) -> Result<Next, Error> + Sync {}
impl<G, F: Fn(&mut G, &[u64]) -> Result<Next, Error> + Sync> Step<G> for F {}

pub struct Searcher<G> {
    _guard: GuardOnDrop,
    game: Shared<G>,
    rules: Py<PyAny>,
    memory_limit: u64,
    numbering: Numbering,
    turns: Turns,
    /// Each question takes the next ticket, by which the library knows it when its numbers have changed.
    tickets: AtomicU64,
    /// How often the game had forgotten when the numbering began.
    times_forgotten: AtomicU64,
}

impl<G: Searched> Searcher<G> {
    /// The game has this limit already.
    pub fn new(game: G, rules: Py<PyAny>, memory_limit: u64) -> Self {
        Self {
            _guard: GuardOnDrop,
            game: Shared::new(game),
            rules,
            memory_limit,
            numbering: Numbering::default(),
            turns: Turns::default(),
            tickets: AtomicU64::new(0),
            times_forgotten: AtomicU64::new(0),
        }
    }

    /// Takes steps until the position is ready, and then gives `answer` its numbers.
    /// Between two turns, other threads, Ctrl-C and `progress` get in.
    pub fn solve<T>(
        &self,
        heaps: &Bound<PyList>,
        step: impl Step<G>,
        mut asker: Asker,
        answer: impl Fn(&[u64]) -> PyResult<T>,
    ) -> PyResult<T> {
        let py = heaps.py();
        let ticket = self.tickets.fetch_add(1, Relaxed);
        let mut may_blame_others = self.numbering.len() > 0;
        let _visit = self.turns.visit();
        loop {
            let turn = self.turns.take(py)?;
            match self.take_turn(heaps, ticket, &step, &answer) {
                Ok(Some(answer)) => return Ok(answer),
                Ok(None) => {}
                Err(failure) if failure.is_instance_of::<PyMemoryError>(py) => {
                    self.give_up(py);
                    let is_ours = failure.is_instance(py, &support::find(py, "Error")?);
                    return Err(if is_ours {
                        failure
                    } else {
                        error(Error::NoMemory)
                    });
                }
                // Any heap that is kept may hold NumPy's numbers, and an earlier question may have brought them.
                Err(failure) if is_overflow(py, &failure) => {
                    self.give_up(py);
                    if !may_blame_others {
                        support::call(py, "refuse_overflow", (failure,))?;
                    }
                    may_blame_others = false;
                }
                Err(failure) => return Err(failure),
            }
            drop(turn);
            self.turns.give_way(py)?;
            let listed = self.ask(py, G::listed);
            asker.pause(py, listed, || {
                format!("still searching, with {listed} heaps listed so far. Some games are too large to solve")
            })?;
        }
    }

    fn take_turn<T>(
        &self,
        heaps: &Bound<PyList>,
        ticket: u64,
        step: &impl Step<G>,
        answer: impl Fn(&[u64]) -> PyResult<T>,
    ) -> PyResult<Option<T>> {
        let py = heaps.py();
        self.numbering.free_a_little();
        let mut numbers = Vec::new();
        numbers.try_reserve_exact(heaps.len()).map_err(error)?;
        for heap in heaps {
            numbers.push(self.numbering.of_position(&heap)?);
        }
        let mut lister = Lister::new(self.rules.bind(py), &self.numbering, self.memory_limit);
        let is_ready = self.work(py, &mut lister, ticket, |game| step(game, &numbers));
        lister.close()?;
        is_ready?.then(|| answer(&numbers)).transpose()
    }

    /// Does one turn's work, and says whether the position is ready.
    fn work(
        &self,
        py: Python,
        lister: &mut Lister<G::Item>,
        ticket: u64,
        step: impl Fn(&mut G) -> Result<Next, Error> + Sync,
    ) -> PyResult<bool> {
        let seen = self.times_forgotten.load(Relaxed);
        // Defines any heap that was listed, takes a step, and says how often the game has forgotten by then.
        let advance = |game: &mut G, bytes: u64, listed: Option<(u64, &[G::Item])>| {
            if game.attend(ticket, bytes) != seen {
                return (Ok(Next::Work), game.attend(ticket, 0));
            }
            let defined = listed.map_or(Ok(()), |(heap, list)| game.define(heap, list));
            let next = defined.and_then(|()| step(game));
            (next, game.attend(ticket, bytes))
        };
        let begun = Instant::now();
        let mut items = 0;
        // A step is nearly always short, unless the one before it was long. Only then is the GIL let go.
        let bytes = lister.bytes();
        let mut stepped = self
            .game
            .write_quickly(py, |game| advance(game, bytes, None));
        if stepped == (Ok(Next::Work), seen) {
            stepped = self.game.write(py, |game| advance(game, bytes, None));
        }
        loop {
            let (next, times_forgotten) = stepped;
            if times_forgotten != seen {
                self.times_forgotten.store(times_forgotten, Relaxed);
                match next {
                    Ok(_) => self.numbering.forget(),
                    Err(_) => self.numbering.clear(),
                }
                return next.map(|_| false).map_err(|failure| self.refusal(failure));
            }
            match next.map_err(|failure| self.refusal(failure))? {
                Next::Ready => return Ok(true),
                Next::Cycle(heap) => {
                    let name = support::call(py, "brief", (self.heap(py, heap),))?;
                    return Err(raise(
                        "RulesError",
                        G::CYCLE.replace("{}", &name.to_string()),
                    ));
                }
                Next::Options(heap)
                    if items < ITEMS_IN_A_TURN && begun.elapsed() < LONGEST_TURN =>
                {
                    let is_whole = lister.read(heap)?;
                    let bytes = lister.bytes();
                    let listed = is_whole.then_some((heap, &lister.list[..]));
                    items += 1 + lister.list.len();
                    stepped = self
                        .game
                        .write_quickly(py, |game| advance(game, bytes, listed));
                }
                Next::Options(_) | Next::Work => return Ok(false),
            }
        }
    }

    fn refusal(&self, failure: Error) -> PyErr {
        match failure {
            Error::MemoryLimit => raise(
                "NoMemoryError",
                format!(
                    "this question does not fit the game's limit of {} bytes, and the game is now empty. \
                    Raise the limit with memory=, such as memory=8 << 30, or lift it with memory=None{}",
                    self.memory_limit,
                    G::TO_NEED_LESS
                ),
            ),
            Error::TooComplex => raise(
                "TooComplexError",
                "misere play of this position is too complex: smaller ones are still answered",
            ),
            _ => error_with_limit(failure, G::TOO_LARGE),
        }
    }

    fn give_up(&self, py: Python) {
        let times_forgotten = self.game.write(py, |game| {
            game.give_up();
            game.attend(0, 0)
        });
        self.times_forgotten.store(times_forgotten, Relaxed);
        self.numbering.clear();
    }

    /// This and [`heap`](Self::heap) are for an `answer`, while its numbers hold.
    pub fn ask<T: Send>(&self, py: Python, question: impl FnOnce(&G) -> T + Send) -> T {
        self.game.ask(py, &[], question)
    }

    pub fn heap<'py>(&self, py: Python<'py>, number: u64) -> Bound<'py, PyAny> {
        self.numbering.heap(py, number)
    }

    /// The rules and the heaps may refer to the game. The collector breaks such a cycle at the attributes of the
    /// Python class, which alone refer to this.
    pub fn traverse(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(&self.rules)?;
        self.numbering.traverse(&visit)
    }
}
