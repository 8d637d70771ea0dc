//! Misere play for octal games and Grundy's.

use super::{
    Solver,
    monoid::{Element, Elements, Monoid},
    quotient::{Position, SET_WORK},
    rules::MisereRules,
    search::Answer,
};
use crate::{
    period::Proof,
    rules::{
        Cut,
        octal::{Octal, splits_of},
    },
    sequence::Sequence,
    work::Work,
};

/// A heap that never splits is searched up to this size. The names of more would not fit.
const LARGEST_UNSPLIT: u64 = 1 << 21;

impl Solver<Octal> {
    /// Judges `heaps`, which must be in the quotient's reach.
    pub fn in_quotient(&self, heaps: &[u64]) -> InQuotient<'_> {
        let quotient = &self.quotient;
        InQuotient {
            rules: &self.rules,
            classes: quotient.classes(),
            position: quotient.position(heaps.iter().copied()),
        }
    }
}

pub struct InQuotient<'a> {
    rules: &'a Octal,
    classes: Sequence<'a, Element>,
    pub position: Position<'a>,
}

impl InQuotient<'_> {
    /// The first cut from `from` on, of one of the position's heaps, that leaves it lost.
    pub fn first_winning_cut(&self, heap: u64, from: Cut) -> Option<Cut> {
        let monoid = self.position.monoid;
        let others = self.position.product_without_one(self.classes.get(heap));
        let wins = |small, large| monoid.is_lost(monoid.times(others, monoid.times(small, large)));
        self.rules.find_cut(heap, from, |left, splits| {
            self.classes.first_split(left, splits, wins)
        })
    }
}

impl Answer {
    /// The first cut from `from` on, of one of the position's heaps, that leaves it lost.
    pub fn first_winning_cut(&self, heap: u64, from: Cut) -> Option<Cut> {
        let place = self.first_winning_place(heap, from.place())?;
        Some(Cut::at(place))
    }
}

impl MisereRules for Octal {
    /// In these games a take allows every split of what it leaves, or none. So the classes of the
    /// splits of each number of stones are worked out once, and kept in `splits`.
    fn option_classes(
        &self,
        monoid: &Monoid,
        classes: &[Element],
        splits: &mut Vec<Elements>,
        work: &mut Work,
    ) -> Elements {
        let heap = classes.len();
        let parts = 1..splits_of(heap as u64, self.equal_parts) as usize + 1;
        let products = parts.map(|part| monoid.times(classes[part], classes[heap - part]));
        splits.push(products.collect());

        let mut reached = Elements::default();
        for (take, parts) in self.cuts(heap as u64, Cut::default()) {
            let left = heap - take as usize;
            if *parts.start() == 0 {
                reached.insert(classes[left].into());
            }
            if *parts.end() > 0 {
                reached.add_all(&splits[left]);
            }
        }
        work.spend(2 * heap + self.largest_take() * SET_WORK);
        reached
    }

    fn period_proof(&self, len: usize) -> Option<Proof> {
        Proof::guy_smith(self, len)
    }

    /// Positions multiply with each split that it takes to bring a heap within the quotient. Among the
    /// short codes the search's limit ends far below this bound, which only spares callers the wait.
    fn largest_searched(&self, reach: u64) -> u64 {
        if (0..=self.largest_take()).any(|take| self.may_split(take)) {
            256 + 8 * (reach + self.largest_take() as u64)
        } else {
            LARGEST_UNSPLIT
        }
    }

    fn bytes_for_options(&self) -> u64 {
        0
    }
}
