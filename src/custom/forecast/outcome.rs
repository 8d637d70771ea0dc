//! What callers see of a forecast.

use crate::custom::moves::Choice;

/// How best play ends for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The other player can force a win.
    Loss,
    /// The player to move can force a win.
    Win,
    /// Neither can, so best play never ends.
    Draw,
    /// It is not certain yet. Only a [grade](crate::Custom::grades) can have this.
    Unknown,
}

/// Best play from a position, in which the winner hurries and the loser holds out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Forecast {
    /// How it ends for the player to move.
    pub outcome: Outcome,
    /// The moves of both players: 0 in a finished game, and none in a draw, or in a grade whose length is not certain.
    pub length: Option<u64>,
    /// The first move that wins soonest, or else that draws, or else that loses latest. A finished game has none.
    pub choice: Option<Choice>,
}
