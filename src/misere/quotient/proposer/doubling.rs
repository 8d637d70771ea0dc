//! Proposes a monoid for a heap with a new power of 2 as its nim-value, which often leaves all as
//! it was but for doubling the kernel: the group in which large positions play as in normal play.

use crate::{
    error::Error,
    limits::MAX_ORDER,
    memory,
    misere::quotient::{Element, Elements, Monoid, ONE},
};

/// `old` with a twin, never lost, for each element of its kernel, and the twin of the kernel's
/// identity. `None` if that is too large.
pub fn double(old: &Monoid) -> Result<Option<(Monoid, Element)>, Error> {
    let identity = kernel_identity(old);
    let kernel: Elements = old.row(identity).iter().copied().collect();
    let order = old.order + kernel.len();
    if order > MAX_ORDER {
        return Ok(None);
    }

    // Twins are numbered after the old elements, which are their own originals.
    let mut original = memory::collect(0..order as Element)?;
    let mut twin = memory::zeroed(old.order)?;
    for (element, new) in kernel.iter().zip(old.order..) {
        original[new] = element as Element;
        twin[element] = new as Element;
    }
    let mut new = Monoid::blank(order, old.lost)?;
    for (x, row) in new.products.chunks_exact_mut(order).enumerate() {
        for (y, cell) in row.iter_mut().enumerate() {
            let product = old.times(original[x], original[y]);
            let one_twin = (x < old.order) != (y < old.order);
            *cell = if one_twin {
                twin[usize::from(product)]
            } else {
                product
            };
        }
    }
    Ok(Some((new, twin[usize::from(identity)])))
}

/// The product of all elements lies in the kernel, so one of its powers is the kernel's identity.
fn kernel_identity(monoid: &Monoid) -> Element {
    let all = monoid.elements().fold(ONE, |x, y| monoid.times(x, y));
    let mut power = all;
    while monoid.times(power, power) != power {
        power = monoid.times(power, all);
    }
    power
}
