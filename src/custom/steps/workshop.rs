//! Runs one game's questions, within its limit of memory.
//!
//! There is one way to make room: the game forgets everything. If a question meets the limit and has had the game
//! to itself, it is refused. If not, it starts over on the empty game.

use super::{
    questions::{Question, Questions},
    rota::Rota,
    solver::{Asked, Progress, Solver},
};
use crate::{
    custom::{
        goal::{Goal, Next},
        graph::Graph,
    },
    error::Error,
    limits::DEFAULT_MEMORY,
    memory::{Held, held, return_free_memory},
    rules::Play,
    work::Work,
};
use std::mem;

/// A unit of work adds a byte or two at most. So the memory is counted this often on the way to the limit, and no step
/// is longer than that.
const COUNTS_TO_THE_LIMIT: u64 = 64;
const SHORTEST_STEP: u64 = 1 << 10;

/// A timed question begins with room for one part in this many of the limit.
const LEAST_SHARE_OF_ROOM: u64 = 4;

/// The work of keeping a heap, and each number of its list.
const HEAP_WORK: u64 = 64;
const NUMBER_WORK: u64 = 4;

/// The bytes of what is forgotten that each call frees, which is more than a step adds.
const FREED_IN_A_CALL: u64 = 1 << 24;

/// All that a game can forget.
pub struct Contents<S: Solver> {
    pub graph: Graph,
    pub findings: S::Findings,
    questions: Questions<S>,
}

// The graph goes last. It lies all over the allocator's heap, which can then shrink a little at a time.
held!(Contents<S: Solver> { questions, findings, graph });

impl<S: Solver> Default for Contents<S> {
    fn default() -> Self {
        Self {
            graph: Graph::default(),
            findings: S::Findings::default(),
            questions: Questions::default(),
        }
    }
}

pub struct Workshop<S: Solver> {
    pub play: Play,
    pub contents: Contents<S>,
    /// Heaps that were added cannot be listed again. Only the waiting questions then count, and are forgotten.
    keeps_lists: bool,
    /// What is forgotten, but not yet freed.
    forgotten: Option<Contents<S>>,
    times_forgotten: u64,
    limit: u64,
    /// The bytes at the last count, the work since then, and the bytes that the caller holds for the game.
    counted: u64,
    work_since_count: u64,
    outside: u64,
    rota: Rota,
    /// The ticket of the caller's question, if the caller gives those.
    ticket: Option<u64>,
}

impl<S: Solver> Workshop<S> {
    pub fn new(play: Play, keeps_lists: bool) -> Self {
        Self {
            play,
            contents: Contents::default(),
            keeps_lists,
            forgotten: None,
            times_forgotten: 0,
            limit: DEFAULT_MEMORY,
            counted: 0,
            work_since_count: 0,
            outside: 0,
            rota: Rota::default(),
            ticket: None,
        }
    }

    pub fn limit_memory(&mut self, bytes: u64) {
        self.limit = bytes;
        self.count();
    }

    /// See `Custom::attend`.
    pub fn attend(&mut self, ticket: u64, outside: u64) -> u64 {
        self.ticket = Some(ticket);
        self.outside = outside;
        self.times_forgotten
    }

    pub fn is_full(&self) -> bool {
        self.is_above(self.limit)
    }

    fn is_above(&self, bytes: u64) -> bool {
        self.counted.saturating_add(self.outside) > bytes
    }

    /// One step of a question, or of making room for it.
    #[inline]
    pub fn work(&mut self, heaps: &[u64], goal: Goal) -> Result<Next, Error> {
        let next = self.make_room_and_step(self.asked(heaps, goal, false));
        if let Err(Error::NoMemory | Error::MemoryLimit | Error::Endless) = next {
            self.give_up();
        }
        next
    }

    /// One step of a question whose caller keeps the time. Forgetting late in that time would leave the caller with
    /// next to nothing. So it forgets only as the question begins, if little room is left and what is known
    /// `may_go`. After that, a limit ends the question as if it were done.
    pub fn work_in_time(
        &mut self,
        heaps: &[u64],
        goal: Goal,
        may_go: impl FnOnce(&Contents<S>) -> bool,
    ) -> Result<Next, Error> {
        let is_running = |question: &Question<S>| question.is(heaps, goal);
        if self.is_above(self.limit - self.limit / LEAST_SHARE_OF_ROOM)
            && !self
                .contents
                .questions
                .running
                .as_ref()
                .is_some_and(is_running)
            && may_go(&self.contents)
        {
            self.forget();
            return Ok(Next::Work);
        }
        if self.is_full() {
            return Ok(Next::Ready);
        }
        match self.step(self.asked(heaps, goal, true)) {
            Err(Error::Endless) => Ok(Next::Ready),
            Err(Error::NoMemory) => {
                self.give_up();
                Err(Error::NoMemory)
            }
            next => next,
        }
    }

