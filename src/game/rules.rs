//! What a game was made from.

use super::Game;
use crate::{rules::Play, values::Kind};

/// The rules of a [`Game`], as the library read them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules<'a> {
    /// The least take and the greatest.
    Range([u64; 2]),
    /// The takes, ascending and without repeats.
    Set(&'a [u64]),
    /// The code's digits, from the one before the point to the last that is not 0.
    Octal(&'a [u8]),
    /// Grundy's game.
    Grundy,
}

impl Game {
    /// The rules that the game was made with. A loaded game tells you this way what it is.
    pub fn rules(&self) -> Rules<'_> {
        match &self.computed.values {
            Kind::Range(range) => Rules::Range([range.min, range.max]),
            Kind::Set(table) => Rules::Set(&table.rules.takes),
            Kind::Octal(table) if table.rules.is_grundys() => Rules::Grundy,
            Kind::Octal(table) => Rules::Octal(table.rules.digits()),
        }
    }

    /// Whether the player who cannot move wins.
    pub fn is_misere(&self) -> bool {
        self.play == Play::Misere
    }
}
