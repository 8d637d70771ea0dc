//! A graph and the solvers on it. Only this file knows them all: it gives each question to the right one.

use super::{
    Choice, Goal, Next,
    forecast::{self, Forecasts},
    graph::Graph,
    moves::Either,
    questions::Questions,
    search::{self, Search},
    sums::{self, Sums},
};
use crate::{error::Error, rules::Play};

#[derive(Default)]
pub struct Solvers {
    pub graph: Graph,
    pub search: Search,
    sums: Sums,
    pub forecasts: Forecasts,
    questions: Questions,
    /// Whether the heaps were added, so that nobody could list them again.
    are_added: bool,
}

/// A question's place in the solver that has it.
pub enum Job {
    Search(search::Job),
    Sum(crate::memory::Boxed<sums::Job>),
    Forecast(forecast::Job),
}

impl Job {
    pub fn new(goal: Goal) -> Self {
        match goal {
            Goal::Forecast => Self::Forecast(forecast::Job::default()),
            _ => Self::Search(search::Job::new(goal)),
        }
    }

    pub fn bytes(&self) -> u64 {
        match self {
            Self::Search(job) => job.bytes(),
            Self::Sum(job) => job.bytes(),
            Self::Forecast(job) => job.bytes(),
        }
    }
}

impl Solvers {
    pub fn new(play: Play) -> Self {
        let mut solvers = Self {
            forecasts: Forecasts::new(play),
            ..Self::default()
        };
        solvers.search.is_misere = play == Play::Misere;
        solvers
    }

    #[inline]
    pub fn define(&mut self, heap: u64, list: &[u64]) -> Result<(), Error> {
        let defined = self.graph.define(heap, list);
        if let Some(question) = &mut self.questions.running
            && question.wanted == Some(heap)
        {
            match defined {
                Ok(()) => question.wanted = None,
                Err(Error::NoMemory) => self.give_up(),
                Err(_) => {}
            }
        }
        defined
    }

    /// Defines the next of the heaps 0, 1, 2 and so on, from earlier ones, and judges it. A failure adds nothing.
    pub fn add(&mut self, list: &[u64]) -> Result<(), Error> {
        self.are_added = true;
        self.search.add(&mut self.graph, list)
    }

    #[inline]
    pub fn work(&mut self, position: &[u64], goal: Goal) -> Result<Next, Error> {
        let next = self.go_on(position, goal);
        match next {
            Ok(Next::Work | Next::Options(_)) => return next,
            Err(Error::NoMemory) => self.give_up(),
            Ok(Next::Ready | Next::Cycle(_)) | Err(_) => {}
        }
        // That question is over. If it only seemed to be the caller's, the caller's comes next.
        match self.questions.running.take() {
            Some(question) if !question.is(position, goal) => Ok(Next::Work),
            _ => next,
        }
    }

    #[inline]
    fn go_on(&mut self, position: &[u64], goal: Goal) -> Result<Next, Error> {
        let question = self.questions.turn_to(position, goal)?;
        let position = &question.position;
        let mut next = Next::Work;
        if let Job::Search(job) = &mut question.job {
            next = job.go_on(&self.graph, &mut self.search, position, goal)?;
            if job.is_left_to_sums() {
                question.job = Job::Sum(sums::Job::new()?);
            }
        }
        if let Job::Sum(job) = &mut question.job {
            next = job.go_on(&self.graph, &mut self.sums, position)?;
        }
        if let Job::Forecast(job) = &mut question.job {
            next = job.go_on(&self.graph, &mut self.forecasts, position)?;
        }
        question.wanted = match next {
            Next::Options(heap) => Some(heap),
            _ => None,
        };
        Ok(next)
    }

    /// Forgets all that can be found again.
    #[cold]
    #[inline(never)]
    pub fn give_up(&mut self) {
        self.questions = Questions::default();
        self.sums = Sums::default();
        self.forecasts.clear();
        if !self.are_added {
            self.graph = Graph::default();
            self.search.clear();
        }
    }

    pub fn can_win(&self, position: &[u64]) -> Option<bool> {
        let by_search = self.search.can_win(&self.graph, position);
        by_search.or_else(|| self.sums.can_win(position))
    }

    /// The winning moves from `first` on, if at least the first `most` of them are known.
    pub fn winning_moves(
        &self,
        position: &[u64],
        first: Choice,
        most: usize,
    ) -> Option<impl Iterator<Item = Choice> + Send> {
        let by_search = self.search.winning_moves(&self.graph, position, first);
        let mut page = by_search.clone().take(most.max(1));
        if page.all(|found| found.is_some()) {
            return Some(Either::Left(by_search.map_while(|found| found)));
        }
        self.sums.winning_moves(position, first).map(Either::Right)
    }
}
