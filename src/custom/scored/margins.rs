//! The margin as a score. A turn's grade is its points, plus the margin that follows if the mover goes again, and
//! otherwise less that.

use crate::custom::{
    bounds::{Bounds, Moves, Scoring},
    graph::{Graph, Id, Turn, Turns},
};

/// No sum of points overflows this, so only a margin that the caller asks for can be too large.
pub type Margin = i128;

/// Play meets at most 2^30 states, so every margin is nearer to 0 than this.
pub const FAR: Margin = 1 << 93;
/// What stands for no bound. It is still past [`FAR`] after the points of any play are added.
const UNBOUNDED: Margin = 3 << 93;

/// A margin in the 96 bits that it needs.
#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(4))]
pub struct Short {
    low_bits: u64,
    high_bits: i32,
}

impl From<Margin> for Short {
    fn from(margin: Margin) -> Self {
        Self {
            low_bits: margin as u64,
            high_bits: (margin >> 64) as i32,
        }
    }
}

impl From<Short> for Margin {
    fn from(short: Short) -> Self {
        Self::from(short.high_bits) << 64 | Self::from(short.low_bits)
    }
}

impl Moves for Turns<'_> {
    type Move = Turn;

    fn count(self) -> usize {
        self.len
    }

    #[inline(always)]
    fn get(self, number: usize) -> Turn {
        self.turn(number)
    }
}

#[derive(Clone, Copy)]
pub struct Margins;

impl Scoring for Margins {
    type Score = Margin;
    type Kept = Short;
    type Move = Turn;

    const LEAST: Margin = Margin::MIN;
    const HAS_HORIZON: bool = false;

    #[inline]
    fn moves(graph: &Graph, id: Id) -> impl Moves<Move = Turn> {
        graph.turns(id)
    }

    #[inline]
    fn of_unlisted(self) -> Bounds<Margin> {
        Bounds {
            low: -UNBOUNDED,
            high: UNBOUNDED,
        }
    }

    #[inline]
    fn of_listed(self, graph: &Graph, id: Id) -> Bounds<Margin> {
        match graph.turns(id).len {
            0 => Bounds::exactly(0),
            _ => self.of_unlisted(),
        }
    }

    #[inline(always)]
    fn grade(self, turn: Turn, of_heap: impl FnOnce(u64) -> Bounds<Margin>) -> Bounds<Margin> {
        let points = Margin::from(turn.points);
        let Bounds { low, high } = of_heap(turn.state);
        match turn.again {
            true => Bounds {
                low: points + low,
                high: points + high,
            },
            false => Bounds {
                low: points - high,
                high: points - low,
            },
        }
    }

    #[inline]
    fn goal_after(turn: Turn, goal: Margin) -> Option<(u64, Margin)> {
        let points = Margin::from(turn.points);
        Some((
            turn.state,
            if turn.again {
                goal - points
            } else {
                points - goal + 1
            },
        ))
    }
}
