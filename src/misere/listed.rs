//! Misere play for rules that the caller lists. Heaps have the numbers that [`Listed`] gives them.

use super::{
    Solver,
    monoid::Element,
    quotient::Position,
    rules::MisereRules,
    search::{Answer, Multiset, WinningOption},
};
use crate::{
    error::Error,
    memory::{self, Held},
    period::Proof,
    rules::{listed::Listed, options::Place},
};

/// What the search's names take for each heap, option or part of the rules, at most.
const NAME_BYTES: u64 = 56;

/// What is known of one position.
pub enum Judged<'a> {
    Quotient(&'a Solver<Listed>, Position<'a>),
    Searched(&'a Answer),
}

impl Held for Solver<Listed> {
    fn held(&self) -> u64 {
        self.rules.held() + self.quotient.held() + self.search.held()
    }
}

impl Solver<Listed> {
    /// The position must be ready.
    pub fn judge(&self, heaps: impl Iterator<Item = u64> + Clone) -> Judged<'_> {
        match self.answer(heaps.clone()) {
            Some(answer) => Judged::Searched(answer),
            None => Judged::Quotient(self, self.quotient.position(heaps)),
        }
    }
}

impl Judged<'_> {
    pub fn is_lost(&self) -> bool {
        match self {
            Self::Quotient(_, position) => position.is_lost,
            Self::Searched(answer) => answer.is_lost,
        }
    }

    /// The first option from `from` on, of one of the position's heaps, that leaves it lost.
    pub fn first_winning_option(&self, heap: u64, from: Place) -> Option<Place> {
        match self {
            Self::Quotient(solver, position) => {
                let classes = solver.quotient.classes();
                let others = position.product_without_one(classes.get(heap));
                let monoid = position.monoid;
                let times =
                    |product: Element, &part: &u32| monoid.times(product, classes.get(part.into()));
                solver.rules.find_option(heap as u32, from, |parts| {
                    monoid.is_lost(parts.iter().fold(others, times))
                })
            }
            Self::Searched(answer) => answer.first_winning_place(heap, from),
        }
    }

    /// The same as an answer for another solver, which has the position as `heaps`. `number_here` turns its
    /// number for a heap into ours.
    pub fn answer_for(
        &self,
        heaps: impl Iterator<Item = u64>,
        number_here: impl Fn(u64) -> u64,
    ) -> Result<Answer, Error> {
        let position = Multiset::new(heaps)?;
        let mut winning = Vec::new();
        for heap in position.sizes.iter().map(|heaps| heaps.size.into()) {
            let mut from = 0;
            while let Some(place) = self.first_winning_option(number_here(heap), from) {
                memory::push(&mut winning, WinningOption { heap, place })?;
                from = place + 1;
            }
        }
        Ok(Answer {
            position,
            winning,
            is_lost: self.is_lost(),
        })
    }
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

    /// Figure: Plambeck and Whitehead, "The Secrets of Notakto". Heap h + 1 has a bit for each empty cell.
    #[test]
    fn notakto_has_a_quotient_of_order_18() {
        const LINES: [u32; 8] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
        let mut game = Solver::new(Listed::default()).unwrap();
        for empty in 0..=0o777 {
            let is_dead = LINES.iter().any(|line| line & empty == 0);
            let cells = (0..9).filter(|cell| !is_dead && empty >> cell & 1 == 1);
            let options = cells.map(|cell| [1 + (empty ^ 1 << cell)].into_iter());
            game.rules.add(options).unwrap();
        }
        assert!((0..1000).any(|_| game.prepare([512; 2].into_iter()).unwrap()));
        assert_eq!(game.quotient.reach(), 512);
        assert_eq!(game.quotient.monoid().order, 18);
    }
}
