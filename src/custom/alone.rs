//! Misere play of a heap that stands alone.
//!
//! In a game that never splits, that is all there is to ask of one state. It follows from the options
//! at once, however complex sums of states may be.

/// How a heap, or what an option leaves, ends for the player to move.
#[derive(Clone, Copy, PartialEq)]
pub enum Alone {
    /// This is won too, but unlike a won heap it changes nothing beside another.
    NoMove,
    Won,
    Lost,
    /// It depends on a sum of heaps that have moves.
    Splits,
}

impl Alone {
    /// Heaps side by side.
    pub fn together(heaps: impl Iterator<Item = Self>) -> Self {
        let mut with_moves = heaps.filter(|&heap| heap != Self::NoMove);
        match (with_moves.next(), with_moves.next()) {
            (None, _) => Self::NoMove,
            (Some(only), None) => only,
            (Some(_), Some(_)) => Self::Splits,
        }
    }
}
