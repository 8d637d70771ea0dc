//! A multiplication table, and which of its elements are lost for the player to move.

use crate::{bits::Bits, error::Error, limits::MAX_ORDER, memory};

pub type Element = u16;
pub type Elements = Bits<[u64; MAX_ORDER / 64]>;

/// The class of the empty position.
pub const ONE: Element = 0;

/// Only a claim, until the verifier has accepted it.
pub struct Monoid {
    pub order: usize,
    /// Row x holds the products of x.
    pub products: Vec<Element>,
    pub lost: Elements,
}

memory::try_clone!(Monoid: products);
memory::held!(Monoid { products });

impl Monoid {
    /// The elements below `order`, which is at most [`MAX_ORDER`], with every product `ONE` so far.
    pub fn blank(order: usize, lost: Elements) -> Result<Self, Error> {
        Ok(Self {
            order,
            products: memory::zeroed(order * order)?,
            lost,
        })
    }

    pub fn elements(&self) -> impl Iterator<Item = Element> + use<> {
        0..self.order as Element
    }

    pub fn row(&self, x: Element) -> &[Element] {
        &self.products[usize::from(x) * self.order..][..self.order]
    }

    pub fn times(&self, x: Element, y: Element) -> Element {
        #[cfg(test)]
        PRODUCTS_LEFT.set(
            PRODUCTS_LEFT
                .get()
                .checked_sub(1)
                .expect("too many products"),
        );
        self.products[usize::from(x) * self.order + usize::from(y)]
    }

    /// The product of `count` times `x`, by squaring.
    pub fn power(&self, mut x: Element, mut count: u32) -> Element {
        let mut product = ONE;
        while count > 1 {
            if count % 2 == 1 {
                product = self.times(product, x);
            }
            x = self.times(x, x);
            count /= 2;
        }
        match count {
            0 => product,
            _ => self.times(product, x),
        }
    }

    /// The products of `x` with each of `set`.
    pub fn times_each(&self, x: Element, set: &Elements) -> Elements {
        let row = self.row(x);
        set.iter().map(|y| row[y]).collect()
    }

    pub fn is_lost(&self, x: Element) -> bool {
        self.lost.has(x.into())
    }
}

#[cfg(test)]
thread_local! {
    /// How many more products this thread may look up.
    pub static PRODUCTS_LEFT: std::cell::Cell<u64> = const { std::cell::Cell::new(u64::MAX) };
}
