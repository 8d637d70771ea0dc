//! Judges a position by the product of its heaps' classes.

use crate::misere::monoid::{Element, Elements, Monoid, ONE};

/// A monoid has no division. So that one heap can be left out of the product, it is kept in pieces.
pub struct Position<'a> {
    pub monoid: &'a Monoid,
    /// The classes that the heaps have, and the product of the heaps that are not the first of theirs.
    present: Elements,
    repeats: Element,
    pub is_lost: bool,
}

impl<'a> Position<'a> {
    /// `classes` are those of the heaps.
    pub fn new(monoid: &'a Monoid, classes: impl Iterator<Item = Element>) -> Self {
        let mut present = Elements::default();
        let mut repeats = ONE;
        let mut product = ONE;
        for class in classes {
            product = monoid.times(class, product);
            if present.has(class.into()) {
                repeats = monoid.times(class, repeats);
            } else {
                present.insert(class.into());
            }
        }
        Self {
            monoid,
            present,
            repeats,
            is_lost: monoid.is_lost(product),
        }
    }

    /// The product of all the heaps but for one, which has the class `left_out`.
    pub fn product_without_one(&self, left_out: Element) -> Element {
        let mut product = self.repeats;
        for class in self.present.iter() {
            if class != usize::from(left_out) {
                product = self.monoid.times(class as Element, product);
            }
        }
        product
    }
}
