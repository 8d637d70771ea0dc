//! The forecast: who wins, how long best play lasts, and the move. Cycles are welcome here.
//!
//! `region` reads the graph breadth first from one heap, `round` works back over what is read, and `walk`
//! takes turns between the two until the answer is certain. `lengths` keeps what is certain. All four know only
//! options that leave one heap or none. Lengths do not add, so for anything else `positions` makes a second
//! graph, whose heaps are whole positions.

mod lengths;
mod positions;
mod region;
mod round;
mod walk;

use super::{
    goal::Next,
    graph::{Graph, List, Parts},
    moves::Choice,
    steps::{self, Asked, Solver},
};
use crate::{error::Error, memory, rules::Play, work::Work};
use lengths::{DRAW, Length, Lengths};
use positions::{Position, Positions};
use walk::{Obstacle, Progress, Walk};

/// The most positions, and moves between them, that the forecast of a sum may read.
const MOST_POSITIONS: usize = 1 << 22;
const MOST_MOVES: usize = 1 << 25;

/// How best play ends for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The other player can force a win.
    Loss,
    /// The player to move can force a win.
    Win,
    /// Neither can, so best play never ends.
    Draw,
}

/// Best play from a position, in which the winner hurries and the loser holds out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Forecast {
    /// How it ends for the player to move.
    pub outcome: Outcome,
    /// The moves of both players: 0 in a finished game, and none in a draw.
    pub length: Option<u64>,
    /// The first move that wins soonest, or else that draws, or else that loses latest. A finished game has none.
    pub choice: Option<Choice>,
}

#[derive(Default)]
pub struct Forecasts {
    of_heaps: Lengths,
    positions: Positions,
    of_positions: Lengths,
}

/// An unfinished question.
#[derive(Default)]
pub struct Job {
    walk: Option<memory::Boxed<Walk>>,
    /// The walk is over whole positions.
    is_sum: bool,
    /// Heaps that the caller must list before the walk can go on.
    wanted: Vec<u64>,
}

memory::held!(Job { walk, wanted });
memory::held!(Forecasts {
    of_heaps,
    positions,
    of_positions
});

impl Solver for Job {
    type Findings = Forecasts;

    fn begin(_: Asked) -> Result<Self, Error> {
        Ok(Self::default())
    }

    fn step(
        &mut self,
        asked: Asked,
        graph: &Graph,
        known: &mut Forecasts,
        work: &mut Work,
    ) -> Result<steps::Progress, Error> {
        known.of_heaps.is_misere = asked.play == Play::Misere;
        known.of_positions.is_misere = asked.play == Play::Misere;
        Ok(match self.go_on(graph, known, asked.heaps, work)? {
            Next::Ready => steps::Progress::Done,
            Next::Options(heap) => steps::Progress::Wants(heap),
            _ => steps::Progress::Paused,
        })
    }
}

impl Job {
    #[inline]
    pub fn go_on(
        &mut self,
        graph: &Graph,
        known: &mut Forecasts,
        heaps: &[u64],
        work: &mut Work,
    ) -> Result<Next, Error> {
        if let (&[heap], false) = (heaps, self.is_sum) {
            let walk = match &mut self.walk {
                Some(walk) => walk,
                None if known.length(graph, heaps).is_some() => return Ok(Next::Ready),
                None => self.walk.insert(memory::Boxed::new(Walk::new(heap)?)?),
            };
            match walk.go_on(graph, &mut known.of_heaps, work)? {
                Progress::Next(next) => return Ok(next),
                Progress::Split => self.walk = None,
            }
        }
        self.is_sum = true;
        self.go_on_with_sum(graph, known, heaps, work)
    }

