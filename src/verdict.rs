//! Who wins a position and by which cuts: by its nim-values, or in a misere quotient.

use crate::{
    error::Error,
    misere::Position,
    rules::Cut,
    values::{Tally, Values},
};

pub enum Verdict<'a> {
    Values {
        values: &'a dyn Values,
        tally: Tally,
        misere: bool,
    },
    Quotient(Position<'a>),
}

impl<'a> Verdict<'a> {
    /// For normal play, or for misere play in a tame game.
    pub fn by_values(values: &'a dyn Values, heaps: &[u64], misere: bool) -> Result<Self, Error> {
        let tally = values.tally(heaps)?;
        Ok(Self::Values {
            values,
            tally,
            misere,
        })
    }

    pub fn is_lost(&self) -> bool {
        match self {
            Self::Values { tally, misere, .. } => tally.xor == losing_xor(*misere, tally.above_one),
            Self::Quotient(position) => position.is_lost,
        }
    }

    /// The first cut from `from` on, of one of the position's heaps, that leaves the opponent lost.
    pub fn first_winning_cut(&self, heap: u64, from: Cut) -> Option<Cut> {
        match self {
            _ if self.is_lost() => None,
            Self::Values {
                values,
                tally,
                misere,
            } => {
                let value = values.value(heap);
                // The other heaps alone decide which XOR loses: if none is above 1, a result above 1
                // leaves an XOR above 1, which loses in neither play.
                let losing = losing_xor(*misere, tally.above_one - usize::from(value > 1));
                values.first_cut_to(heap, from, tally.xor ^ value ^ losing)
            }
            Self::Quotient(position) => position.first_winning_cut(heap, from),
        }
    }
}

/// The XOR of values at which the mover loses. In normal play it is 0 (Sprague-Grundy). Range and
/// set games are tame (Gurvich): in misere play it is 1 while no value is above 1.
fn losing_xor(misere: bool, values_above_one: usize) -> u64 {
    u64::from(misere && values_above_one == 0)
}
