//! The two ways in which a game can end.

/// What becomes of the player who cannot move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Play {
    /// That player loses.
    Normal,
    /// That player wins.
    Misere,
}