    /// Here the walk wants the options of a position, and we list those ourselves.
    fn go_on_with_sum(
        &mut self,
        graph: &Graph,
        known: &mut Forecasts,
        heaps: &[u64],
        work: &mut Work,
    ) -> Result<Next, Error> {
        let Forecasts {
            positions,
            of_positions,
            ..
        } = known;
        while !work.is_spent() {
            while let Some(&heap) = self.wanted.last() {
                if graph.find(heap).is_none() {
                    return Ok(Next::Options(heap));
                }
                self.wanted.pop();
            }
            let Some(walk) = self.walk.as_deref_mut() else {
                positions::unlisted(graph, heaps, &mut self.wanted)?;
                if self.wanted.is_empty() {
                    let start = positions.number(&Position::of(graph, heaps)?)?;
                    if of_positions.of(&positions.graph, start).is_some() {
                        return Ok(Next::Ready);
                    }
                    self.walk = Some(memory::Boxed::new(
                        Walk::new(start)?.within(MOST_POSITIONS, MOST_MOVES),
                    )?);
                }
                continue;
            };
            match walk.go_on(&positions.graph, of_positions, work)? {
                Progress::Next(Next::Options(number)) => {
                    match positions.list(graph, number, &mut self.wanted, work) {
                        Err(Error::TooLarge) => walk.stop_at(Obstacle::Limit(Error::TooLarge))?,
                        listed => listed?,
                    }
                }
                Progress::Next(next) => return Ok(next),
                Progress::Split => return Err(Error::Internal),
            }
        }
        Ok(Next::Work)
    }
}

impl Forecasts {
    /// A position's length, and its number if it was judged as a sum.
    fn length(&self, graph: &Graph, heaps: &[u64]) -> Option<(Length, Option<u64>)> {
        if let &[heap] = heaps
            && let Some(length) = self.of_heaps.of(graph, heap)
        {
            return Some((length, None));
        }
        let number = self.positions.find(&Position::of(graph, heaps).ok()?)?;
        Some((
            self.of_positions.of(&self.positions.graph, number)?,
            Some(number),
        ))
    }

    /// The forecast, if it is known.
    pub fn of(&self, graph: &Graph, heaps: &[u64]) -> Option<Forecast> {
        let (length, sum) = self.length(graph, heaps)?;
        let choice = match sum {
            _ if length == 0 => None,
            None => {
                let list = graph.list_of(heaps[0])?;
                let option = best_option(graph, &self.of_heaps, list, 0..list.len, length)?;
                Some(Choice { heap: 0, option })
            }
            Some(number) => Some(self.best_in_sum(graph, heaps, number, length)?),
        };
        let outcome = match length {
            DRAW => Outcome::Draw,
            _ if self.of_heaps.is_won(length) => Outcome::Win,
            _ => Outcome::Loss,
        };
        let length = (length != DRAW).then_some(length.into());
        Some(Forecast {
            outcome,
            length,
            choice,
        })
    }

    fn best_in_sum(
        &self,
        graph: &Graph,
        heaps: &[u64],
        number: u64,
        length: Length,
    ) -> Option<Choice> {
        let list = self.positions.graph.list_of(number)?;
        let best_of_each =
            self.positions
                .options_by_heap(graph, number)
                .filter_map(|(heap, options)| {
                    let option = best_option(
                        &self.positions.graph,
                        &self.of_positions,
                        list,
                        options,
                        length,
                    )?;
                    let heap = heaps.iter().position(|&given| given == heap)? as u64;
                    Some(Choice { heap, option })
                });
        best_of_each.min()
    }
}

/// The place among `options` of the first that leaves one move less than `length`, or that keeps a draw.
/// Whatever has that length was certain no later than the heap itself, and so is kept.
fn best_option(
    graph: &Graph,
    lengths: &Lengths,
    list: List,
    mut options: std::ops::Range<usize>,
    length: Length,
) -> Option<u64> {
    let wanted = if length == DRAW { DRAW } else { length - 1 };
    let length_after = |option| match list.option(option).each().next() {
        Some(heap) => lengths.of(graph, heap),
        None => Some(0),
    };
    options
        .position(|option| length_after(option) == Some(wanted))
        .map(|place| place as u64)
}
