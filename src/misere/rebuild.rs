//! Proposes the exact quotient. Two positions are alike if the same others make them lost, so the
//! classes are the distinct sets that shifts reach from the set of lost positions.

use super::{
    diagrams::{Call, Diagrams},
    lists::Node,
    monoid::{Element, Monoid, ONE},
};
use crate::{
    error::Error,
    limits::MAX_ORDER,
    memory::{self, Map},
    rules::octal::Octal,
    work::Work,
};

/// An element, and the first way that was found to it: its parent with one more heap.
#[derive(Clone, Copy)]
struct Found {
    set: Node,
    /// Where that product stands in `shifts`.
    shift: usize,
}

/// A search, breadth first.
#[derive(Default)]
pub struct Rebuild {
    found: Vec<Found>,
    elements: Map<Node, Element>,
    /// For each element in turn, its product with the heap of each level from 1 up.
    shifts: Vec<Element>,
}

memory::try_clone!(Rebuild: found, elements, shifts);

impl Rebuild {
    /// Does a little, and says whether all classes are found. A failure changes nothing.
    pub fn advance(
        &mut self,
        rules: &Octal,
        diagrams: &mut Diagrams,
        work: &mut Work,
    ) -> Result<bool, Error> {
        let set = match self.next_set(diagrams) {
            Some(Ok(set)) => set,
            Some(Err(call)) => return diagrams.work_on(rules, call, work).and(Ok(false)),
            None => return Ok(true),
        };
        self.found.try_reserve(1)?;
        self.elements.try_reserve(1)?;
        self.shifts.try_reserve(1)?;
        let count = self.found.len();
        let element = *self.elements.entry(set).or_insert(count as Element);
        if usize::from(element) == count {
            self.found.push(Found {
                set,
                shift: self.shifts.len(),
            });
        }
        if count > 0 {
            self.shifts.push(element);
        }
        work.spend(32);
        if self.found.len() > MAX_ORDER {
            return Err(Error::TooComplex);
        }
        Ok(false)
    }

    fn next_set(&self, diagrams: &Diagrams) -> Option<Result<Node, Call>> {
        if self.found.is_empty() {
            return Some(diagrams.lost());
        }
        let (done, levels) = (self.shifts.len(), diagrams.top());
        let parent = self.found.get(done / levels)?;
        Some(diagrams.shift(parent.set, (1 + done % levels) as u32))
    }

    /// The monoid and each heap's class, once all classes are found.
    pub fn quotient(&self, diagrams: &Diagrams) -> Result<(Monoid, Vec<Element>), Error> {
        let (order, levels) = (self.found.len(), diagrams.top());
        let is_lost = |&x: &Element| diagrams.has_empty_position(self.found[usize::from(x)].set);
        let mut monoid = Monoid::blank(order, (0..order as Element).filter(is_lost).collect())?;
        for (row, x) in monoid.products.chunks_exact_mut(order).zip(0..) {
            row[0] = x;
            for (y, found) in self.found.iter().enumerate().skip(1) {
                let with_parent = usize::from(row[found.shift / levels]);
                row[y] = self.shifts[with_parent * levels + found.shift % levels];
            }
        }
        let class = |level: &u32| {
            level
                .checked_sub(1)
                .map_or(ONE, |place| self.shifts[place as usize])
        };
        Ok((
            monoid,
            memory::collect(diagrams.level_of().iter().map(class))?,
        ))
    }
}
