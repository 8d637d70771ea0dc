//! A game's misere quotient, for callers to read.

use super::Game;
use crate::{
    error::Error,
    limits::{MAX_ORDER, UNLIMITED},
    memory,
    misere::{Element, Elements, ONE},
    period::Period,
    save::{Reader, Writer, require},
    sequence::Sequence,
};
use std::{borrow::Cow, fmt};

/// In a save, this stands in the place of the kind of game.
const KIND: u64 = 255;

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
    order: usize,
    /// Row x holds the products of x.
    products: Cow<'a, [Element]>,
    lost: Elements,
    /// The class of each heap. With a period, they end with its first cycle.
    classes: Cow<'a, [Element]>,
    period: Option<Period>,
    reach: u64,
}

impl Game {
    /// The misere quotient, as far as the game has got: [`extend`](Self::extend) takes it further. Only a
    /// game from [`octal_misere`](Self::octal_misere) or [`grundy_misere`](Self::grundy_misere) has one.
    /// Any other fails with [`Error::NoQuotient`].
    pub fn quotient(&self) -> Result<Quotient<'_>, Error> {
        let solver = self.computed.misere.as_ref().ok_or(Error::NoQuotient)?;
        let monoid = solver.quotient.monoid();
        let classes = solver.quotient.classes();
        Ok(Quotient {
            order: monoid.order,
            products: Cow::Borrowed(&monoid.products),
            lost: monoid.lost,
            classes: Cow::Borrowed(classes.entries),
            period: classes.period,
            reach: solver.quotient.reach(),
        })
    }
}

impl Quotient<'_> {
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

    /// The quotient as bytes, for [`load`](Self::load). Its classes keep their numbers in every release.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let body = |writer: &mut Writer| {
            writer.number(KIND, 1);
            writer.number(self.order as u64, 2);
            writer.cells(&self.products, 2);
            (0..self.order).for_each(|class| writer.number(self.lost.has(class).into(), 1));
            writer.number(self.period.map_or(0, |found| found.period), 8);
            writer.number(self.classes.len() as u64, 8);
            writer.cells(&self.classes, 2);
        };
        let mut bytes = memory::zeroed(Writer::save(&mut [], body))?;
        Writer::save(&mut bytes, body);
        Ok(bytes)
    }

    /// The quotient that [`to_bytes`](Self::to_bytes) gave these for. Fails with [`Error::BadSave`].
    pub fn load(bytes: &[u8]) -> Result<Quotient<'static>, Error> {
        let mut reader = Reader::open(bytes)?;
        require(reader.number(1)? == KIND)?;
        let order = reader.number(2)? as usize;
        require(order <= MAX_ORDER)?;
        let products: Vec<Element> = reader.cells((order * order) as u64)?;
        let mut lost = Elements::default();
        for class in 0..order {
            if reader.flag()? {
                lost.insert(class);
            }
        }
        let period = reader.number(8)?;
        let heaps = reader.number(8)?;
        let classes: Vec<Element> = reader.cells(heaps)?;
        let is_class = |&class: &Element| usize::from(class) < order;
        require(products.iter().chain(&classes).all(is_class))?;
        require(heaps >= period.max(1) && reader.is_empty())?;
        let preperiod = heaps - period;
        Ok(Quotient {
            order,
            products: products.into(),
            lost,
            classes: classes.into(),
            period: (period > 0).then_some(Period { preperiod, period }),
            reach: if period > 0 { UNLIMITED } else { heaps - 1 },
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
