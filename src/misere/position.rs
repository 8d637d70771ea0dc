//! Judges a position by the product of its heaps' classes.

use super::monoid::{Element, Elements, Monoid, ONE};
use crate::{
    rules::{Cut, octal::Octal},
    sequence::Sequence,
};

/// A monoid has no division. So that one heap can be left out of the product, it is kept in pieces.
pub struct Position<'a> {
    rules: &'a Octal,
    monoid: &'a Monoid,
    classes: Sequence<'a, Element>,
    /// The classes that the heaps have, and the product of the heaps that are not the first of theirs.
    present: Elements,
    repeats: Element,
    pub is_lost: bool,
}

impl<'a> Position<'a> {
    pub(super) fn new(
        rules: &'a Octal,
        monoid: &'a Monoid,
        classes: Sequence<'a, Element>,
        heaps: &[u64],
    ) -> Self {
        let mut present = Elements::default();
        let mut repeats = ONE;
        let mut product = ONE;
        for &heap in heaps {
            let class = classes.get(heap);
            product = monoid.times(class, product);
            if present.has(class.into()) {
                repeats = monoid.times(class, repeats);
            } else {
                present.insert(class.into());
            }
        }
        let is_lost = monoid.is_lost(product);
        Self {
            rules,
            monoid,
            classes,
            present,
            repeats,
            is_lost,
        }
    }

    /// The product of all the heaps but for one, which has the class `left_out`.
    fn product_without_one(&self, left_out: Element) -> Element {
        let mut product = self.repeats;
        for class in self.present.iter() {
            if class != usize::from(left_out) {
                product = self.monoid.times(class as Element, product);
            }
        }
        product
    }

    /// The first cut from `from` on, of one of the position's heaps, that leaves it lost.
    pub fn first_winning_cut(&self, heap: u64, from: Cut) -> Option<Cut> {
        let monoid = self.monoid;
        let others = self.product_without_one(self.classes.get(heap));
        let wins = |small, large| monoid.is_lost(monoid.times(others, monoid.times(small, large)));
        self.rules.find_cut(heap, from, |left, splits| {
            self.classes.first_split(left, splits, wins)
        })
    }
}
