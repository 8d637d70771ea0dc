//! Misere play for rules that the caller lists. Heaps are the caller's, numbered from 0.

use super::{Solver, monoid::Element, position::Position, rules::MisereRules, search::Answer};
use crate::{
    error::Error,
    memory,
    period::Proof,
    rules::{
        listed::{Listed, split_options},
        options::{Options, Place},
    },
};

/// What the search's names take for each heap, option or part of the rules, at most.
const NAME_BYTES: u64 = 56;

/// Who wins a heap that stands alone. In a game that never splits that is all there is to ask of one
/// state, and it follows from the options at once, however complex sums of states may be.
#[derive(Clone, Copy, PartialEq)]
enum Alone {
    NoMove,
    Won,
    Lost,
    /// Play from it can leave two heaps that have moves.
    Splits,
}

pub struct ListedMisere {
    rules: Listed,
    alone: Vec<Alone>,
    solver: Solver,
}

/// What is known of one position.
pub enum Judged<'a> {
    /// At most one heap has a move, and that never splits.
    Alone {
        is_lost: bool,
    },
    Quotient(Position<'a>),
    Searched(&'a Answer),
}

impl Judged<'_> {
    pub fn is_lost(&self) -> bool {
        match self {
            Self::Alone { is_lost } => *is_lost,
            Self::Quotient(position) => position.is_lost,
            Self::Searched(answer) => answer.is_lost,
        }
    }
}

impl ListedMisere {
    pub fn new() -> Result<Self, Error> {
        let rules = Listed::default();
        Ok(Self {
            solver: Solver::new(&rules)?,
            alone: Vec::new(),
            rules,
        })
    }

    /// As [`Listed::add`].
    #[inline(never)] // It would slow the adding of normal play, beside which it is called.
    pub fn add(&mut self, list: &[u64], options: usize) -> Result<(), Error> {
        memory::reserve_sparingly(&mut self.alone, 1)?;
        self.rules.add(list, options)?;
        let mut alone = Alone::NoMove;
        for parts in split_options(list) {
            alone = match (alone, self.together(parts.iter().copied())) {
                (Alone::Splits, _) | (_, Alone::Splits) => Alone::Splits,
                (Alone::Won, _) | (_, Alone::Lost) => Alone::Won,
                _ => Alone::Lost,
            };
        }
        self.alone.push(alone);
        Ok(())
    }

    /// Who wins `heaps`, if at most one of them has a move.
    fn together(&self, heaps: impl Iterator<Item = u64>) -> Alone {
        let each = heaps.map(|heap| self.alone[heap as usize]);
        let mut with_moves = each.filter(|&alone| alone != Alone::NoMove);
        match (with_moves.next(), with_moves.next()) {
            (None, _) => Alone::NoMove,
            (Some(only), None) => only,
            (Some(_), Some(_)) => Alone::Splits,
        }
    }

    /// Every heap must have been added.
    pub fn prepare(&mut self, heaps: &[u64]) -> Result<bool, Error> {
        if self.together(heaps.iter().copied()) != Alone::Splits {
            return Ok(true);
        }
        self.solver.prepare(&self.rules, inner(heaps))
    }

    /// Every heap must have been added.
    pub fn judge(&self, heaps: &[u64]) -> Result<Judged<'_>, Error> {
        let alone = self.together(heaps.iter().copied());
        if alone != Alone::Splits {
            let is_lost = alone == Alone::Lost;
            return Ok(Judged::Alone { is_lost });
        }
        let quotient = &self.solver.quotient;
        if inner(heaps).all(|heap| heap <= quotient.reach()) {
            return Ok(Judged::Quotient(quotient.position(inner(heaps))));
        }
        Ok(Judged::Searched(self.solver.answer(inner(heaps))?))
    }

    /// The first option from `from` on, of one of the judged position's heaps, that leaves it lost.
    pub fn first_winning_option(&self, judged: &Judged, heap: u64, from: Place) -> Option<Place> {
        let heap = Listed::inner(heap);
        match judged {
            Judged::Alone { .. } => self.find_option(heap, from, |parts| {
                let callers_parts = parts.iter().map(|&part| u64::from(part) - 1);
                self.together(callers_parts) == Alone::Lost
            }),
            Judged::Quotient(position) => {
                let classes = self.solver.quotient.classes();
                let others = position.product_without_one(classes.get(heap));
                let monoid = position.monoid;
                let times =
                    |product: Element, &part: &u32| monoid.times(product, classes.get(part.into()));
                self.find_option(heap, from, |parts| {
                    monoid.is_lost(parts.iter().fold(others, times))
                })
            }
            Judged::Searched(answer) => answer.first_winning_place(heap, from),
        }
    }

    fn find_option(
        &self,
        heap: u64,
        mut from: Place,
        wins: impl Fn(&[u32]) -> bool,
    ) -> Option<Place> {
        loop {
            let (place, parts) = self.rules.first_option(heap as u32, from)?;
            if wins(&parts) {
                return Some(place);
            }
            from = place + 1;
        }
    }
}

fn inner(heaps: &[u64]) -> impl Iterator<Item = u64> + Clone {
    heaps.iter().map(|&heap| Listed::inner(heap))
}

impl MisereRules for Listed {
    /// No theorem covers rules that may be anything.
    fn period_proof(&self, _len: usize) -> Option<Proof> {
        None
    }

    /// A heap's number says nothing of its size.
    fn largest_searched(&self, _reach: u64) -> u64 {
        u64::MAX
    }

    fn bytes_for_options(&self) -> u64 {
        NAME_BYTES * self.size()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::listed::END;

    /// Figure: Plambeck and Whitehead, "The Secrets of Notakto". Heap h has a bit for each empty cell.
    #[test]
    fn notakto_has_a_quotient_of_order_18() {
        const LINES: [u64; 8] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
        let mut game = ListedMisere::new().unwrap();
        for empty in 0..=0o777 {
            let is_dead = LINES.iter().any(|line| line & empty == 0);
            let cells = (0..9).filter(|cell| !is_dead && empty >> cell & 1 == 1);
            let list = Vec::from_iter(cells.flat_map(|cell| [empty ^ 1 << cell, END]));
            game.add(&list, list.len() / 2).unwrap();
        }
        assert!((0..1000).any(|_| game.prepare(&[0o777; 2]).unwrap()));
        assert_eq!(game.solver.quotient.reach(), 512);
        assert_eq!(game.solver.quotient.monoid().order, 18);
    }
}
