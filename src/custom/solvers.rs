//! Hands each question of a [`Custom`](crate::Custom) game to its solver. Only this file knows them all.

use super::{
    forecast::{Forecasts, HeapForecast, SumForecast},
    goal::Goal,
    graph::Graph,
    own_heaps::OwnHeaps,
    search::{WinnerSearch, Winners},
    steps::{Asked, Progress, Solver},
    sums::{MisereSum, Sums},
};
use crate::{
    error::Error,
    memory::{Held, held},
    work::Work,
};

/// What all the solvers have found.
#[derive(Default)]
pub struct Findings {
    nothing: (),
    pub winners: Winners,
    pub sums: Sums,
    pub forecasts: Forecasts,
}

held!(Findings {
    winners,
    sums,
    forecasts
});

/// A line has some questions, by their goal and how their heaps are judged, their solver, and its field of [`Findings`].
macro_rules! solvers {
    ($($questions:pat => $solver:ident keeps $field:ident,)*) => {
        pub enum AnySolver {
            $($solver($solver),)*
        }

        impl AnySolver {
            fn new(asked: Asked, heaps: Heaps) -> Result<Self, Error> {
                match (asked.goal, heaps) {
                    $($questions => $solver::begin(asked).map(Self::$solver),)*
                }
            }

            #[inline]
            fn step_once(&mut self, asked: Asked, graph: &Graph, findings: &mut Findings, work: &mut Work)
                -> Result<Progress, Error> {
                match self {
                    $(Self::$solver(solver) => solver.step(asked, graph, &mut findings.$field, work),)*
                }
            }
        }

        impl Held for AnySolver {
            fn held(&self) -> u64 {
                match self {
                    $(Self::$solver(solver) => solver.held(),)*
                }
            }

            fn shed(&mut self) -> u64 {
                match self {
                    $(Self::$solver(solver) => solver.shed(),)*
                }
            }
        }
    };
}

/// Every question begins with its heaps apart, and goes on to another solver if that is not enough.
enum Heaps {
    Apart,
    SideBySide,
}

solvers! {
    (Goal::Options, _) => OwnHeaps keeps nothing,
    (Goal::Forecast | Goal::Grades, Heaps::Apart) => HeapForecast keeps forecasts,
    (Goal::Forecast | Goal::Grades, Heaps::SideBySide) => SumForecast keeps forecasts,
    (_, Heaps::Apart) => WinnerSearch keeps winners,
    (_, Heaps::SideBySide) => MisereSum keeps sums,
}

impl Solver for AnySolver {
    type Findings = Findings;

    fn begin(asked: Asked) -> Result<Self, Error> {
        Self::new(asked, Heaps::Apart)
    }

    #[inline]
    fn step(
        &mut self,
        asked: Asked,
        graph: &Graph,
        findings: &mut Findings,
        work: &mut Work,
    ) -> Result<Progress, Error> {
        loop {
            match self.step_once(asked, graph, findings, work)? {
                Progress::Splits => *self = Self::new(asked, Heaps::SideBySide)?,
                progress => return Ok(progress),
            }
        }
    }
}
