//! Who wins a position and by which cuts: by its nim-values, in a misere quotient, or by a search.

use crate::{
    error::Error,
    memory::TryClone,
    misere::{Answer, InQuotient, Solver},
    rules::{Cut, Play, octal::Octal},
    values::{Tally, Values},
};

/// A game's way of judging positions.
#[allow(clippy::large_enum_variant)] // Making a box aborts when memory runs out.
pub enum Judge {
    /// Normal play, by nim-values. That holds for all rules.
    Normal,
    /// Misere play, by nim-values. That holds only for rules that are proved tame.
    TameMisere,
    /// Misere play, by a quotient and a search. That holds for any rules.
    Misere(Solver<Octal>),
}

impl Judge {
    /// Only for a kind of game that is proved tame, as range and set games are (Gurvich).
    pub fn for_tame_game(play: Play) -> Self {
        match play {
            Play::Normal => Self::Normal,
            Play::Misere => Self::TameMisere,
        }
    }

    pub fn play(&self) -> Play {
        match self {
            Self::Normal => Play::Normal,
            Self::TameMisere | Self::Misere(_) => Play::Misere,
        }
    }
}

impl TryClone for Judge {
    fn try_clone(&self) -> Result<Self, Error> {
        Ok(match self {
            Self::Normal => Self::Normal,
            Self::TameMisere => Self::TameMisere,
            Self::Misere(misere) => Self::Misere(misere.try_clone()?),
        })
    }
}

/// What a judge has found out about one position.
pub enum Verdict<'a> {
    Values {
        values: &'a dyn Values,
        tally: Tally,
        play: Play,
    },
    Quotient(InQuotient<'a>),
    Searched(&'a Answer),
}

impl<'a> Verdict<'a> {
    /// For normal play, or for misere play in a tame game.
    pub fn by_values(values: &'a dyn Values, heaps: &[u64], play: Play) -> Result<Self, Error> {
        let tally = values.tally(heaps)?;
        Ok(Self::Values {
            values,
            tally,
            play,
        })
    }

    pub fn is_lost(&self) -> bool {
        match self {
            Self::Values { tally, play, .. } => tally.xor == losing_xor(*play, tally.above_one),
            Self::Quotient(judged) => judged.position.is_lost,
            Self::Searched(answer) => answer.is_lost,
        }
    }

    /// The first cut from `from` on, of one of the position's heaps, that leaves the opponent lost.
    pub fn first_winning_cut(&self, heap: u64, from: Cut) -> Option<Cut> {
        if self.is_lost() {
            return None;
        }
        match self {
            Self::Values {
                values,
                tally,
                play,
            } => {
                let value = values.value(heap);
                // The other heaps alone decide which XOR loses: if none is above 1, a result above 1
                // leaves an XOR above 1, which loses in neither play.
                let losing = losing_xor(*play, tally.above_one - usize::from(value > 1));
                values.first_cut_to(heap, from, tally.xor ^ value ^ losing)
            }
            Self::Quotient(judged) => judged.first_winning_cut(heap, from),
            Self::Searched(answer) => answer.first_winning_cut(heap, from),
        }
    }
}

/// The XOR of values at which the mover loses. In normal play it is 0 (Sprague-Grundy). In misere
/// play of a tame game it is 1 while no value is above 1.
fn losing_xor(play: Play, values_above_one: usize) -> u64 {
    u64::from(play == Play::Misere && values_above_one == 0)
}
