//! Who wins a position and by which cuts: by its nim-values or the lost heaps, in a misere quotient, or by a search.

use crate::{
    error::Error,
    misere::{Answer, InQuotient},
    ready::{Computed, Wanted},
    rules::{Cut, Play, set::Set},
    sieve::LostTable,
    values::{Kind, Tally, Values},
};

/// What is known of one position.
pub enum Verdict<'a> {
    Values {
        values: &'a dyn Values,
        tally: Tally,
        play: Play,
    },
    /// One heap of a set game.
    Sieved {
        rules: &'a Set,
        lost: &'a LostTable,
        heap: u64,
    },
    Quotient(InQuotient<'a>),
    Searched(&'a Answer),
}

impl<'a> Verdict<'a> {
    /// Fails with [`Error::OutOfReach`] unless the position is ready.
    pub fn new(computed: &'a Computed, play: Play, heaps: &[u64]) -> Result<Self, Error> {
        if let Err(not_ready) = computed.check(Wanted::Position(heaps)) {
            let lost = &computed.lost;
            return match (&computed.values, lone_heap(heaps)) {
                (Kind::Set(table), Some(heap)) if Some(heap) <= lost.reach() => Ok(Self::Sieved {
                    rules: &table.rules,
                    lost,
                    heap,
                }),
                _ => Err(not_ready),
            };
        }
        let Some(solver) = &computed.misere else {
            // Misere play comes here only for range and set games, which are proved tame (Gurvich).
            let values = computed.values.get();
            let tally = values.tally(heaps);
            return Ok(Self::Values {
                values,
                tally,
                play,
            });
        };
        Ok(match solver.answer(heaps.iter().copied()) {
            Some(answer) => Self::Searched(answer),
            None => Self::Quotient(solver.in_quotient(heaps)),
        })
    }

    pub fn is_lost(&self) -> bool {
        match self {
            Self::Values { tally, play, .. } => tally.xor == losing_xor(*play, tally.above_one),
            Self::Sieved { lost, heap, .. } => lost.is_lost(*heap),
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
            Self::Sieved { rules, lost, .. } => rules
                .takes(heap, from)
                .find(|take| lost.is_lost(heap - take))
                .map(Cut::plain),
            Self::Quotient(judged) => judged.first_winning_cut(heap, from),
            Self::Searched(answer) => answer.first_winning_cut(heap, from),
        }
    }
}

/// A position's heap, if it has just one with stones.
pub fn lone_heap(heaps: &[u64]) -> Option<u64> {
    let mut with_stones = heaps.iter().copied().filter(|&heap| heap > 0);
    with_stones.next().filter(|_| with_stones.next().is_none())
}

/// The XOR of values at which the mover loses. In normal play it is 0 (Sprague-Grundy). In misere
/// play of a tame game it is 1 while no value is above 1.
fn losing_xor(play: Play, values_above_one: usize) -> u64 {
    u64::from(play == Play::Misere && values_above_one == 0)
}
