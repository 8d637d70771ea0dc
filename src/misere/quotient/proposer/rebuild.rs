//! Proposes the exact quotient. Two positions are alike if the same others make them lost, so the
//! classes are the distinct sets that shifts reach from the set of lost positions.
//!
//! In Nim with heaps of 1 alone, the lost positions are the odd numbers of heaps: that set is the
//! class of the empty position. Shifting it by a heap gives the even numbers, a second class, and
//! shifting again gives the odd ones back. So the quotient has two elements.

use super::{
    diagrams::{Diagrams, Lookup},
    lists::Node,
};
use crate::{
    error::Error,
    limits::MAX_ORDER,
    memory::{self, Map},
    misere::{
        quotient::{Element, Monoid, ONE},
        rules::MisereRules,
    },
    work::Work,
};

/// The work of recording one product.
const PRODUCT_WORK: usize = 32;

/// A class, and the first way that was found to it: an earlier class with one more heap.
#[derive(Clone, Copy)]
struct Class {
    /// The positions that this class makes lost.
    set: Node,
    /// Where that product stands in `products`.
    first_product: usize,
}

/// A search, breadth first.
#[derive(Default)]
pub struct Rebuild {
    /// An element is an index into this.
    classes: Vec<Class>,
    element_of_set: Map<Node, Element>,
    /// For each element in turn, its product with the heap of each level from 1 up.
    products: Vec<Element>,
}

memory::try_clone!(Rebuild: classes, element_of_set, products);

impl Rebuild {
    /// Whether every class has been multiplied by every heap, so that no other can turn up.
    pub fn is_complete(&self, diagrams: &Diagrams) -> bool {
        !self.classes.is_empty() && self.products.len() == self.classes.len() * diagrams.top()
    }

    /// Does a little, until it is complete. Fails with [`Error::TooComplex`] past [`MAX_ORDER`]
    /// classes. Any other failure changes nothing.
    pub fn advance(
        &mut self,
        rules: &dyn MisereRules,
        diagrams: &mut Diagrams,
        work: &mut Work,
    ) -> Result<(), Error> {
        match self.next_set(diagrams) {
            Ok(set) => self.record(set, work),
            Err(missing) => diagrams.work_on(rules, missing, work),
        }
    }

    /// The set of the empty position, and after it that of each product in turn.
    fn next_set(&self, diagrams: &Diagrams) -> Lookup<Node> {
        if self.classes.is_empty() {
            return diagrams.lost();
        }
        let factor = self.classes[self.products.len() / diagrams.top()];
        let level = 1 + self.products.len() % diagrams.top();
        diagrams.shift(factor.set, level as u32)
    }

    fn record(&mut self, set: Node, work: &mut Work) -> Result<(), Error> {
        self.classes.try_reserve(1)?;
        self.element_of_set.try_reserve(1)?;
        self.products.try_reserve(1)?;

        let is_product = !self.classes.is_empty();
        let unused = self.classes.len() as Element;
        let element = *self.element_of_set.entry(set).or_insert(unused);
        if element == unused {
            let first_product = self.products.len();
            self.classes.push(Class { set, first_product });
        }
        if is_product {
            self.products.push(element);
        }
        work.spend(PRODUCT_WORK);
        if self.classes.len() > MAX_ORDER {
            return Err(Error::TooComplex);
        }
        Ok(())
    }

    /// The monoid and each heap's class, once it is complete.
    pub fn quotient(&self, diagrams: &Diagrams) -> Result<(Monoid, Vec<Element>), Error> {
        let class_of_level = |&level: &u32| match level {
            0 => ONE,
            // The first products are those of the empty position.
            _ => self.products[level as usize - 1],
        };
        let classes = memory::collect(diagrams.level_of().iter().map(class_of_level))?;
        Ok((self.monoid(diagrams)?, classes))
    }

    fn monoid(&self, diagrams: &Diagrams) -> Result<Monoid, Error> {
        let order = self.classes.len();
        let levels = diagrams.top();
        // A class is lost if adding nothing to it makes it so.
        let is_lost = |&x: &Element| diagrams.has_empty_position(self.classes[usize::from(x)].set);
        let mut monoid = Monoid::blank(order, (0..order as Element).filter(is_lost).collect())?;

        for (row, x) in monoid.products.chunks_exact_mut(order).zip(0..) {
            row[usize::from(ONE)] = x;
            // Each y is an earlier element times a heap, so x * y = (x * earlier) * heap.
            for (y, class) in self.classes.iter().enumerate().skip(1) {
                let earlier = class.first_product / levels;
                let heap = class.first_product % levels;
                row[y] = self.products[usize::from(row[earlier]) * levels + heap];
            }
        }
        Ok(monoid)
    }
}
