//! The two solvers of a forecast or of grades: a grader on the caller's graph, and one on that of whole positions.

use super::{
    findings::Forecasts,
    grader::Grader,
    lengths::Lengths,
    positions::{Listing, Position},
};
use crate::{
    custom::{
        graph::Graph,
        own_heaps::OwnHeaps,
        steps::{Asked, Progress, Solver, finish},
    },
    error::Error,
    memory::{self, Boxed, held},
    work::Work,
};

/// For one heap, until an option that matters leaves several.
pub struct HeapForecast {
    grader: Option<Boxed<Grader>>,
}

held!(HeapForecast { grader });

impl Solver for HeapForecast {
    type Findings = Forecasts;

    fn begin(_: Asked) -> Result<Self, Error> {
        Ok(Self { grader: None })
    }

    #[inline]
    fn step(
        &mut self,
        asked: Asked,
        graph: &Graph,
        forecasts: &mut Forecasts,
        work: &mut Work,
    ) -> Result<Progress, Error> {
        let grader = match &mut self.grader {
            Some(grader) => grader,
            None if forecasts.are_certain(graph, asked) => return Ok(Progress::Done),
            none => none.insert(Boxed::new(Grader::new(asked, Vec::new()))?),
        };
        match *asked.heaps {
            [heap] => grader.step(
                heap,
                Lengths(asked.play),
                graph,
                &mut forecasts.of_heaps,
                work,
            ),
            _ => Ok(Progress::Splits),
        }
    }
}

pub struct SumForecast {
    own_heaps: OwnHeaps,
    /// Once those are listed, the position's number and its grader.
    number: u64,
    grader: Option<Boxed<Grader>>,
    /// The position that the grader wants. We list those ourselves.
    listing: Option<Boxed<Listing>>,
}

held!(SumForecast { grader, listing });

impl Solver for SumForecast {
    type Findings = Forecasts;

    fn begin(asked: Asked) -> Result<Self, Error> {
        Ok(Self {
            own_heaps: OwnHeaps::begin(asked)?,
            number: 0,
            grader: None,
            listing: None,
        })
    }

    #[inline(never)]
    fn step(
        &mut self,
        asked: Asked,
        graph: &Graph,
        forecasts: &mut Forecasts,
        work: &mut Work,
    ) -> Result<Progress, Error> {
        finish!(self.own_heaps.step(asked, graph, &mut (), work));
        let Forecasts {
            positions,
            of_positions,
            ..
        } = forecasts;
        let grader = match &mut self.grader {
            Some(grader) => grader,
            none => {
                let position = Position::of(graph, asked.heaps)?;
                self.number = positions.number(&position)?;
                none.insert(grader_of(&position, graph, asked)?)
            }
        };
        loop {
            if let Some(listing) = &mut self.listing {
                finish!(listing.step(graph, positions, work));
                self.listing = None;
            }
            match grader.step(
                self.number,
                Lengths(asked.play),
                &positions.graph,
                of_positions,
                work,
            )? {
                Progress::Wants(number) => self.listing = Some(Boxed::new(Listing::new(number))?),
                Progress::Splits => return Err(Error::Internal),
                progress => return Ok(progress),
            }
        }
    }
}

/// It takes the position's options in the order of the caller's heaps.
fn grader_of(position: &Position, graph: &Graph, asked: Asked) -> Result<Boxed<Grader>, Error> {
    let mut order = Vec::new();
    for (_, id) in position.first_copies(graph, asked.heaps) {
        let first = position.first_option(graph, id);
        for number in first..first + graph.list(id).len {
            memory::push(&mut order, number as u32)?;
        }
    }
    Boxed::new(Grader::new(asked, order))
}
