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
        let (mut present, mut repeats, mut product) = (Elements::default(), ONE, ONE);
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

    /// The first cut from `from` on, of one of the position's heaps, that leaves it lost.
    pub fn first_winning_cut(&self, heap: u64, from: Cut) -> Option<Cut> {
        let (monoid, own) = (self.monoid, self.classes.get(heap));
        let others = (self.present.iter().map(|class| class as Element))
            .filter(|&class| class != own)
            .fold(self.repeats, |product, class| monoid.times(class, product));
        let wins = |small, large| monoid.is_lost(monoid.times(others, monoid.times(small, large)));
        self.rules.find_cut(heap, from, |left, splits| {
            self.classes.first_split(left, splits, wins)
        })
    }
}