    fn asked<'a>(&self, heaps: &'a [u64], goal: Goal, is_timed: bool) -> Asked<'a> {
        Asked {
            heaps,
            goal,
            play: self.play,
            is_timed,
        }
    }

    #[inline]
    fn make_room_and_step(&mut self, asked: Asked) -> Result<Next, Error> {
        if self.rota.is_in_use() || self.is_full() {
            let question = self.contents.questions.turn_to(asked)?;
            let ticket = self.ticket.unwrap_or_else(|| question.hash());
            if self.rota.must_wait(ticket) {
                return Ok(Next::Work);
            }
            if self.is_full() {
                self.make_room(ticket)?;
                return Ok(Next::Work);
            }
        }
        self.step(asked)
    }

    /// Forgets, unless that cannot help the question that has met the limit.
    #[cold]
    fn make_room(&mut self, ticket: u64) -> Result<(), Error> {
        if self.contents.questions.begun == 1 || self.rota.is_crowded_out(ticket) {
            self.rota.end(ticket);
            return Err(Error::MemoryLimit);
        }
        self.rota.start_over(ticket);
        self.forget();
        Ok(())
    }

    /// One step of a question, whatever the memory.
    #[inline]
    fn step(&mut self, asked: Asked) -> Result<Next, Error> {
        self.free_a_little();
        let mut work = Work::in_step_of(self.step_length());
        let Contents {
            graph,
            findings,
            questions,
        } = &mut self.contents;
        let question = questions.turn_to(asked)?;
        let heaps = &question.heaps;
        let progress = question
            .solver
            .step(Asked { heaps, ..asked }, graph, findings, &mut work);
        question.wanted = None;
        let next = match progress {
            Ok(Progress::Wants(heap)) => {
                question.wanted = Some(heap);
                Ok(Next::Options(heap))
            }
            Ok(Progress::Paused) => Ok(Next::Work),
            Ok(Progress::Done) => self.end(asked, Ok(Next::Ready)),
            Ok(Progress::Cycle(heap)) => self.end(asked, Ok(Next::Cycle(heap))),
            Ok(Progress::Splits) => self.end(asked, Err(Error::Internal)),
            Err(failure) => self.end(asked, Err(failure)),
        };
        self.note_work(work.spent());
        next
    }

    /// The running question is over. If it only seemed to be the caller's, the caller's comes next.
    fn end(&mut self, asked: Asked, result: Result<Next, Error>) -> Result<Next, Error> {
        let mut question = self
            .contents
            .questions
            .running
            .take()
            .ok_or(Error::Internal)?;
        if self.rota.is_in_use() {
            self.rota
                .end(self.ticket.unwrap_or_else(|| question.hash()));
        }
        if question.is(asked.heaps, asked.goal) {
            result
        } else {
            Ok(Next::Work)
        }
    }

    /// Has `keep` put a heap's list of so many numbers in the graph.
    #[inline]
    pub fn define(
        &mut self,
        heap: u64,
        numbers: usize,
        keep: impl FnOnce(&mut Graph) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let running = self.contents.questions.running.as_ref();
        let is_wanted = running.is_some_and(|question| question.wanted == Some(heap));
        if !is_wanted {
            self.make_room_for_unasked(heap);
        }
        keep(&mut self.contents.graph).inspect_err(|&failure| {
            if failure == Error::NoMemory {
                self.give_up();
            }
        })?;
        match &mut self.contents.questions.running {
            Some(question) if is_wanted => question.wanted = None,
            // It is in a question's way, as another question would be.
            _ => self.contents.questions.begun += 1,
        }
        self.note_work(HEAP_WORK + NUMBER_WORK * numbers as u64);
        Ok(())
    }

    /// A caller may define heap after heap, and never work.
    fn make_room_for_unasked(&mut self, heap: u64) {
        self.free_a_little();
        if self.is_full() && self.contents.graph.find(heap).is_none() {
            if let Some(question) = &mut self.contents.questions.running {
                self.rota.start_over(question.hash());
            }
            self.forget();
        }
    }

    fn step_length(&self) -> u64 {
        (self.limit / COUNTS_TO_THE_LIMIT).clamp(SHORTEST_STEP, Work::STEP)
    }

    #[inline]
    fn note_work(&mut self, units: u64) {
        self.work_since_count += units;
        if self.work_since_count >= self.step_length() {
            self.count();
        }
    }

    #[cold]
    fn count(&mut self) {
        self.work_since_count = 0;
        self.counted = match self.keeps_lists {
            true => self.contents.questions.held_by_waiting(),
            false => self.contents.held(),
        };
    }

    /// Empties the game. Later calls free the memory.
    #[cold]
    pub fn forget(&mut self) {
        if self.keeps_lists {
            self.contents.questions = Questions::default();
        } else {
            self.forgotten = Some(mem::take(&mut self.contents));
        }
        self.times_forgotten += 1;
        self.outside = 0;
        self.count();
    }

    /// Empties the game, and frees the memory now.
    #[cold]
    pub fn give_up(&mut self) {
        self.forget();
        self.forgotten = None;
        return_free_memory();
    }

    #[inline]
    fn free_a_little(&mut self) {
        let mut freed = 0;
        while let Some(forgotten) = &mut self.forgotten
            && freed < FREED_IN_A_CALL
        {
            match forgotten.shed() {
                0 => self.forgotten = None,
                bytes => freed += bytes,
            }
        }
    }
}
