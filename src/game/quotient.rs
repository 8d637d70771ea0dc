//! A game's misere quotient, for callers to read.

use crate::{
    error::Error,
    memory,
    misere::{Element, Elements, ONE, Solver},
    period::Period,
    rules::octal::Octal,
    sequence::Sequence,
};
use std::{borrow::Cow, fmt};

/// A misere quotient. It sorts positions into *classes*: two are in one class if, whatever heaps are put
/// beside them, the same player wins both. The class of two positions side by side follows from their
/// classes, and is called their product.
///
/// Classes are numbered from 0, which is the class of the empty position.
///
/// ```
/// let kayles = nim::Game::octal_misere("0.77")?;
/// let quotient = kayles.quotient()?;
/// assert_eq!((quotient.order(), quotient.lost().count()), (40, 9));
///
/// let (five, seven) = (quotient.class_of(&[5])?, quotient.class_of(&[7])?);
/// assert_eq!(quotient.times(five, seven), quotient.class_of(&[5, 7]));
/// # Ok::<(), nim::Error>(())
/// ```
pub struct Quotient<'a> {
    pub(super) order: usize,
    /// Row x holds the products of x.
    pub(super) products: Cow<'a, [Element]>,
    pub(super) lost: Elements,
    /// The class of each heap. With a period, they end with its first cycle.
    pub(super) classes: Cow<'a, [Element]>,
    pub(super) period: Option<Period>,
    pub(super) reach: u64,
}

impl<'a> Quotient<'a> {
    pub(super) fn of(solver: &'a Solver<Octal>) -> Self {
        let monoid = solver.quotient.monoid();
        let classes = solver.quotient.classes();
        Self {
            order: monoid.order,
            products: Cow::Borrowed(&monoid.products),
            lost: monoid.lost,
            classes: Cow::Borrowed(classes.entries),
            period: classes.period,
            reach: solver.quotient.reach(),
        }
    }

    /// The number of classes.
    pub fn order(&self) -> usize {
        self.order
    }

    /// The classes in which the player to move loses, ascending.
    pub fn lost(&self) -> impl Iterator<Item = usize> {
        self.lost.iter()
    }

    /// It is proved for all positions of heaps up to this, which may be [`UNLIMITED`](crate::UNLIMITED).
    pub fn reach(&self) -> u64 {
        self.reach
    }

    /// How the classes of single heaps repeat, if that is proved.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// A position's class. Fails with [`Error::OutOfReach`] for a heap past the [`reach`](Self::reach).
    pub fn class_of(&self, heaps: &[u64]) -> Result<usize, Error> {
        let classes = Sequence::new(&self.classes, self.period);
        heaps.iter().try_fold(ONE.into(), |product, &heap| {
            if heap > self.reach {
                return Err(Error::OutOfReach);
            }
            self.times(product, classes.get(heap).into())
        })
    }

    /// The product of two classes. Fails with [`Error::BadClass`] unless both are below the order.
    pub fn times(&self, first: usize, second: usize) -> Result<usize, Error> {
        if first.max(second) >= self.order {
            return Err(Error::BadClass);
        }
        Ok(self.products[first * self.order + second].into())
    }

    /// A copy that stays as it is when the game goes on, or is dropped.
    pub fn try_clone(&self) -> Result<Quotient<'static>, Error> {
        Ok(Quotient {
            order: self.order,
            products: memory::collect(self.products.iter().copied())?.into(),
            lost: self.lost,
            classes: memory::collect(self.classes.iter().copied())?.into(),
            period: self.period,
            reach: self.reach,
        })
    }
}

impl fmt::Debug for Quotient<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Quotient")
            .field("order", &self.order)
            .field("reach", &self.reach)
            .field("period", &self.period)
            .finish_non_exhaustive()
    }
}
